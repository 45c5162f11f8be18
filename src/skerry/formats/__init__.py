"""Reading and writing puzzles and answers, a module for each format."""

from skerry.formats.dispatch import read_puzzle
from skerry.formats.native.answer_file import read_answer
from skerry.formats.native.puzzle_writer import write_answer, write_puzzle
