"""What can be asked for: the rulesets, their sizes, and what each difficulty aims at."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from skerry.analysis.explain.results import GRADES, Difficulty
from skerry.engine.budget import Budget
from skerry.errors import InputError
from skerry.generation.new import fogs, sweepers
from skerry.generation.new.layouts import Layout
from skerry.generation.new.taste import Standard
from skerry.generation.new.tester import Reach
from skerry.geometry import listed, notation


class Ruleset(NamedTuple):
    title: str
    setter: str
    summary: str
    sizes: tuple[int, int]
    """The small one and the full one."""
    lay_out: Callable[[int, Random, Budget], Layout]


RULESETS = {
    "nurikabe-sweeper": Ruleset(
        "Nurikabe Sweeper",
        "KNT",
        "Solve the sudoku and divide it into ocean and islands. Circled digits count the coast around them.",
        (6, 9),
        sweepers.lay_out,
    ),
    "deconstructed-fog": Ruleset(
        "Deconstructed Fog",
        "DiMono",
        "Find where the boxes lie. Each correct digit lifts some fog, and no guess is ever needed.",
        (5, 11),
        fogs.lay_out,
    ),
}


class Aim(NamedTuple):
    reach: Reach
    """A little short of what the grade allows, since `path` does not always find the shortest step."""
    small: Standard
    full: Standard


_AIMS = {
    "easy": Aim(Reach(2, 2), Standard(givens=2, stages=2), Standard(givens=8, stages=3)),
    "medium": Aim(Reach(3, 4), Standard(givens=0, stages=3), Standard(givens=3, stages=3)),
    "hard": Aim(Reach(3, 8), Standard(givens=0, stages=3), Standard(givens=2, stages=3)),
}
DIFFICULTIES = tuple(_AIMS)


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
        word = notation.read_choice("medium" if difficulty is None else difficulty, _AIMS, "difficulty")
        return Brief(ruleset, int(size or sizes[-1]), next(grade for grade, _ in GRADES if grade == word))

    def __str__(self) -> str:
        return f"{self.ruleset} --size {self.size} --difficulty {self.difficulty}"

    @property
    def full(self) -> bool:
        return self.size == RULESETS[self.ruleset].sizes[-1]

    @property
    def reach(self) -> Reach:
        return _AIMS[self.difficulty].reach

    @property
    def standard(self) -> Standard:
        aim = _AIMS[self.difficulty]
        return aim.full if self.full else aim.small
