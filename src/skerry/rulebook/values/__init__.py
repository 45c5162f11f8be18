"""Rules that change the value which clues read in a cell."""
