"""Choosing the easiest deduction that is left."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain

from skerry.analysis.steps import patterns
from skerry.analysis.steps.combining import Combiner
from skerry.analysis.steps.local import Locals
from skerry.analysis.steps.notes import Deduction, Kind, Notes
from skerry.logic import Constraint, State, Var
from skerry.logic.areas import Connected, OnGroup
from skerry.logic.nodes import Distinct
from skerry.rulebook.board import Board
from skerry.rulebook.givens import Given

_SMALL = 14
"""Open values in a constraint that is looked at before pairs and pointing."""


class Contradiction(Exception):
    def __init__(self, *reasons: Constraint) -> None:
        self.reasons = reasons


class Deducer:
    """Deduces from one board, or from just some of its constraints."""

    def __init__(
        self,
        board: Board,
        notes: Notes,
        locals_: Locals,
        solution: State | None = None,
        only: Sequence[Constraint] | None = None,
    ) -> None:
        self.board, self.notes, self.locals, self.solution = board, notes, locals_, solution
        self.constraints = board.constraints if only is None else only
        self._restricted = only is not None

    @cached_property
    def _combiner(self) -> Combiner:
        return Combiner(self.board, self.notes, self.locals.budget, self.solution)

    def advance(self, combine: bool = True) -> Deduction | None:
        """Make one deduction, if there is any."""
        self.locals.budget.check()
        houses = patterns.standing(self.board, self.constraints, self.notes)
        found = chain(
            self._givens(),
            patterns.sweeps(houses, self.notes),
            patterns.hidden_singles(houses, self.notes),
            self._direct(small=True),
            patterns.pointing(houses, self.notes),
            patterns.subsets(houses, self.notes),
            self._direct(small=False),
            iter(self._combiner.next, None) if combine else (),
        )
        for deduction in found:
            if not all(deduction.keeps.values()):
                raise Contradiction(*deduction.reasons)
            deduction.board = self.board
            if self.notes.apply(deduction):
                return deduction
        return None

    def _givens(self) -> Iterator[Deduction]:
        board = self.board
        givens = [] if self._restricted else board.find(Given)
        if new := [given for given in givens if len(self.notes.options(board.entry(given.cell))) > 1]:
            keeps = {board.entry(given.cell): (given.value,) for given in new}
            yield Deduction(Kind.GIVEN, board.premises(*new), keeps)

    @cached_property
    def _scopes(self) -> list[tuple[Constraint, list[Var], bool]]:
        """Each constraint that is worth asking alone, with its unknowns and whether it reads groups."""
        found = []
        for constraint in self.constraints:
            if self._restricted or not isinstance(constraint.holds, OnGroup | Distinct):
                scope = self.locals.of([constraint], self.board).scope
                wide = scope.spreads and not isinstance(constraint.holds, Connected)
                # Asking about every value in the grid is slow, and supposing finds the same facts.
                if self._restricted or not wide:
                    found.append((constraint, list(scope.classes), wide))
        return found

    def _direct(self, small: bool) -> Iterator[Deduction]:
        options, waiting = self.notes.options, []
        for constraint, unknowns, wide in self._scopes:
            now = tuple(map(options, unknowns))
            if self.notes.exhausted.get(constraint.holds) != now and (
                self._restricted or self.notes.is_ripe(constraint, self.board)
            ):
                size = sum(min(len(values), 9) - 1 for values in now)
                if size <= _SMALL or not small:
                    waiting.append((size, constraint, unknowns, wide))
        for _, constraint, unknowns, wide in sorted(waiting, key=lambda each: each[0]):
            asked = [var for var in unknowns if self._matters(var)] if wide else None
            if (keeps := self.locals.of([constraint], self.board).forced(self.notes.domains, asked)) is None:
                raise Contradiction(constraint)
            self.notes.exhausted[constraint.holds] = tuple(keeps.get(var) or options(var) for var in unknowns)
            if keeps:
                yield Deduction(Kind.DIRECT, (constraint,), keeps)

    def _matters(self, var: Var) -> bool:
        return len(var.values) == 2 or any(var.name[1] in constraint.cells for constraint in self.constraints)
