"""SudokuPad's own format, `scl`: reading it, reading it under a named ruleset, and publishing to it."""

from skerry.formats.sudokupad.reader import read
from skerry.formats.sudokupad.rereading import as_ruleset
from skerry.formats.sudokupad.writer import cautions, write

__all__ = ["as_ruleset", "cautions", "read", "write"]
