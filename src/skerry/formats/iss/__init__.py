"""The constraint strings of Interactive Sudoku Solver."""

from skerry.formats.iss.reading import read, recognises
from skerry.formats.iss.writing import write

__all__ = ["read", "recognises", "write"]
