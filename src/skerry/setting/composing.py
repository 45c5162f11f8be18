"""A new puzzle in a founding ruleset: lay out a grid, choose its clues by the solve, judge it, prove it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from random import Random
from typing import NamedTuple

from skerry.analysis.fog_audit import audit_fog
from skerry.analysis.solve import decide
from skerry.analysis.steps.results import GRADES, Difficulty, PathResult
from skerry.errors import InputError
from skerry.grid import listed, notation
from skerry.puzzle import Puzzle
from skerry.sat.budget import Budget, OutOfBudget
from skerry.setting import fogs, sweepers
from skerry.setting.editing import Editor
from skerry.setting.layouts import Layout
from skerry.setting.results import GenerateResult
from skerry.setting.taste import Flaw, Standard, flaws
from skerry.setting.tester import Reach
from skerry.setting.titles import title
from skerry.version import __version__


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
_TOO_EASY = 100
_EASINGS = 12
_A_TRY = 250
"""Times the square of the cells, what trying one version counts as beside the propagations that it takes."""
_PATIENCE = (25_000_000, 240_000_000)
"""Propagations after which a flawed puzzle will do, in the small size and the full one."""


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


class _Made(NamedTuple):
    puzzle: Puzzle
    path: PathResult
    flaws: list[Flaw]

    @property
    def weight(self) -> int:
        return sum(flaw.weight for flaw in self.flaws)


def compose(brief: Brief, seed: int, budget: Budget) -> GenerateResult:
    chance = Random(f"{brief} {seed}")
    name = title(chance)
    try:
        made = _Composer(brief, chance, budget).best()
    except OutOfBudget:
        # The best so far would depend on the clock, and a seed must always give the same puzzle.
        return GenerateResult("unknown", seed, message="Stopped before a puzzle was made.")
    ruleset = RULESETS[brief.ruleset]
    source = (
        f"In the rules of {ruleset.title} by {ruleset.setter}. "
        f"Made by Skerry {__version__} with `skerry generate {brief} --seed {seed}`."
    )
    puzzle = replace(made.puzzle, title=name, author="Skerry", source=source, seed=seed)
    fair = ", and its fog needs no guess" * (puzzle.fog is not None)
    return GenerateResult(
        "unique",
        seed,
        puzzle,
        difficulty=made.path.difficulty,
        fog=None if puzzle.fog is None else "fair",
        message=f"It has one solution{fair}.",
        warnings=tuple(f"This is the best that the seed gave, but {flaw.words}." for flaw in made.flaws),
    )


class _Composer:
    def __init__(self, brief: Brief, chance: Random, budget: Budget) -> None:
        self._brief, self._chance, self._budget = brief, chance, budget
        self._aim, self._patience = _AIMS[brief.difficulty], _PATIENCE[brief.full]
        self._standard = self._aim.full if brief.full else self._aim.small
        self._tries = 0

    def _spent(self) -> float:
        """The work so far, as a share of our patience."""
        return (self._budget.propagations + self._tries * _A_TRY * self._brief.size**4) / self._patience

    def best(self) -> _Made:
        best = next(made := self._puzzles())
        # The wrong difficulty is worth more patience than a flaw of taste.
        while best.flaws and self._spent() < (
            1 if best.weight < _TOO_EASY else 1.5 if self._brief.full else 8
        ):
            best = min(best, next(made), key=lambda each: each.weight)
        return best

    def _puzzles(self) -> Iterator[_Made]:
        brief, few = self._brief, self._standard.givens
        for number in count(1):
            self._budget.report(f"grid {number}: laying it out")
            layout = RULESETS[brief.ruleset].lay_out(brief.size, self._chance, self._budget)
            editor = Editor(layout, self._aim.reach, self._chance, self._budget)
            self._tries += brief.size
            # Pruning often saves a given or two, and each grid refused makes us less choosy.
            if editor.open_up(few + brief.full + number // 3) and (
                made := self._edited(editor, f"grid {number}")
            ):
                yield made

    def _edited(self, editor: Editor, name: str) -> _Made | None:
        brief, budget = self._brief, self._budget
        stop = self._spent() + 1.5
        for _ in editor.prune(least=1 + brief.full):
            self._tries += 1
            budget.report(f"{name}: {len(editor.clues)} clues; looking for one to remove")
            if self._spent() > stop:
                break
        budget.report(f"{name}: walking the solve")
        for _ in range(_EASINGS):
            self._tries += brief.size // 2
            if path := editor.ease(dict(GRADES)[brief.difficulty]):
                return self._judged(editor.layout, editor.puzzle, path)
        return None

    def _judged(self, layout: Layout, puzzle: Puzzle, path: PathResult) -> _Made:
        """The path is a proof already, but a verdict rests on the same searches as `solve` and `audit`."""
        solution, brief = layout.solution_of(puzzle), self._brief
        verdict, found = decide(puzzle.board, self._budget)
        audit = puzzle.fog and audit_fog(puzzle, puzzle.fog, solution, self._budget)
        self._budget.check()
        if verdict != "unique" or found[0].differences(solution) or (audit and audit.verdict != "fair"):
            raise RuntimeError("a puzzle that was solved step by step is not sound; this is a bug in Skerry")
        faults = list(flaws(puzzle, path, audit.stages if audit else (), self._standard))
        if path.difficulty != brief.difficulty:
            faults.append(Flaw(_TOO_EASY, f"it is {path.difficulty}, not {brief.difficulty}"))
        return _Made(replace(puzzle, solution=found[0]), path, faults)
