"""What each difficulty asks of the test solver and of the puzzle."""

from typing import NamedTuple

from skerry.generation.graded.taste import Standard
from skerry.generation.graded.tester import Reach


class Level(NamedTuple):
    reach: Reach
    """A little short of what the grade allows, since `path` does not always find the shortest step."""
    strain: float
    """What the tester's solve is brought to. Half as much is added each time that the path is too easy."""
    tries: int
    """How many clues of one grid are tried to that end."""
    choice: int
    """Each new clue is the strongest of so many."""
    small: Standard
    full: Standard


LEVELS = {
    "easy": Level(Reach(6, 6, 0), 0, 0, 12, Standard(givens=2, stages=2), Standard(givens=8, stages=3)),
    "medium": Level(
        Reach(8.5, 10, 3), 1.2, 24, 1, Standard(givens=0, stages=3), Standard(givens=3, stages=3)
    ),
    "hard": Level(Reach(8.5, 16, 8), 4, 48, 1, Standard(givens=0, stages=3), Standard(givens=2, stages=3)),
}
