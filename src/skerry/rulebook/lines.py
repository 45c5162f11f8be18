"""What all lines share: how much of one shows through fog."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from skerry.grid import Cell
from skerry.rulebook.arguments import Cells, argument
from skerry.rulebook.board import Board
from skerry.rulebook.voids import OverCells


class Run(NamedTuple):
    """Successive clear cells of a line, with the fogged cell at each end into which it is seen to go on."""

    cells: tuple[Cell, ...]
    shows_start: bool
    shows_end: bool

    def undirected(self) -> tuple[Cell, ...]:
        """The cells in an order that does not betray the line's own."""
        return min(self.cells, self.cells[::-1])


@dataclass(frozen=True)
class Line(OverCells):
    example = "r1c1 r1c2 r2c3"

    cells: tuple[Cell, ...] = argument(Cells(path=True, note="in order"))

    def __str__(self) -> str:
        return f"the {self.noun} from {self.cells[0]}"

    def runs(self, clear: Set[Cell]) -> Iterator[Run]:
        for seen, group in groupby(range(len(self.cells)), lambda place: self.cells[place] in clear):
            if seen:
                places = list(group)
                cells = self.cells[max(places[0] - 1, 0) : places[-1] + 2]
                yield Run(cells, places[0] == 0, places[-1] == len(self.cells) - 1)


@dataclass(frozen=True)
class NumberedLine(Line):
    """A line that reads a void's number, under `void-x-sums`."""

    def void_reading(self, board: Board) -> str:
        if "void numbers" in board.features and self.voids != "forbid":
            return "number"
        return super().void_reading(board)

    def words(self, board: Board) -> str:
        return self.sentence if self.void_reading(board) == "number" else super().words(board)
