"""The JSON of f-puzzles and its userscripts, which SudokuPad's `fpuz` links carry too."""

from skerry.formats.fpuzzles.reading import read
from skerry.formats.fpuzzles.writing import cautions, write

__all__ = ["cautions", "read", "write"]
