"""Thermometers."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass

from skerry.drawing import marks
from skerry.drawing.shapes import Shape
from skerry.grid import Cell
from skerry.logic import Fault, State, Truth, all_of, both, either, implies, less
from skerry.rulebook.arguments import Cells, argument
from skerry.rulebook.board import Board
from skerry.rulebook.lines import NumberedLine
from skerry.rulebook.rule import Rule
from skerry.rulebook.wording import figure


@dataclass(frozen=True)
class Thermo(NumberedLine):
    name = "thermo"
    sentence = "Values on a thermometer rise strictly from its bulb."
    noun = "thermometer"

    cells: tuple[Cell, ...] = argument(Cells(path=True, note="bulb first"))

    def _steps(self, board: Board, cells: Sequence[Cell]) -> Iterator[tuple[Cell, Cell, Truth]]:
        if board.has_voids and self.void_reading(board) == "skip":
            # Every earlier digit is lower, whatever lies between.
            for start, low in enumerate(cells):
                for high in cells[start + 1 :]:
                    read = both(board.in_box(low), board.in_box(high))
                    yield low, high, implies(read, less(board.digit(low), board.digit(high)))
        else:
            for low, high, _ in self.successive(board, cells):
                yield low, high, less(board.value(low), board.value(high))

    def rises(self, board: Board, cells: Sequence[Cell]) -> Truth:
        return all_of(step for _, _, step in self._steps(board, cells))

    def claim(self, board: Board) -> Truth:
        return self.rises(board, self.cells)

    def demand(self) -> str:
        return f"{self} rises"

    def fault(self, board: Board, state: State) -> Fault:
        for low, high, step in self._steps(board, self.cells):
            if state.truth(step) is False:
                before, after = figure(state, board.value(low)), figure(state, board.value(high))
                return (low, high), f"{self} does not rise from {low} ({before}) to {high} ({after})"
        return super().fault(board, state)

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.thermometer(self.cells)

    def visible(self, board: Board, clear: Set[Cell]) -> Iterator[Rule]:
        for run in self.runs(clear):
            if run.shows_start:
                yield Thermo(run.cells, voids=self.voids)
            elif run.shows_end:
                yield ThermoTip(run.cells, voids=self.voids)
            else:
                yield ThermoStem(run.undirected(), voids=self.voids)


@dataclass(frozen=True)
class ThermoTip(Thermo):
    """The end of a thermometer whose bulb is under fog."""

    def __str__(self) -> str:
        return f"the thermometer that ends at {self.cells[-1]}"

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.thermometer(self.cells, bulb=False)

    def visible(self, board: Board, clear: Set[Cell]) -> Iterator[Rule]:
        yield self


@dataclass(frozen=True)
class ThermoStem(ThermoTip):
    """Part of a thermometer with both ends under fog."""

    def __str__(self) -> str:
        return f"the thermometer through {self.cells[1]}"

    def claim(self, board: Board) -> Truth:
        return either(self.rises(board, self.cells), self.rises(board, self.cells[::-1]))

    def demand(self) -> str:
        return f"{self} rises one way or the other"

    def fault(self, board: Board, state: State) -> Fault:
        return NumberedLine.fault(self, board, state)
