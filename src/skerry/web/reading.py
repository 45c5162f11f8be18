"""Puzzles from the text that a request or the shelf holds. Such text never names a file."""

from functools import lru_cache

from skerry.formats import read_puzzle
from skerry.model import Puzzle


@lru_cache(maxsize=16)
def puzzle_from(text: str) -> Puzzle:
    return read_puzzle(text)
