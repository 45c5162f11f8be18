"""Following a supposition to a contradiction, one constraint at a time."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from skerry.analysis.explain.deducing import Contradiction, Deducer
from skerry.analysis.explain.local import Locals
from skerry.analysis.explain.notes import Note, Notes, domains_of
from skerry.analysis.explain.trimming import Inference, blamed, trimmed
from skerry.logic import TRUE, Constraint, State
from skerry.model import Board

_LINKS = 8
"""The longest chain that is told, over all its cases."""
_DEDUCTIONS = 50
_SPLITS_TRIED = 3
_SPLIT_REASONS = 6


@dataclass(frozen=True)
class Trace:
    links: list[Inference]
    fails: tuple[Constraint, ...]
    state: State


class Tracer:
    def __init__(self, board: Board, reasons: Sequence[Constraint], locals_: Locals) -> None:
        self.board, self.reasons, self.locals = board, reasons, locals_
        self._reached = Notes({})
        self._wide = [scope for c in reasons if (scope := locals_.of([c], board).scope).wide]

    def follow(self, start: Sequence[Note]) -> Trace | None:
        if not all(scope.spreads for scope in self._wide):
            return None  # A clue over half the grid is too slow to ask at each link.
        self._reached = notes = Notes(domains_of(start))
        deducer = Deducer(self.board, notes, self.locals, only=self.reasons)
        try:
            for _ in range(_DEDUCTIONS):
                if deducer.advance(most=1) is None:
                    break
        except Contradiction as contradiction:
            known = notes.known(self.locals.unknowns(contradiction.reasons, self.board), len(notes.log))
            goals = blamed(contradiction.reasons, TRUE, known, self.board, self.locals)
            if len(links := trimmed(notes, goals, self.locals)) <= _LINKS:
                return Trace(links, contradiction.reasons, notes.state())
        return None

    def split(self, start: Sequence[Note]) -> list[tuple[Note, Trace]]:
        """After `follow` has stalled: two cases that both fail, on an unknown that many reasons share."""
        if len(self.reasons) > _SPLIT_REASONS or self._wide:
            return []
        shared = Counter(var for c in self.reasons for var in self.locals.of([c], self.board).scope.classes)
        two_way = [
            (var, left) for var, _ in shared.most_common() if len(left := self._reached.options(var)) == 2
        ]
        for var, (value, _) in two_way[:_SPLITS_TRIED]:
            cases = []
            for case in (Note(var, value, True), Note(var, value, False)):
                if (trace := self.follow([*start, case])) is None:
                    break
                cases.append((case, trace))
            if len(cases) == 2 and sum(len(trace.links) for _, trace in cases) <= _LINKS:
                return cases
        return []
