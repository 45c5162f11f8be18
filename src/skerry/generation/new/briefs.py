"""A request for a new puzzle, and what each difficulty demands of it."""

from dataclasses import dataclass
from typing import NamedTuple

from skerry.analysis.explain.results import GRADES, Difficulty
from skerry.errors import InputError
from skerry.generation.new.taste import Standard
from skerry.generation.new.tester import Reach
from skerry.geometry import listed, notation
from skerry.rulesets import RULESETS


class Level(NamedTuple):
    reach: Reach
    """A little short of what the grade allows, since `path` does not always find the shortest step."""
    small: Standard
    full: Standard


_LEVELS = {
    "easy": Level(Reach(6, 6), Standard(givens=2, stages=2), Standard(givens=8, stages=3)),
    "medium": Level(Reach(8.5, 10), Standard(givens=0, stages=3), Standard(givens=3, stages=3)),
    "hard": Level(Reach(8.5, 16), Standard(givens=0, stages=3), Standard(givens=2, stages=3)),
}
DIFFICULTIES = tuple(_LEVELS)


@dataclass(frozen=True)
class Brief:
    """What kind of puzzle is wanted."""

    ruleset: str
    size: int
    difficulty: Difficulty

    @staticmethod
    def of(ruleset: str, size: int | None, difficulty: str | None) -> "Brief":
        sizes = RULESETS[ruleset].sizes
        if size is not None and size not in sizes:
            raise InputError(f"{ruleset} comes in the sizes {listed(sizes)}, not {size}")
        word = notation.read_choice("medium" if difficulty is None else difficulty, _LEVELS, "difficulty")
        return Brief(ruleset, int(size or sizes[-1]), next(grade for grade, _ in GRADES if grade == word))

    def __str__(self) -> str:
        return f"{self.ruleset} --size {self.size} --difficulty {self.difficulty}"

    @property
    def full(self) -> bool:
        return self.size == RULESETS[self.ruleset].sizes[-1]

    @property
    def reach(self) -> Reach:
        return _LEVELS[self.difficulty].reach

    @property
    def standard(self) -> Standard:
        level = _LEVELS[self.difficulty]
        return level.full if self.full else level.small
