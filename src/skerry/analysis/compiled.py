"""One search for all the versions of a puzzle, in which the clues are switched on and off."""

from collections.abc import Iterable
from dataclasses import replace

from skerry.analysis.searching import search_over
from skerry.engine.budget import Budget
from skerry.logic import BoolExpr, Constraint, ImpliedConstraint, State, conjuncts
from skerry.logic.nodes import Distinct
from skerry.model import Board

_CONFLICTS = 30_000
"""A question that takes more is better asked of a search in which the clues are fixed."""
_QUESTIONS, _SWITCHED_OFF = 1_000, 100
"""Questions and old clues leave clauses behind, so after this many of either a new search is cheaper."""


def groundwork(board: Board) -> list[Constraint]:
    """What is fixed: the general rules, and clues that keep digits apart, since sums are encoded by that."""
    return [
        constraint
        for rule, owned in board.owned.items()
        for constraint in owned
        if not rule.is_clue or any(isinstance(part, Distinct) for part in conjuncts(constraint.holds))
    ]


class Compiled:
    """It serves the boards whose `groundwork` makes the same claims. Drop it if a search is stopped."""

    def __init__(self, board: Board, budget: Budget, settled: Iterable[Constraint] = ()) -> None:
        """What is `settled` holds on every board that it is turned to, so it is fixed too."""
        fixed = groundwork(board)
        self._groundwork = frozenset(constraint.holds for constraint in fixed)
        fixed += settled
        self._fixed = frozenset(constraint.holds for constraint in fixed)
        # Each board makes its own constraints, but like claims are one object.
        self._known = {constraint.holds: constraint for constraint in fixed}
        clues = {c.holds: c for c in board.constraints if c.holds not in self._known}
        self._known |= clues
        implied = [replace(each, premises=self._own(each.premises)) for each in board.implied_constraints]
        fixed = list(dict.fromkeys(self._own(fixed)))
        self.search = search_over(board.all_unknowns, fixed, budget, clues.values(), implied)
        self._switch_to(board)
        self._asked = 0

    def _own(self, constraints: Iterable[Constraint]) -> tuple[Constraint, ...]:
        return tuple(self._known.get(constraint.holds, constraint) for constraint in constraints)

    def serves(self, board: Board) -> bool:
        is_lean = self._asked < _QUESTIONS and len(self._known) < len(board.constraints) + _SWITCHED_OFF
        return is_lean and self._groundwork == {c.holds for c in groundwork(board)}

    def turn_to(self, board: Board, budget: Budget) -> None:
        """Switch on just this board's clues, and encode those that are new."""
        self.search.spend(budget)
        # Without its words a constraint keeps no board alive.
        new = {
            c.holds: Constraint("", (), c.holds, "", lazy=c.lazy)
            for c in board.constraints
            if c.holds not in self._known
        }
        self._known |= new
        implied = board.implied_constraints if new else ()
        claims = (each for each in implied if isinstance(each, ImpliedConstraint))
        own = [replace(each, premises=self._own(each.premises)) for each in claims]
        self.search.extend(board.all_unknowns, new.values(), own)
        self._switch_to(board)

    def _switch_to(self, board: Board) -> None:
        self._on = [c for c in self._own(board.constraints) if c.holds not in self._fixed]

    def find(self, claims: Iterable[BoolExpr], conflicts: int | None = _CONFLICTS) -> State | None:
        """Raises `TooHard` past `conflicts`."""
        self._asked += 1
        return self.search.find([*self._on, *claims], conflicts)
