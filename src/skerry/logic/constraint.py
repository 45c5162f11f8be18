"""A truth with the labels that let it be checked, explained and switched off."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import KW_ONLY, dataclass

from skerry.grid import Cell
from skerry.logic.nodes import State, Truth

Fault = tuple[Iterable[Cell], str]
"""The cells concerned, and what is wrong with them."""


@dataclass(frozen=True, eq=False)
class Constraint:
    """One instance of a rule, as small as a solver would name: a row, a 2x2, a circle."""

    rule: str
    cells: tuple[Cell, ...]
    holds: Truth
    text: str
    """What it demands, as a clause: `row 3 repeats no digit`."""
    fault: Callable[[State], Fault] | None = None
    """What is wrong, with the figures, in a state that breaks it."""
    _: KW_ONLY
    lazy: bool = False
    """Costly to encode and seldom decisive: the search encodes a part only once a candidate breaks it."""
    owner: Hashable = None
    """The clue that it comes and goes with, where that is not the rule that states it."""

    def broken(self, state: State) -> tuple[tuple[Cell, ...], str]:
        cells, message = self.fault(state) if self.fault else (self.cells, f"it is not so that {self.text}")
        return tuple(cells), message


@dataclass(frozen=True, eq=False)
class Shortcut:
    """A truth that follows from its premises. It acts only while they are all switched on."""

    holds: Truth
    premises: tuple[Constraint, ...]
    text: str = ""
    """Its clause in a solver's words, if it is a pattern that a solver would know."""
