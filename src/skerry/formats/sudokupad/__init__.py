"""SudokuPad's own format, `scl`: reading its data, and publishing to it."""

from skerry.formats.sudokupad.checking import cautions
from skerry.formats.sudokupad.reader import read
from skerry.formats.sudokupad.writer import write

__all__ = ["cautions", "read", "write"]
