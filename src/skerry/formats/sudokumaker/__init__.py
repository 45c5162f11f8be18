"""The JSON of SudokuMaker."""

from skerry.formats.sudokumaker.reading import read

__all__ = ["read"]
