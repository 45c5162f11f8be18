"""Arrows."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass

from skerry.drawing import marks
from skerry.drawing.shapes import Shape
from skerry.grid import Cell
from skerry.logic import TRUE, Fault, Number, State, Truth, at_most, equal, implies, total
from skerry.rulebook.arguments import Cells, argument
from skerry.rulebook.board import Board
from skerry.rulebook.lines import NumberedLine
from skerry.rulebook.rule import Rule
from skerry.rulebook.wording import figure


@dataclass(frozen=True)
class Arrow(NumberedLine):
    """Under `voids: skip`, an arrow whose circle is void says nothing."""

    name = "arrow"
    sentence = "The values along an arrow sum to the value in its circle."
    noun = "arrow"
    usual_voids = "zero"

    cells: tuple[Cell, ...] = argument(Cells(path=True, note="circle first"))

    def shaft(self, board: Board) -> Number:
        return total(map(board.value, self.cells[1:]))

    def claim(self, board: Board) -> Truth:
        circle = self.cells[0]
        return implies(self.read(board, circle), equal(self.shaft(board), board.value(circle)))

    def demand(self) -> str:
        return f"{self} sums to its circle"

    def fault(self, board: Board, state: State) -> Fault:
        found, circle = figure(state, self.shaft(board)), figure(state, board.value(self.cells[0]))
        return self.cells, f"{self} sums to {found}, but its circle holds {circle}"

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.arrow(self.cells)

    def visible(self, board: Board, clear: Set[Cell]) -> Iterator[Rule]:
        for run in self.runs(clear):
            if run.shows_start:
                yield (Arrow if run.shows_end else ArrowStart)(run.cells, voids=self.voids)
            else:
                cells = run.cells if run.shows_end else run.undirected()
                yield ArrowShaft(cells, head=run.shows_end, voids=self.voids)


@dataclass(frozen=True)
class ArrowStart(Arrow):
    """The circle of an arrow that runs on into the fog."""

    def claim(self, board: Board) -> Truth:
        circle = self.cells[0]
        return implies(self.read(board, circle), at_most(self.shaft(board), board.value(circle)))

    def demand(self) -> str:
        return f"the visible part of {self} sums to at most its circle"

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.arrow(self.cells, head=False)

    def visible(self, board: Board, clear: Set[Cell]) -> Iterator[Rule]:
        yield self


@dataclass(frozen=True)
class ArrowShaft(ArrowStart):
    """Part of an arrow without its circle. It bounds nothing, but its voids hold numbers."""

    head: bool = False

    def __str__(self) -> str:
        return f"the arrow through {self.cells[1]}"

    def claim(self, board: Board) -> Truth:
        return TRUE

    def demand(self) -> str:
        return f"{self.cells[1]} is on an arrow"

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.arrow(self.cells, circle=False, head=self.head)
