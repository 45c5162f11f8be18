"""Dots that carry a number."""

from collections.abc import Iterable
from dataclasses import dataclass

from skerry import logic
from skerry.drawing import marks, palette
from skerry.drawing.shapes import Shape
from skerry.logic import BoolExpr
from skerry.model import Board
from skerry.model.arguments import Number, argument
from skerry.rulebook.pairs.dots import Pair, differ_by, in_ratio


@dataclass(frozen=True)
class Difference(Pair):
    name = "difference"
    sentence = "Digits joined by a white dot with a number differ by that number."
    example = "{cells: r1c1 r1c2, gap: 3}"
    noun = "white dot"

    gap: int = argument(Number(0, 99))

    def relates(self, first: logic.IntExpr, second: logic.IntExpr) -> BoolExpr:
        return differ_by(self.gap, first, second)

    def demand(self) -> str:
        return f"{self} asks for a difference of {self.gap}"

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.numbered_dot(self.cells[0], self.cells[1], palette.WHITE, str(self.gap))


@dataclass(frozen=True)
class Ratio(Pair):
    name = "ratio"
    sentence = "Of two digits joined by a black dot with a number, one is that number times the other."
    example = "{cells: r1c1 r1c2, factor: 3}"
    noun = "black dot"

    factor: int = argument(Number(1, 99))

    def relates(self, first: logic.IntExpr, second: logic.IntExpr) -> BoolExpr:
        return in_ratio(self.factor, first, second)

    def demand(self) -> str:
        return f"{self} asks for a ratio of 1:{self.factor}"

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.numbered_dot(self.cells[0], self.cells[1], palette.BLACK, str(self.factor))
