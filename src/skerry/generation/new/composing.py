"""A new puzzle in a founding ruleset: lay out a grid, choose its clues by the solve, judge it, prove it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from random import Random
from typing import NamedTuple

from skerry.analysis.audit.fairness import audit_fog
from skerry.analysis.explain.results import PathResult
from skerry.analysis.solve import decide
from skerry.engine.budget import Budget, OutOfBudget
from skerry.generation.new.briefs import Brief
from skerry.generation.new.editing import Editor
from skerry.generation.new.layouts import Layout
from skerry.generation.new.taste import Flaw, flaws
from skerry.generation.new.titles import title
from skerry.generation.results import GenerateResult
from skerry.model import Puzzle
from skerry.rulesets import RULESETS, part_of
from skerry.version import __version__

_TOO_EASY = 100
"""The weight of having the wrong difficulty, which is more than that of all other flaws together."""
_EASINGS = 12
_A_TRY = 250
"""Trying one version of a puzzle counts as this many propagations, times the square of its cells."""
_PATIENCE = (25_000_000, 240_000_000)
"""Propagations after which a flawed puzzle will do, in the small size and the full one."""
_PERSISTENCE = (8, 1.5)
"""The multiple of `_PATIENCE` after which a puzzle of the wrong difficulty will do."""
_PRUNING = 1.5
"""The multiple of `_PATIENCE` that pruning one grid may take."""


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
        self._patience = _PATIENCE[brief.full]
        self._tries = 0

    def _spent(self) -> float:
        """The work so far, as a share of `_PATIENCE`."""
        return (self._budget.propagations + self._tries * _A_TRY * self._brief.size**4) / self._patience

    def best(self) -> _Made:
        best = next(made := self._puzzles())
        persistence = _PERSISTENCE[self._brief.full]
        while best.flaws and self._spent() < (1 if best.weight < _TOO_EASY else persistence):
            best = min(best, next(made), key=lambda each: each.weight)
        return best

    def _puzzles(self) -> Iterator[_Made]:
        brief = self._brief
        for number in count(1):
            self._budget.report(f"grid {number}: laying it out")
            layout = part_of(brief.ruleset, "generator").lay_out(brief.size, self._chance, self._budget)
            editor = Editor(layout, brief.reach, self._chance, self._budget)
            self._tries += brief.size
            # Pruning often saves a given or two, and each grid refused makes us less choosy.
            helps = brief.standard.givens + brief.full + number // 3
            if editor.open_up(helps) and (made := self._edited(editor, f"grid {number}")):
                yield made

    def _edited(self, editor: Editor, name: str) -> _Made | None:
        brief, budget = self._brief, self._budget
        stop = self._spent() + _PRUNING
        for _ in editor.prune(least=1 + brief.full):
            self._tries += 1
            budget.report(f"{name}: {len(editor.clues)} clues; looking for one to remove")
            if self._spent() > stop:
                break
        budget.report(f"{name}: walking the solve")
        for _ in range(_EASINGS):
            self._tries += brief.size // 2
            if path := editor.ease(brief.difficulty):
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
        faults = list(flaws(puzzle, path, audit.stages if audit else (), brief.standard))
        faults += layout.own_flaws(puzzle, path)
        if path.difficulty != brief.difficulty:
            faults.append(Flaw(_TOO_EASY, f"it is {path.difficulty}, not {brief.difficulty}"))
        return _Made(replace(puzzle, solution=found[0]), path, faults)
