"""Whether a puzzle is fit to publish: its spare clues, and the fairness of its fog."""
