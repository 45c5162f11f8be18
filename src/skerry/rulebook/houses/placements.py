"""Rules on where in the whole grid certain digits may lie."""

from collections.abc import Iterator
from itertools import combinations

from skerry.errors import InputError
from skerry.geometry import Cell, listed, steps_between
from skerry.logic import (
    Constraint,
    Var,
    all_of,
    any_of,
    area,
    both,
    connected,
    count,
    distinct,
    equal,
    implies,
    negate,
    one_of,
)
from skerry.model import Board, Rule
from skerry.model.arguments import Cells, Digits, Number, argument
from skerry.model.statements import Statement
from skerry.model.tags import Tagged
from skerry.model.wording import plural, reading
from skerry.rulebook.houses.sudoku import Sudoku


class AntiTaxicab(Rule):
    name = "anti-taxicab"
    sentence = "Two equal digits are never that many steps apart, counting steps along rows and columns."
    is_clue = False

    def constraints(self, board: Board) -> Iterator[Constraint]:
        for pair in combinations(board.grid.cells, 2):
            first, second = pair
            if (steps := steps_between(first, second)) in board.digits:
                holds = negate(both(board.has(first, steps), board.has(second, steps)))
                text = f"{first} and {second}, {plural(steps, 'step')} apart, are not both {steps}"
                yield Constraint(self.name, pair, holds, text, reading(board, pair, text))


class DutchFlatmates(Rule):
    name = "dutch-flatmates"
    sentence = "Each middle digit has the lowest digit directly above it or the highest directly below it."
    is_clue = False
    stated = (
        Statement(
            "",
            "5 & 1 ... above ... or ... 9 ... below",
            name="dutch flatmate|(5 )?live in dutch flat",
            also="may have both ... not need both|or both",
            words="directly immediately either",
        ),
    )

    def _digits(self, board: Board) -> tuple[int, int, int]:
        return board.digits[0], board.digits[(len(board.digits) - 1) // 2], board.digits[-1]

    def words(self, board: Board) -> str:
        low, middle, high = self._digits(board)
        return f"Each {middle} has a {low} directly above it or a {high} directly below it."

    def constraints(self, board: Board) -> Iterator[Constraint]:
        low, middle, high = self._digits(board)
        for cell in board.grid.cells:
            mates = {
                near: low if near < cell else high for near in board.grid.around(cell, ((-1, 0), (1, 0)))
            }
            holds = implies(board.has(cell, middle), any_of(board.has(*mate) for mate in mates.items()))
            cells, text = (cell, *mates), f"a {middle} at {cell} has a {low} above it or a {high} below it"
            yield Constraint(self.name, cells, holds, text, reading(board, cells, text))


class ConnectedDigits(Rule):
    """With `width`, the cells count as lying in rows of that length, in the order given."""

    name = "connected-digits"
    sentence = "The cells that hold certain digits form one connected area, which is not empty."
    example = "{digits: [1, 3, 5, 7, 9]}"

    digits: tuple[int, ...] = argument(Digits())
    size: int | None = argument(Number(1), None)
    cells: tuple[Cell, ...] = argument(Cells(note="by default all"), ())
    width: int | None = argument(Number(1), None)

    def __str__(self) -> str:
        return f"the area of {listed(self.digits)}"

    def words(self, board: Board) -> str:
        return f"The {self._demand()}{', going by digit and not by value' * board.changes_values}."

    def _demand(self) -> str:
        within = f" from {self.cells[0]} to {self.cells[-1]}" if self.cells else ""
        size = f" of {plural(self.size, 'cell')}" if self.size else ""
        return f"cells{within} that hold {listed(self.digits, 'or')} form one connected area{size}"

    def constraints(self, board: Board) -> Iterator[Constraint]:
        cells = self.cells or board.grid.cells
        inside = {
            Cell(*divmod(place, self.width)) if self.width else cell: one_of(board.entry(cell), self.digits)
            for place, cell in enumerate(cells)
        }
        filled = equal(count(inside.values()), self.size) if self.size else any_of(inside.values())
        yield Constraint(self.name, cells, both(filled, connected(area(inside))), f"the {self._demand()}")


class Doppelganger(Rule):
    """The digit that the nth house lacks is the nth cell of a layer, where other rules can read it."""

    name = "doppelganger"
    sentence = (
        "Each row, column and box holds a 0 and lacks one other digit. No two rows, columns or boxes lack "
        "the same digit, and those that meet at a 0 lack different ones."
    )
    is_clue = False

    def _houses(self, board: Board) -> dict[str, list[tuple[Cell, ...]]]:
        boxes = [box.cells for rule in board.find(Sudoku)[:1] for box in rule.boxes(board)]
        houses = {"row": list(board.grid.rows), "column": list(board.grid.columns), "box": boxes}
        return {kind: found for kind, found in houses.items() if found}

    def validate(self, board: Board) -> None:
        board.require_rectangle()
        sizes = {len(cells) for houses in self._houses(board).values() for cells in houses}
        if board.has_voids or board.digits[0] or sizes != {board.digits[-1]}:
            raise InputError("it needs a square grid, and the digits from 0 to the length of its side")

    def layers(self, board: Board) -> Iterator[Tagged]:
        for kind in self._houses(board):
            yield Tagged(f"{kind}-lacks", board.grid.rows[0], tuple(board.digits[1:]))

    def constraints(self, board: Board) -> Iterator[Constraint]:
        lacks_at: dict[Cell, list[Var]] = {cell: [] for cell in board.grid.cells}
        for kind, houses in self._houses(board).items():
            lacks = list(board.unknowns[f"{kind}-lacks"].values())
            yield Constraint(self.name, (), distinct(lacks), f"each {kind} lacks another digit")
            for number, (cells, lacked) in enumerate(zip(houses, lacks, strict=True), 1):
                text = f"{kind} {number} holds each digit once, but for one that is not 0"
                yield Constraint(self.name, cells, distinct([*map(board.entry, cells), lacked]), text)
                for cell in cells:
                    lacks_at[cell].append(lacked)
        for cell, lacks in lacks_at.items():
            apart = all_of(distinct(pair) for pair in combinations(lacks, 2))
            text = f"the houses that meet at a 0 in {cell} lack different digits"
            yield Constraint(self.name, (cell,), implies(board.has(cell, 0), apart), text)
