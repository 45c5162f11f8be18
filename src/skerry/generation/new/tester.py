"""A test solver who takes no step beyond its reach, and remembers its steps from one version to the next."""

from collections.abc import Hashable
from dataclasses import dataclass

from skerry.analysis.explain.catalogue import Technique
from skerry.analysis.explain.deducing import ROUTINE
from skerry.analysis.explain.local import Locals
from skerry.analysis.explain.notes import Deduction, Note, Notes, masks_of
from skerry.analysis.explain.trimming import Inference, backward_slice, inferred
from skerry.analysis.explain.walk import Walk
from skerry.engine.budget import Budget
from skerry.logic import BoolExpr, Constraint
from skerry.model import Answer, Puzzle

OPENING = 3
"""The entries that make a way in."""


@dataclass(frozen=True)
class Reach:
    """How much effort one step may take."""

    opening: float
    later: float


@dataclass(frozen=True, eq=False)
class Lemma:
    """A step that holds in any version of the puzzle that has its reasons."""

    reasons: tuple[Constraint, ...]
    support: tuple[Note, ...]
    notes: tuple[Note, ...]
    effort: float


class Tester:
    def __init__(self, solution: Answer, reach: Reach, budget: Budget) -> None:
        self.solution, self.reach, self.locals = solution, reach, Locals(budget)
        self.lemmas: list[Lemma] = []

    def attempt(self, puzzle: Puzzle) -> "Attempt":
        return Attempt(self, puzzle, Notes({})).go_on()


class Attempt(Walk):
    """One solve of one version, which ends `done` or stuck."""

    peeks = True

    def __init__(self, tester: Tester, puzzle: Puzzle, notes: Notes, recall: bool = True) -> None:
        super().__init__(puzzle, tester.solution, notes, tester.locals)
        self.tester = tester
        self._seen: set[BoolExpr] = set()
        self._recall = recall
        self._recalled: dict[Deduction, Lemma] = {}
        self._ready = list(tester.lemmas) if recall else []
        self._waiting: dict[Hashable, list[Lemma]] = {}
        """Lemmas by what they wait for: news of an unknown, a wider `view`, or more `reach`."""

    @property
    def doubt(self) -> int:
        """How many wrong values are left."""
        return sum(min(len(self.notes.options(var)), 9) - 1 for var in self.puzzle.board.deciding)

    def go_on(self, suppose: bool = True) -> "Attempt":
        self.notes.see(self.deducer.position.houses)
        while True:
            self._remember()
            if self.look() or not self._seen:
                self._seen.update(constraint.holds for constraint in self.board.constraints)
                self._ready += self._waiting.pop("view", ())
                continue
            if self.done or not (deduction := self.deducer.advance(self._reach() if suppose else ROUTINE)):
                return self
            self._wake(deduction)

    def handed(self, puzzle: Puzzle) -> "Attempt":
        """The same solver at the same point, with a version that has more clues."""
        other = Attempt(self.tester, puzzle, self.notes.copy(), self._recall)
        other._recalled = dict(self._recalled)
        return other

    def _reach(self) -> float:
        board, reach = self.puzzle.board, self.tester.reach
        entries = sum(note.is_entry(board) for note in self.notes.source) - len(self.puzzle.givens)
        return reach.opening if entries < OPENING else reach.later

    def _wake(self, deduction: Deduction) -> None:
        for news in (*deduction.keeps, "reach"):
            self._ready += self._waiting.pop(news, ())

    def _awaited(self, lemma: Lemma) -> Hashable:
        if missing := next((note for note in lemma.support if not self.notes.has(note)), None):
            return missing.var
        if not all(reason.holds in self._seen for reason in lemma.reasons):
            return "view"
        within = lemma.effort <= self.tester.reach.opening or lemma.effort <= self._reach()
        return None if within else "reach"

    def _remember(self) -> None:
        while self._ready:
            if (awaited := self._awaited(lemma := self._ready.pop())) is not None:
                self._waiting.setdefault(awaited, []).append(lemma)
            elif self.notes.apply(step := Deduction(Technique.CLUE, lemma.reasons, masks_of(lemma.notes))):
                self._recalled[step] = lemma
                self._wake(step)

    def learn(self) -> list[Lemma]:
        """The steps that this solve rests on, in order. The tester remembers those that are new."""
        goals = (note for note in self.notes.source if note.is_entry(self.puzzle.board))
        used = (each.deduction for each in backward_slice(self.notes.log, goals, self._infer))
        return [self._recalled[deduction] for deduction in used if deduction.technique is not Technique.GIVEN]

    def _infer(self, deduction: Deduction, wanted: list[Note]) -> Inference:
        if (lemma := self._recalled.get(deduction)) is not None:
            # A lemma may settle a cell only with what earlier steps had ruled out of it.
            earlier = self.notes.known([note.var for note in wanted if note.holds], deduction)
            return Inference(deduction, wanted, support=dict.fromkeys([*earlier, *lemma.support]))
        found = inferred(deduction, wanted, self.notes, self.locals)
        if deduction.technique is not Technique.GIVEN:
            lemma = Lemma(tuple(found.reasons), tuple(found.support), tuple(wanted), deduction.effort)
            self._recalled[deduction] = lemma
            self.tester.lemmas.append(lemma)
        return found
