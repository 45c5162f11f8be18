"""A test solver who takes no step beyond its reach, and remembers its steps from one version to the next."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property

from skerry.analysis.explain.deducing import Deducer
from skerry.analysis.explain.local import Locals
from skerry.analysis.explain.notes import Deduction, Note, Notes, Technique, domains_of
from skerry.analysis.explain.trimming import support
from skerry.engine.budget import Budget
from skerry.geometry import Cell
from skerry.logic import BoolExpr, Constraint
from skerry.model import DIGITS, Answer, Puzzle

OPENING = 3
"""The entries that make a way in."""


@dataclass(frozen=True)
class Reach:
    """How many rule instances one step may combine."""

    opening: int
    later: int


@dataclass(frozen=True, eq=False)
class Lemma:
    """A step that holds in any version of the puzzle that has its reasons."""

    reasons: tuple[Constraint, ...]
    support: tuple[Note, ...]
    notes: tuple[Note, ...]


class Tester:
    def __init__(self, solution: Answer, reach: Reach, budget: Budget) -> None:
        self.solution, self.reach, self.locals = solution, reach, Locals(budget)
        self.lemmas: list[Lemma] = []

    def attempt(self, puzzle: Puzzle) -> "Attempt":
        return Attempt(self, puzzle, Notes({})).go_on()


class Attempt:
    """One solve of one version, which ends `done` or stuck."""

    def __init__(self, tester: Tester, puzzle: Puzzle, notes: Notes, recall: bool = True) -> None:
        self.tester, self.puzzle, self.notes = tester, puzzle, notes
        self.view = puzzle
        self._clear: frozenset[Cell] | None = None
        self._seen: set[BoolExpr] = set()
        self._recall = recall
        self._recalled: dict[Deduction, Lemma] = {}
        self._ready = list(tester.lemmas) if recall else []
        self._waiting: dict[Hashable, list[Lemma]] = {}
        """Lemmas by what they wait for: news of an unknown, a wider `view`, or more `reach`."""

    @property
    def done(self) -> bool:
        return all(len(self.notes.options(var)) == 1 for var in self.view.board.deciding)

    @property
    def doubt(self) -> int:
        """How many wrong values are left."""
        return sum(min(len(self.notes.options(var)), 9) - 1 for var in self.puzzle.board.deciding)

    def go_on(self, suppose: bool = True) -> "Attempt":
        while True:
            self._remember()
            if self._look_around():
                continue
            if self.done or not (deduction := self._deducer.advance(self._reach() if suppose else 1)):
                return self
            self._wake(deduction)

    def handed(self, puzzle: Puzzle) -> "Attempt":
        """The same solver at the same point, with a version that has more clues."""
        other = Attempt(self.tester, puzzle, self.notes.copy(), self._recall)
        other._recalled = dict(self._recalled)
        return other

    def _reach(self) -> int:
        board, reach = self.puzzle.board, self.tester.reach
        entries = sum(note.is_entry(board) for note in self.notes.source) - len(self.puzzle.givens)
        return reach.opening if entries < OPENING else reach.later

    @cached_property
    def _deducer(self) -> Deducer:
        board = self.view.board
        # The solution only spares it suppositions that cannot fail.
        solution = board.state(board.completed(self.tester.solution))
        return Deducer(board, self.notes, self.tester.locals, solution)

    def _look_around(self) -> bool:
        """Whether more has come into sight."""
        puzzle, before = self.puzzle, self.view
        if puzzle.fog is not None:
            options = ((cell, self.notes.options(puzzle.board.entry(cell))) for cell in puzzle.grid.cells)
            entered = Answer(
                puzzle.grid, puzzle.layers, {DIGITS: {c: left[0] for c, left in options if len(left) == 1}}
            )
            clear = puzzle.fog.cleared_by(entered, self.tester.solution, frozenset(puzzle.givens))
            if clear != self._clear:
                self._clear, self.view = clear, puzzle.visible(clear)
        if self._seen and self.view.board.rules == before.board.rules:
            self.view = before
            return False
        vars(self).pop("_deducer", None)
        self._seen.update(constraint.holds for constraint in self.view.board.constraints)
        self._ready += self._waiting.pop("view", ())
        return True

    def _wake(self, deduction: Deduction) -> None:
        for news in (*deduction.keeps, "reach"):
            self._ready += self._waiting.pop(news, ())

    def _awaited(self, lemma: Lemma) -> Hashable:
        if missing := next((note for note in lemma.support if not self.notes.has(note)), None):
            return missing.var
        if not all(reason.holds in self._seen for reason in lemma.reasons):
            return "view"
        within = len(lemma.reasons) <= self.tester.reach.opening or len(lemma.reasons) <= self._reach()
        return None if within else "reach"

    def _remember(self) -> None:
        while self._ready:
            if (awaited := self._awaited(lemma := self._ready.pop())) is not None:
                self._waiting.setdefault(awaited, []).append(lemma)
            elif self.notes.apply(
                step := Deduction(Technique.DIRECT, lemma.reasons, domains_of(lemma.notes))
            ):
                self._recalled[step] = lemma
                self._wake(step)

    def learn(self) -> list[Lemma]:
        """The steps that this solve rests on, in order. The tester remembers those that are new."""
        notes, used = self.notes, []
        needed = {note for note in notes.source if note.is_entry(self.puzzle.board)}
        for deduction in reversed(notes.log):
            wanted = [note for note in deduction.notes if note in needed]
            if not wanted or deduction.kind is Technique.GIVEN:
                continue
            if (lemma := self._recalled.get(deduction)) is None:
                rests_on = support(deduction, wanted, notes, self.tester.locals)
                self.tester.lemmas.append(lemma := Lemma(deduction.reasons, tuple(rests_on), tuple(wanted)))
            else:
                needed.update(notes.known([note.var for note in wanted if note.holds], deduction.time))
            needed.update(lemma.support)
            used.append(lemma)
        return used[::-1]
