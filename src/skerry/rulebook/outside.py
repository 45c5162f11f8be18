"""What all clues outside the grid share."""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from typing import ClassVar

from skerry.drawing import marks
from skerry.drawing.shapes import Shape
from skerry.grid import Cell, Grid, Outside
from skerry.rulebook.arguments import Number, Place, argument
from skerry.rulebook.board import Board
from skerry.rulebook.rule import Rule

STYLES = {"plain": "A number", "circled": "A circled number", "boxed": "A boxed number"}


@dataclass(frozen=True)
class OutsideClue(Rule):
    noun: ClassVar[str]

    at: Outside = argument(Place())

    @property
    def figure(self) -> int:
        raise NotImplementedError

    def __str__(self) -> str:
        return f"the {self.noun} {self.figure} at {self.at}"

    def covers(self, grid: Grid) -> tuple[Cell, ...]:
        return grid.seen_from(self.at)

    def style(self, board: Board) -> str:
        """Where a puzzle has several kinds of outside clue, each is drawn its own way."""
        kinds = sorted({rule.name for rule in board.find(OutsideClue)})
        return list(STYLES)[kinds.index(self.name) % len(STYLES)]

    def words(self, board: Board) -> str:
        return self.sentence.replace(STYLES["plain"], STYLES[self.style(board)], 1)

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.outside(board.grid, self.at, str(self.figure), style=self.style(board))

    def visible(self, board: Board, clear: Set[Cell]) -> Iterable[Rule]:
        return (self,)


@dataclass(frozen=True)
class OutsideSum(OutsideClue):
    example = "{at: left 2, sum: 11}"

    sum: int = argument(Number())

    @property
    def figure(self) -> int:
        return self.sum
