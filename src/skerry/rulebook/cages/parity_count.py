"""Circles that count odd or even digits."""

from collections.abc import Iterable
from itertools import pairwise

from skerry.drawing import marks, palette
from skerry.drawing.shapes import Shape
from skerry.geometry import Cell
from skerry.logic import REMAINDER, BoolExpr, Fault, IntExpr, State, applied, count, equal
from skerry.model import Board
from skerry.model.arguments import Cells, Choice, Flag, argument
from skerry.model.placement import LINE
from skerry.model.statements import Arguments, Mark, Said, Statement
from skerry.model.wording import entries, figure
from skerry.rulebook.whole_clues import WholeCells


def _odd_lot(mark: Mark, said: Said) -> Arguments | None:
    return {
        "cells": mark.cells,
        "parity": "odd" if said.has("odd") else "even",
        "itself": not said.has("not"),
    }


class ParityCount(WholeCells):
    """A cell that is listed twice counts once."""

    name = "parity-count"
    sentence = "A digit in a circle marked “odd” counts the odd digits on its orange line, itself included."
    noun = "parity count"
    placement = LINE
    stated = (
        Statement(
            "started-line",
            "circle|square & (digit of|how many) (odd|even) <digit>",
            name="odd lot",
            also="(not )?contain (itself|circle cell)",
            words="count sum join own",
            unless="odd .*even|even .*odd",
            each=_odd_lot,
        ),
    )

    cells: tuple[Cell, ...] = argument(Cells(note="the circle first"))
    parity: str = argument(Choice(("odd", "even")), "odd")
    itself: bool = argument(Flag(), True)

    def _is_line(self, board: Board) -> bool:
        return all(second in board.grid.touching(first) for first, second in pairwise(self.cells))

    def wording(self, board: Board) -> str:
        where = "on its orange line" if self._is_line(board) else "within its orange outline"
        own = "itself included" if self.itself else "apart from itself"
        return f"A digit in a circle marked “{self.parity}” counts the {self.parity} digits {where}, {own}."

    def undrawn(self, board: Board) -> dict[str, object]:
        return super().undrawn(board) | {"itself": self.itself}

    def _found(self, board: Board) -> IntExpr:
        rests = (applied(REMAINDER, board.value(cell), 2) for cell in self.cells[not self.itself :])
        return count(equal(rest, int(self.parity == "odd")) for rest in rests)

    def holds(self, board: Board) -> BoolExpr:
        return equal(self._found(board), board.value(self.cells[0]))

    def demand(self) -> str:
        return f"the circle at {self.cells[0]} counts its {self.parity} digits"

    def fault(self, board: Board, state: State) -> Fault:
        found, held = figure(state, self._found(board)), entries(board, state, self.cells[:1])
        return self.cells, f"{self.demand()}, which number {found}, but it holds {held}"

    def shapes(self, board: Board) -> Iterable[Shape]:
        line = self.cells if self._is_line(board) else self.cells[:1]
        fence = [] if self._is_line(board) else marks.fence(self.cells, palette.ORANGE)
        return (
            fence
            + marks.with_ends(line, palette.ORANGE, True, False)
            + marks.head_label(line[0], self.parity)
        )
