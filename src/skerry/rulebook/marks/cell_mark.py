"""Marks that say something of one cell."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from skerry.drawing import marks
from skerry.drawing.shapes import Shape
from skerry.geometry import Cell, listed
from skerry.logic import BoolExpr, Constraint
from skerry.model import Board, Rule
from skerry.model.arguments import Cells, argument
from skerry.rulebook.shading.shades import shade_word


@dataclass(frozen=True)
class CellMark(Rule):
    """A file may list many cells; each is a clue of its own."""

    example = "r1c1 r2c3"
    under_fog = "All, once its cell is clear."
    noun: ClassVar[str]

    cells: tuple[Cell, ...] = argument(Cells())

    def __str__(self) -> str:
        return f"the {self.noun} at {listed(self.cells)}"

    @property
    def cell(self) -> Cell:
        return self.cells[0]

    def clues(self) -> Sequence[Rule]:
        return [replace(self, cells=(cell,)) for cell in self.cells]

    def without(self, clue: Rule) -> Rule | None:
        rest = tuple(cell for cell in self.cells if replace(self, cells=(cell,)) != clue)
        return replace(self, cells=rest) if rest else None

    def given_as(self, word: str, holds: BoolExpr) -> Iterable[Constraint]:
        text = f"{self.cell} is given as {word}"
        yield Constraint(self.name, self.cells, holds, text, lambda _: (self.cells, f"{text}, but is not"))


@dataclass(frozen=True)
class Shaded(CellMark):
    name = "shaded"
    sentence = "Blue cells are given as shaded."
    needs = frozenset({"shading"})
    noun = "given shaded cell"

    def words(self, board: Board) -> str:
        return f"Blue cells are {shade_word(board, True)}."

    def constraints(self, board: Board) -> Iterable[Constraint]:
        return self.given_as(shade_word(board, True), board.shaded(self.cell))

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.shade(self.cell, True)


@dataclass(frozen=True)
class Unshaded(Shaded):
    name = "unshaded"
    sentence = "Green cells are given as unshaded."
    noun = "given unshaded cell"

    def words(self, board: Board) -> str:
        return f"Green cells are {shade_word(board, False)}."

    def constraints(self, board: Board) -> Iterable[Constraint]:
        return self.given_as(shade_word(board, False), board.unshaded(self.cell))

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.shade(self.cell, False)


@dataclass(frozen=True)
class Void(CellMark):
    name = "void"
    sentence = "Grey cells are void."
    needs = frozenset({"voids"})
    noun = "given void"

    def constraints(self, board: Board) -> Iterable[Constraint]:
        return self.given_as("void", board.void(self.cell))

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.void(self.cell)


@dataclass(frozen=True)
class InBox(CellMark):
    name = "in-box"
    sentence = "A cell with brackets in its corners lies in a box."
    needs = frozenset({"voids"})
    noun = "given box cell"

    def constraints(self, board: Board) -> Iterable[Constraint]:
        return self.given_as("lying in a box", board.in_box(self.cell))

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.in_box(self.cell)
