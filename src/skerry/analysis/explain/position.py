"""A board as a solver has it in front of them: its houses, its clues and the notes so far."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from skerry.analysis.explain.clues import Clue
from skerry.analysis.explain.houses import House, Houses, is_house
from skerry.analysis.explain.local import Locals
from skerry.analysis.explain.masks import BLANK, bits
from skerry.analysis.explain.notes import Deduction, Notes
from skerry.analysis.explain.words.phrases import names
from skerry.geometry import Cell
from skerry.logic import Constraint, Var, all_of, conjuncts
from skerry.logic.areas import OnGroup
from skerry.model import Board

T = TypeVar("T")


class Position:
    """It lasts until a new house appears. The notes go on changing meanwhile."""

    def __init__(self, board: Board, notes: Notes, locals_: Locals) -> None:
        self.board, self.notes, self.locals = board, notes, locals_
        self.houses = Houses(board, notes.state())
        notes.see(self.houses)
        self.masks = notes.masks
        self._kept: dict[Hashable, Any] = {}
        self._done: set[Clue] = set()
        self._spent: dict[Hashable, object] = {}

    def kept(self, make: Callable[["Position"], T]) -> T:
        """What a technique works out once for this position."""
        if make not in self._kept:
            self._kept[make] = make(self)
        found: T = self._kept[make]
        return found

    def memo(self, key: Hashable) -> dict[Any, Any]:
        """Where a technique keeps what it has seen in this position."""
        found: dict[Any, Any] = self._kept.setdefault(key, {})
        return found

    def for_now(self, make: Callable[["Position"], T]) -> T:
        """What a technique works out once until the next deduction."""
        if (known := self._kept.get(make)) is None or known[0] != len(self.notes.log):
            known = self._kept[make] = len(self.notes.log), make(self)
        found: T = known[1]
        return found

    def unless_spent(self, key: Hashable, seen: object, look: Iterator[Deduction]) -> Iterator[Deduction]:
        """What a look finds. It is skipped while all that it would see is as it was when it found nothing."""
        if self._spent.get(key) != seen:
            self.locals.budget.check()
            yield from look
            self._spent[key] = seen

    @cached_property
    def whole_clues(self) -> list[Clue]:
        """Each constraint that is no mere house, and what solvers know to follow from the rules."""
        standing, found = {house.constraint for house in self.houses.all if house.when}, []
        for constraint in self.board.constraints:
            claims = conjuncts(constraint.holds)
            own = [claim for claim in claims if not is_house(claim, self.board)]
            if own and constraint not in standing:
                stated = constraint if len(own) == len(claims) else replace(constraint, holds=all_of(own))
                if not isinstance(stated.holds, OnGroup):
                    found.append(self._clue(stated, (constraint,)))
        for each in self.board.theorems:
            theorem = Constraint(
                each.premises[0].rule, (), each.holds, each.text, subject=each.text, argue=each.argue
            )
            found.append(self._clue(theorem, each.premises))
        return [clue for clue in found if clue.unknowns]

    def _clue(self, constraint: Constraint, reasons: tuple[Constraint, ...]) -> Clue:
        return Clue(constraint, reasons, self.houses, self.locals)

    @cached_property
    def _glances(self) -> list[Clue]:
        return [part for clue in self.whole_clues for part in clue.glances]

    def is_open(self, clue: Clue) -> bool:
        if clue in self._done or not self.notes.is_ripe(clue.constraint, self.board):
            return False
        if (now := clue.read(self.masks)) == clue.open_at:
            return True
        # One that is met could only repeat what the houses say.
        scope, notes = clue.local.scope, self.notes
        if notes.entered.keys() >= scope.classes.keys() or scope.is_met(now, notes.state):
            self._done.add(clue)
            return False
        clue.open_at = now
        return True

    @property
    def clues(self) -> list[Clue]:
        """Those with something left to find, each small enough to take in at once."""
        return self.for_now(Position._clues)

    def _clues(self) -> list[Clue]:
        self._glances = [clue for clue in self._glances if clue not in self._done]
        return list(filter(self.is_open, self._glances))

    def pieces(self) -> list[Clue]:
        """Those that take some thought, with each long one in its parts."""
        return self.for_now(Position._pieces)

    def _pieces(self) -> list[Clue]:
        pieces = (piece for clue in self.clues for piece in clue.pieces(self.masks.of(clue.unknowns)))
        return [piece for piece in pieces if self.is_open(piece) and not piece.constraint.obvious]

    def open(self, unknowns: Iterable[Var]) -> list[Var]:
        return [var for var in unknowns if var not in self.notes.entered]

    def places(self, house: House) -> dict[int, list[Var]]:
        """Where each digit that a full house still lacks can go, by the digit's bit."""
        found: dict[int, list[Var]] = {}
        for var in self.open(house.unknowns) if house.full else ():
            for digit in bits(self.masks[var] & ~BLANK):
                found.setdefault(digit, []).append(var)
        return dict(sorted(found.items()))

    def without(self, unknowns: Iterable[Var], digits: int) -> dict[Var, int]:
        """For `keeps`: those of these cells that have one of the digits lose them."""
        return {var: ~digits for var in self.open(unknowns) if self.masks[var] & digits}

    def name(self, house: House) -> str:
        return names([house.constraint], self.board)

    def distance(self, unknowns: Iterable[Var]) -> int:
        """How far these lie from the last deduction, since a solver stays where things yield."""
        last = self.notes.log[-1].notes[0].var.name.place if self.notes.log else Cell(1, 1)
        return _distance(last, tuple(unknowns))


@lru_cache(maxsize=8192)
def _distance(start: Cell, unknowns: tuple[Var, ...]) -> int:
    at = (var.name.place for var in unknowns)
    return int(min(abs(place.row - start.row) + abs(place.column - start.column) for place in at))


def confined(unknowns: Iterable[Var], places: Iterable[Var], digits: int) -> dict[Var, int]:
    """For `rests_on`: among these cells, the digits can only be at the places."""
    allowed = set(places)
    return {var: ~digits for var in unknowns if var not in allowed}


def together(*grounds: dict[Var, int]) -> dict[Var, int]:
    found: dict[Var, int] = {}
    for each in grounds:
        for var, mask in each.items():
            found[var] = found.get(var, mask) & mask
    return found
