"""A whole solve, step by step."""

from collections.abc import Iterable
from dataclasses import replace

from skerry.analysis.audit.fairness import unused_twists
from skerry.analysis.clash import clash
from skerry.analysis.explain.deducing import Deducer
from skerry.analysis.explain.local import Locals
from skerry.analysis.explain.notes import Deduction, Notes
from skerry.analysis.explain.results import PathResult, Step
from skerry.analysis.explain.trimming import Inference, gathered, trimmed
from skerry.analysis.explain.wording import as_step
from skerry.analysis.player import view_with
from skerry.analysis.solve import decide
from skerry.engine.budget import Budget, OutOfBudget
from skerry.geometry import Cell, listed
from skerry.model import Answer, Puzzle
from skerry.twists import TwistRule

_NO_PATH = {
    "none": "The puzzle has no solution, so it has no path.",
    "multiple": "The puzzle has more than one solution, so no chain of steps can finish it.",
    "unknown": "The search was stopped before it knew whether the puzzle has one solution.",
}


def path(puzzle: Puzzle, budget: Budget) -> PathResult:
    verdict, found = decide(puzzle.board, budget)
    if verdict == "unique":
        result = Walk(puzzle, found[0], budget).finish()
    else:
        reasons = clash(puzzle.board, budget) if verdict == "none" else ()
        result = PathResult(verdict, clash=reasons, message=_NO_PATH[verdict])
    return replace(result, warnings=puzzle.warnings)


class Walk:
    """A solver's way through a puzzle with one solution, which under fog serves only to clear it."""

    def __init__(self, puzzle: Puzzle, solution: Answer, budget: Budget) -> None:
        self.puzzle, self.solution, self.budget = puzzle, solution, budget
        self.notes, self.locals = Notes({}), Locals(budget)
        self.entered = puzzle.blank()
        self.view = view_with(puzzle, self.entered, solution)
        self._deducer = self._deducer_for(self.view)
        self._hidden: dict[Deduction, frozenset[Cell]] = {}

    def _deducer_for(self, view: Puzzle) -> Deducer:
        known = None if view.hidden else view.board.state(view.board.completed(self.solution))
        return Deducer(view.board, self.notes, self.locals, known)

    @property
    def done(self) -> bool:
        return all(len(self.notes.options(var)) == 1 for var in self.view.board.deciding)

    def advance(self) -> Deduction | None:
        if self.done or (deduction := self._deducer.advance()) is None:
            return None
        self._hidden[deduction] = self.view.hidden
        if entries := [note.fact for note in deduction.notes if note.is_entry(self._deducer.board)]:
            self.entered = self.entered.with_facts(entries)
            self.budget.report(f"{sum(map(len, self.entered.entries.values()))} entries found")
            self._clear_fog()
        return deduction

    def _clear_fog(self) -> None:
        before, self.view = self.view, view_with(self.puzzle, self.entered, self.solution)
        # A twist may read unknowns that a hidden clue would bring, so it depends on the fog itself.
        reads_fog = self.view.hidden != before.hidden and self.view.board.find(TwistRule)
        if reads_fog or self.view.board.rules != before.board.rules:
            self._deducer = self._deducer_for(self.view)

    def finish(self) -> PathResult:
        try:
            while self.advance():
                pass
            self.budget.report("putting the steps into words")
            goals = [note for note in self.notes.source if note.is_entry(self.puzzle.board)]
            steps = self._told(gathered(trimmed(self.notes, goals, self.locals)), self.locals)
        except OutOfBudget:
            links = (Inference(each, each.notes, each.reasons, []) for each in self.notes.log)
            message = "Stopped before the end. These are the steps so far, with nothing left out."
            return PathResult("unique", self._told(links, None), message=message)
        if self.done:
            return PathResult("unique", steps, complete=True, message="Solved.")
        if unused := unused_twists(
            self.puzzle, self.view, frozenset(self.puzzle.grid.cells) - self.view.hidden
        ):
            message = (
                f"No further step was found, but what is partly in sight of {listed(unused)} was not used."
            )
            return PathResult("unique", steps, message=message)
        message = "Nothing more follows from what is in sight, so a solver would have to guess."
        return PathResult("unique", steps, stuck=True, message=message)

    def _told(self, links: Iterable[Inference], locals_: Locals | None) -> tuple[Step, ...]:
        steps: list[Step] = []
        for link in links:
            seen = frozenset(self.puzzle.grid.cells) - self._hidden[link.deduction]
            clear = None if self.puzzle.fog is None else seen
            steps.append(as_step(link, steps[-1].answer if steps else self.puzzle.blank(), clear, locals_))
        return tuple(steps)
