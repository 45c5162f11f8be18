"""Rules that are built from other clues."""
