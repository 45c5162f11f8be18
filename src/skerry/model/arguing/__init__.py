"""Arguments that follow from what a constraint states, whichever rule or twist states it."""
