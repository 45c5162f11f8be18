"""Arrows."""

from collections.abc import Iterable

from skerry.drawing import marks
from skerry.drawing.shapes import Shape
from skerry.geometry import Cell
from skerry.logic import TRUE, BoolExpr, Fault, IntExpr, State, implies, total
from skerry.model import Board
from skerry.model.arguments import Cells, argument
from skerry.model.statements import Arguments, Mark, Said, Statement
from skerry.model.wording import figure
from skerry.rulebook.clues import sums_to
from skerry.rulebook.deconstruction.numbers import value_or_number
from skerry.rulebook.lines.line import NumberedLine


def from_circle_or_pill(mark: Mark, said: Said) -> Arguments:
    if not mark.pill:
        return {"cells": mark.cells}
    return {"rule": "pill-arrow", "pill": mark.pill, "cells": [c for c in mark.cells if c not in mark.pill]}


class Arrow(NumberedLine):
    """A cell that the shaft passes twice is added twice."""

    name = "arrow"
    sentence = "The values along an arrow sum to the value in its circle."
    noun = "arrow"
    usual_voids = "zero"
    under_fog = (
        "A run from the circle sums to at most the circle. Any other run says only that its cells are on an "
        "arrow."
    )
    when_skipping = "A void on the shaft adds nothing, and an arrow whose circle is void says nothing."
    stated = (
        Statement(
            "arrow",
            "sum & circle|bulb|pill|oval",
            name="arrow (sudoku )?rule",
            also="contain void cell|(2|pair) digit|left to right|top to bottom|or|either"
            "|(if )?(more than one|multiple|several) arrow ... (independently|separately|individually).*",
            words="same join adjacent body line shaft path read result which base start end spell downward "
            "down tail from left top own",
            unless="outside|diagonal|end of line|double arrow|adjacent <digit> (on|along)|end in"
            "|sum of (pair )?digit in (its )?(pill|oval)",
            colour="grey",
            each=from_circle_or_pill,
        ),
    )

    cells: tuple[Cell, ...] = argument(Cells(path=True, note="circle first"))

    def __str__(self) -> str:
        """It names its tip too, since one circle often has several arrows."""
        return super().__str__() + f" to {self.cells[-1]}" * self.whole

    def shaft(self, board: Board) -> IntExpr:
        return total(value_or_number(board, cell) for cell in self.cells[1:])

    def claim(self, board: Board) -> BoolExpr:
        if self.open_start:
            return TRUE
        sums = sums_to(board, self.shaft(board), value_or_number(board, self.cells[0]), partial=self.open_end)
        return implies(self.read(board, self.cells[0]), sums)

    def demand(self) -> str:
        if not self.whole:
            return f"the visible part of {self} sums to at most its circle"
        return f"{self} sums to its circle"

    def fault(self, board: Board, state: State) -> Fault:
        found, circle = figure(state, self.shaft(board)), figure(state, value_or_number(board, self.cells[0]))
        sums = f"{self} sums" if self.whole else f"what shows of {self} already sums"
        return self.cells, f"{sums} to {found}, but its circle holds {circle}"

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.arrow(self.cells, circle=not self.open_start, head=not self.open_end)
