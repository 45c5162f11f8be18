"""Clues over a set of cells."""
