"""The constraint strings of Interactive Sudoku Solver."""

from skerry.formats.iss.reading import read, recognises

__all__ = ["read", "recognises"]
