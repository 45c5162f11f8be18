"""Choosing as few clues as will do. `finishing` runs the rest."""
