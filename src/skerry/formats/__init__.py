"""Reading and writing puzzles and answers, a module for each format."""

from skerry.formats.answer_file import read_answer
from skerry.formats.dispatch import read_puzzle
from skerry.formats.puzzle_writer import write_answer, write_puzzle

__all__ = ["read_answer", "read_puzzle", "write_answer", "write_puzzle"]
