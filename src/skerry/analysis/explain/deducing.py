"""Choosing the easiest deduction that is left."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from math import inf

from skerry.analysis.explain import patterns
from skerry.analysis.explain.combining import Combiner
from skerry.analysis.explain.local import Locals, Scope
from skerry.analysis.explain.notes import Deduction, Notes, Technique
from skerry.geometry import cells_at
from skerry.logic import Constraint, State, Var
from skerry.logic.areas import OnGroup
from skerry.logic.nodes import Distinct
from skerry.model import Board
from skerry.model.givens import Given

_SMALL = 14
"""A constraint with at most this many open values is tried before pairs and pointing."""
_NEAR = 24
_NOTHING_NEW = -1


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
        self._sizes: dict[Constraint, int] = {}
        self._read = len(notes.log)

    @cached_property
    def _combiner(self) -> Combiner:
        return Combiner(self.board, self.notes, self.locals.budget, self.solution)

    def advance(self, most: int | None = None) -> Deduction | None:
        """Make one deduction, if there is any. `most` limits the reasons of a supposition."""
        self.locals.budget.check()
        self._catch_up()
        houses = patterns.standing(self.board, self.constraints, self.notes)
        found = chain(
            self._givens(),
            patterns.sweeps(houses, self.notes),
            self._direct(0, 0),
            patterns.hidden_singles(houses, self.notes),
            self._direct(1, _SMALL),
            patterns.pointing(houses, self.notes),
            patterns.subsets(houses, self.notes),
            self._direct(_SMALL + 1, inf),
            () if most == 1 else iter(lambda: self._combiner.next(most), None),
        )
        for deduction in found:
            if not all(deduction.keeps.values()):
                raise Contradiction(*deduction.reasons)
            deduction.board = self.board
            if self.notes.apply(deduction):
                return deduction
        return None

    def _catch_up(self) -> None:
        """Forget the sizes of the constraints that the latest deductions bear on, whoever made them."""
        changed = {var for deduction in self.notes.log[self._read :] for var in deduction.keeps}
        self._read = len(self.notes.log)
        self._sizes = {
            c: n for c, n in self._sizes.items() if self._scopes[c].classes.keys().isdisjoint(changed)
        }

    def _givens(self) -> Iterator[Deduction]:
        board = self.board
        givens = [] if self._restricted else board.find(Given)
        if new := [given for given in givens if len(self.notes.options(board.entries(given.cell)[0])) > 1]:
            keeps = {board.entries(given.cell)[0]: (given.value,) for given in new}
            yield Deduction(Technique.GIVEN, board.premises(*new), keeps)

    @cached_property
    def _scopes(self) -> dict[Constraint, Scope]:
        """Each constraint that is worth asking alone. Houses have their patterns."""
        asked = [
            c for c in self.constraints if self._restricted or not isinstance(c.holds, OnGroup | Distinct)
        ]
        scopes = {constraint: self.locals.of([constraint], self.board).scope for constraint in asked}
        # Asking about every value in the grid is slow, and supposing finds the same facts.
        return {c: scope for c, scope in scopes.items() if self._restricted or not scope.wide}

    def _direct(self, least: float, most: float) -> Iterator[Deduction]:
        """What single constraints force, the smallest first."""
        notes, waiting = self.notes, []
        for constraint, scope in self._scopes.items():
            if constraint not in self._sizes:
                self._sizes[constraint] = self._size(constraint, scope)
            if least <= self._sizes[constraint] <= most:
                waiting.append(constraint)
        for constraint in sorted(waiting, key=self._sizes.__getitem__):
            scope = self._scopes[constraint]
            asked = self._near if scope.wide else None
            if (keeps := self.locals.of([constraint], self.board).narrowed(notes.domains, asked)) is None:
                raise Contradiction(constraint)
            notes.exhausted[constraint.holds] = scope.seen({**notes.domains, **keeps})
            self._sizes[constraint] = _NOTHING_NEW
            if keeps:
                yield Deduction(
                    Technique.SWEEP if constraint.obvious else Technique.DIRECT, (constraint,), keeps
                )

    def _size(self, constraint: Constraint, scope: Scope) -> int:
        """How hard the constraint is to reason about, by the number of its open values."""
        ripe = self._restricted or self.notes.is_ripe(constraint, self.board)
        if not ripe or self.notes.exhausted.get(constraint.holds) == scope.seen(self.notes.domains):
            return _NOTHING_NEW
        size = sum(min(len(self.notes.options(var)), 9) - 1 for var in scope.classes)
        # A pattern that solvers know by name counts as small, however many cells it has.
        return 0 if constraint.obvious else min(size + 1, _SMALL) if constraint.pattern else size + 1

    @cached_property
    def _near(self) -> list[Var]:
        """The unknowns near a chain's other reasons. A wide constraint is asked about these alone."""
        narrow = [scope for scope in self._scopes.values() if not scope.wide]
        cells = set(cells_at(v.name.place for s in narrow if len(s.classes) <= _NEAR for v in s.classes))
        cells.update(cell for c in self.constraints if len(c.cells) == 1 for cell in c.cells)
        return [var for var in self.board.all_unknowns if not cells.isdisjoint(var.name.place.cells)]
