"""The patterns of plain sudoku, in any house that a rule declares."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from skerry.analysis.explain.notes import Deduction, Notes, Technique
from skerry.geometry import listed
from skerry.logic import Constraint, Var
from skerry.model import DIGITS, Board

SUBSETS = {2: "pair", 3: "triple"}


class Standing(NamedTuple):
    """A house whose condition is known to hold."""

    constraint: Constraint
    name: str
    full: bool
    unknowns: tuple[Var, ...]
    blank: int | None
    """The entry that is no digit, and so may repeat."""


def standing(board: Board, constraints: Iterable[Constraint], notes: Notes) -> list[Standing]:
    state, blank = notes.state(), board.layers[DIGITS].blank
    return [
        Standing(c, c.house.name, c.house.full, tuple(board.entries(cell)[0] for cell in c.cells), blank)
        for c in constraints
        if c.house and state.truth(c.house.when)
    ]


def _without(notes: Notes, unknowns: Iterable[Var], digits: set[int]) -> dict[Var, tuple[int, ...]]:
    touched = (var for var in unknowns if not digits.isdisjoint(notes.options(var)))
    return {var: tuple(value for value in notes.options(var) if value not in digits) for var in touched}


def _cells(unknowns: Iterable[Var]) -> str:
    return listed(var.name.place for var in unknowns)


def sweeps(houses: Iterable[Standing], notes: Notes) -> Iterator[Deduction]:
    """Remove each placed digit from the rest of its house. Placing what is left is a step of its own."""
    for house in houses:
        placed = {left[0] for left in map(notes.options, house.unknowns) if len(left) == 1} - {house.blank}
        if keeps := _without(notes, (var for var in house.unknowns if len(notes.options(var)) > 1), placed):
            yield Deduction(Technique.SWEEP, (house.constraint,), keeps)


def _places(house: Standing, notes: Notes) -> dict[int, list[Var]]:
    """Where each digit that a full house still lacks can go."""
    places: dict[int, list[Var]] = {}
    for var in house.unknowns if house.full else ():
        for value in notes.options(var):
            places.setdefault(value, []).append(var)
    return {
        d: at
        for d, at in sorted(places.items())
        if d != house.blank and all(len(notes.options(v)) > 1 for v in at)
    }


def hidden_singles(houses: list[Standing], notes: Notes) -> Iterator[Deduction]:
    # Boxes come last among the rules, and are where a solver looks first.
    for house in reversed(houses):
        for digit, places in _places(house, notes).items():
            if len(places) == 1:
                words = f"it is the only place left for {digit} in {house.name}"
                yield Deduction(Technique.PATTERN, (house.constraint,), {places[0]: (digit,)}, words)


def pointing(houses: list[Standing], notes: Notes) -> Iterator[Deduction]:
    members = [set(house.unknowns) for house in houses]
    for house in reversed(houses):
        for digit, places in _places(house, notes).items():
            for other, inside in zip(houses, members, strict=True):
                if inside.issuperset(places):
                    rest = (var for var in other.unknowns if var not in places)
                    if keeps := _without(notes, rest, {digit}):
                        at = listed((var.name.place for var in places), "or")
                        words = f"{house.name} has its {digit} at {at}, in {other.name}"
                        yield Deduction(Technique.PATTERN, (house.constraint, other.constraint), keeps, words)


def subsets(houses: list[Standing], notes: Notes) -> Iterator[Deduction]:
    for size, name in SUBSETS.items():
        for house in houses:
            few = [
                v
                for v in house.unknowns
                if 1 < len(notes.options(v)) <= size and house.blank not in notes.options(v)
            ]
            for cells in combinations(few, size):
                digits = {value for var in cells for value in notes.options(var)}
                rest = (var for var in house.unknowns if var not in cells)
                if len(digits) == size and (keeps := _without(notes, rest, digits)):
                    words = f"{_cells(cells)} are a {name} of {listed(sorted(digits))} in {house.name}"
                    yield Deduction(Technique.PATTERN, (house.constraint,), keeps, words)
            places = {digit: at for digit, at in _places(house, notes).items() if len(at) <= size}
            for chosen in combinations(places, size):
                homes = [var for var in house.unknowns if any(var in places[digit] for digit in chosen)]
                if len(homes) == size and any(set(notes.options(var)) - set(chosen) for var in homes):
                    words = f"{listed(chosen)} fit only in {_cells(homes)} of {house.name}, a hidden {name}"
                    yield Deduction(
                        Technique.PATTERN, (house.constraint,), dict.fromkeys(homes, chosen), words
                    )
