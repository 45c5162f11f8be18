"""SudokuPad's own format, `scl`: reading its data, and publishing to it."""

from skerry.formats.sudokupad.reader import read
from skerry.formats.sudokupad.writer import cautions, write

__all__ = ["cautions", "read", "write"]
