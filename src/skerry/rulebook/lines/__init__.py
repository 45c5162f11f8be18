"""Clues that run from cell to cell."""
