"""What analysis may ask of an engine. `sat` is the engine that answers."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence, Set
from contextlib import AbstractContextManager
from typing import Protocol

from skerry.engine.budget import Budget
from skerry.logic import BoolExpr, Constraint, ImpliedConstraint, State, Var

Assumption = Hashable
"""A Boolean expression, or the key of some switchable constraints."""
ENDLESS = 10**12
"""As an amount of work, no limit."""


class TooHard(Exception):
    """One question used up the conflicts allowed to it. The search can go on with others."""


class Search(AbstractContextManager["Search"], Protocol):
    """Finds states of the unknowns in which the fixed constraints and the assumptions hold."""

    budget: Budget
    core: list[Assumption]
    """After a search that found nothing, assumptions that cannot all hold."""

    def find(self, assuming: Iterable[Assumption] = (), conflicts: int | None = None) -> State | None:
        """A state, or `None` if there is none. Raises `OutOfBudget`, or `TooHard` past `conflicts`."""

    def guess(self, assuming: Iterable[BoolExpr]) -> State | None:
        """A faster `find` that trusts the encoding. Its state may steer a search, but proves nothing."""

    def each(self, unknowns: Sequence[Var]) -> Iterator[None]:
        """Yields once for each way to fill these unknowns, and excludes it."""

    def require(self, claim: BoolExpr) -> None:
        """From now on this holds too."""

    def exclude(self, state: State, unknowns: Iterable[Var]) -> None:
        """From now on, one of these unknowns differs from what it is in this state."""

    def extend(
        self,
        unknowns: Iterable[Var],
        switchable: Collection[Constraint],
        implied: Iterable[ImpliedConstraint],
    ) -> None:
        """Take in more. Each of these constraints is its own key."""

    def spend(self, budget: Budget) -> None:
        """Go on under another budget."""

    def prefer(self, claims: Iterable[BoolExpr]) -> None:
        """Try these first where there is a choice."""


class Backbone(Search, Protocol):
    """Knows some claims, its cases, by their indices. Each question is about the states without some."""

    def allows(self, excluded: Set[int], conflicts: int) -> bool:
        """Whether there is any such state. Raises `TooHard` past `conflicts`."""

    def supports(self, excluded: Set[int], asked: Sequence[int], conflicts: int) -> bool:
        """Whether each asked case is found in such a state."""

    def impossible(self, excluded: Set[int], asked: Sequence[int], conflicts: int) -> list[int] | None:
        """The asked cases that no such state has, or `None` if there is no state at all.

        One that takes over `conflicts` is left out, and after a few of those all the rest are.
        """


class Probe(Search, Protocol):
    """A search for the many small questions behind a step. Each switchable constraint is its own key."""

    work: int
    """Propagations so far. They are close to the time taken, but the same on every machine."""

    def refutes(self, assumed: Sequence[Assumption], conflicts: int, work: int = ...) -> bool:
        """A bounded solve. True sets `core`; False may only mean that the effort was too small."""

    def is_refutable(self, supposition: BoolExpr, conflicts: int) -> bool:
        """The same with every constraint switched on, which is far cheaper but gives no core."""

    def with_premises(self, core: Iterable[Constraint]) -> list[Constraint]:
        """A core, and the constraints that its encoding took for granted."""

    def foresee(self, state: State) -> None:
        """Prepare for questions about the connected groups that are known in this state."""

    def encode(self, constraint: Constraint, claim: BoolExpr) -> None:
        """Take a part of a lazy constraint into account from now on."""
