"""What all lines share: how much of one shows through fog."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import ClassVar, Self

from skerry.drawing import marks, palette
from skerry.drawing.shapes import Shape
from skerry.grid import Cell
from skerry.rulebook.arguments import Cells, argument
from skerry.rulebook.board import Board
from skerry.rulebook.rule import Rule
from skerry.rulebook.voids import OverCells


@dataclass(frozen=True)
class Line(OverCells):
    """A line, or a run of one that fog leaves in sight. Its claim must hold of a run with open ends too."""

    example = "r1c1 r1c2 r2c3"
    colour: ClassVar[str] = palette.GREY

    cells: tuple[Cell, ...] = argument(Cells(path=True, note="in order"))
    open_start: bool = field(default=False, kw_only=True)
    open_end: bool = field(default=False, kw_only=True)
    """At an open end the last cell is under fog, and the line may go on from there."""

    def __str__(self) -> str:
        if self.open_start:
            return f"the {self.noun} through {self.cells[1]}"
        return f"the {self.noun} from {self.cells[0]}"

    @property
    def whole(self) -> bool:
        return not (self.open_start or self.open_end)

    def shows_direction(self) -> bool:
        return False

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.line(self.cells, self.colour)

    def visible(self, board: Board, clear: Set[Cell]) -> Iterator[Rule]:
        """Each run of clear cells, with the fogged cell at each end into which it is seen to go on."""
        for seen, group in groupby(range(len(self.cells)), lambda place: self.cells[place] in clear):
            if seen:
                places = list(group)
                yield replace(
                    self,
                    cells=self.cells[max(places[0] - 1, 0) : places[-1] + 2],
                    open_start=self.open_start or places[0] > 0,
                    open_end=self.open_end or places[-1] < len(self.cells) - 1,
                )._as_seen()

    def _as_seen(self) -> Self:
        """In an order that does not betray the line's own."""
        turned = replace(self, cells=self.cells[::-1], open_start=self.open_end, open_end=self.open_start)
        return (
            self if self.shows_direction() else min(self, turned, key=lambda run: (run.open_start, run.cells))
        )


@dataclass(frozen=True)
class NumberedLine(Line):
    """A line that reads a void's number, under `void-x-sums`."""

    def shows_direction(self) -> bool:
        return not (self.open_start and self.open_end)

    def void_reading(self, board: Board) -> str:
        if "void numbers" in board.features and self.voids != "forbid":
            return "number"
        return super().void_reading(board)

    def words(self, board: Board) -> str:
        return self.sentence if self.void_reading(board) == "number" else super().words(board)
