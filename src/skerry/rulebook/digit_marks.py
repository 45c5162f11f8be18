"""Marks that say which digits a cell, or a corner's cells, may hold."""

from collections import Counter
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, replace
from typing import ClassVar

from skerry.drawing import marks
from skerry.drawing.shapes import Shape
from skerry.errors import InputError
from skerry.grid import Cell, listed
from skerry.logic import REMAINDER, Truth, all_of, any_of, applied, at_most, count, equal, implies
from skerry.rulebook.arguments import Cells, Digits, argument
from skerry.rulebook.board import Board
from skerry.rulebook.cell_marks import CellMark
from skerry.rulebook.rule import Rule
from skerry.rulebook.voids import OverCells, ReadsVoids


@dataclass(frozen=True)
class Odd(ReadsVoids, CellMark):
    name = "odd"
    sentence = "A digit on a grey disc is odd."
    noun = "odd mark"
    remainder: ClassVar[int] = 1

    def claim(self, board: Board) -> Truth:
        parity = equal(applied(REMAINDER, board.digit(self.cell), 2), self.remainder)
        return implies(self.read(board, self.cell), parity)

    def demand(self) -> str:
        return f"{self.cell} is marked {self.name}"

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.disc(self.cell)


@dataclass(frozen=True)
class Even(Odd):
    name = "even"
    sentence = "A digit on a grey square is even."
    noun = "even mark"
    remainder = 0

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.square(self.cell)


def check_digits(board: Board, digits: Iterable[int]) -> None:
    for digit in digits:
        if digit not in board.digits:
            raise InputError(
                f"{digit} is out of range: the digits are {board.digits[0]} to {board.digits[-1]}"
            )


@dataclass(frozen=True)
class Quad(OverCells):
    """A digit that is listed twice must appear twice."""

    name = "quad"
    sentence = "The digits in a circle on a corner appear among the four cells round it."
    example = "{cells: r1c1 r1c2 r2c1 r2c2, digits: [1, 5]}"
    noun = "quad"

    cells: tuple[Cell, ...] = argument(Cells(4, 4))
    digits: tuple[int, ...] = argument(Digits())

    def validate(self, board: Board) -> None:
        check_digits(board, (digit for digit in self.digits if digit or self.void_reading(board) != "zero"))

    def claim(self, board: Board) -> Truth:
        return all_of(
            at_most(times, count(self.holders(board, digit)))
            if times > 1
            else any_of(self.holders(board, digit))
            for digit, times in Counter(self.digits).items()
        )

    def demand(self) -> str:
        return f"{self} holds {listed(self.digits)}"

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.quad(self.cells, " ".join(map(str, self.digits)))

    def visible(self, board: Board, clear: Set[Cell]) -> Iterator[Rule]:
        if not clear.isdisjoint(self.cells):
            yield replace(self, cells=tuple(sorted(self.cells)))
