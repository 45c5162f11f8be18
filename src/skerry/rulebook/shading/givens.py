"""Cells whose shade is given."""

from collections.abc import Iterable
from typing import ClassVar

from skerry.logic import Constraint
from skerry.model import Board, Fact
from skerry.model.statements import Statement
from skerry.rulebook.marks.cell_mark import CellMark
from skerry.rulebook.shading.layer import SHADING, shade_word


class Shaded(CellMark):
    name = "shaded"
    sentence = "Blue cells are given as shaded."
    needs = frozenset({"shading"})
    gives = SHADING
    noun = "given shaded cell"
    stated = (Statement("own", "blue cell is (shown as )?shaded"),)
    shade: ClassVar[int] = 1

    def words(self, board: Board) -> str:
        return f"{'Blue' if self.shade else 'Green'} cells are {shade_word(board, self.shade)}."

    def prints(self, board: Board) -> Iterable[Fact]:
        yield Fact(self.cell, SHADING, self.shade)

    def constraints(self, board: Board) -> Iterable[Constraint]:
        return self.given_as(shade_word(board, self.shade), board.claim(*self.prints(board)))


class Unshaded(Shaded):
    name = "unshaded"
    sentence = "Green cells are given as unshaded."
    noun = "given unshaded cell"
    shade = 0
    stated = (Statement("own", "green cell is (shown as )?unshaded"),)
