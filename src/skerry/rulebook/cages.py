"""Sums over a set of cells."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, field, replace

from skerry.drawing import marks
from skerry.drawing.shapes import Shape
from skerry.grid import Cell, groups
from skerry.logic import TRUE, Fault, State, Truth, at_most, both, equal, total
from skerry.rulebook.arguments import Cells, Flag, Number, argument
from skerry.rulebook.board import Board
from skerry.rulebook.rule import Rule
from skerry.rulebook.voids import OverCells
from skerry.rulebook.wording import figure, repeat


@dataclass(frozen=True)
class Cage(OverCells):
    name = "cage"
    sentence = "The digits in a cage do not repeat, and sum to the number in its corner if it has one."
    example = "{cells: r1c1 r1c2, sum: 9}"
    noun = "cage"
    usual_voids = "zero"

    cells: tuple[Cell, ...] = argument(Cells())
    sum: int | None = argument(Number(), None)
    repeats: bool = argument(Flag(), False)
    open: bool = field(default=False, kw_only=True)
    """It may go on under the fog."""

    def __str__(self) -> str:
        return f"the {'' if self.sum is None else f'{self.sum} '}cage at {min(self.cells)}"

    def words(self, board: Board) -> str:
        words = super().words(board)
        return words.replace("do not repeat", "may repeat") if self.repeats else words

    def claim(self, board: Board) -> Truth:
        found, compare = total(map(board.digit, self.cells)), at_most if self.open else equal
        unrepeated = TRUE if self.repeats else board.no_repeats(self.cells)
        return both(unrepeated, TRUE if self.sum is None else compare(found, self.sum))

    def demand(self) -> str:
        if self.sum is None:
            return f"{self} repeats no digit"
        sums = f"sums to {'at most ' * self.open}{self.sum}"
        return f"the cage at {min(self.cells)} {sums}{' without a repeat' * (not self.repeats)}"

    def fault(self, board: Board, state: State) -> Fault:
        repeated = None if self.repeats else repeat(board, state, self.cells, str(self))
        found = figure(state, total(map(board.digit, self.cells)))
        return repeated or (self.cells, f"the cage at {min(self.cells)} sums to {found}, not {self.sum}")

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.cage(self.cells, "" if self.sum is None else str(self.sum))

    def visible(self, board: Board, clear: Set[Cell]) -> Iterator[Rule]:
        """Each clear piece with the cells that its open sides lead into. Only one piece has the total."""
        if clear >= set(self.cells):
            yield replace(self, cells=tuple(sorted(self.cells)))
            return
        for piece in groups(cell for cell in self.cells if cell in clear):
            beyond = {near for cell in piece for near in board.grid.neighbours(cell) if near in self.cells}
            labelled = self.sum if min(self.cells) in piece else None
            yield replace(self, cells=tuple(sorted({*piece, *beyond})), sum=labelled, open=True)


@dataclass(frozen=True)
class LittleKiller(OverCells):
    name = "little-killer"
    sentence = "A number with an arrow outside the grid is the sum of the digits along that diagonal."
    example = "{cells: r1c3 r2c2 r3c1, sum: 15}"
    noun = "diagonal"
    usual_voids = "zero"

    cells: tuple[Cell, ...] = argument(Cells(note="the whole diagonal, from the clue"))
    sum: int = argument(Number())

    def claim(self, board: Board) -> Truth:
        return equal(total(map(board.digit, self.cells)), self.sum)

    def demand(self) -> str:
        return f"the diagonal from {self.cells[0]} sums to {self.sum}"

    def fault(self, board: Board, state: State) -> Fault:
        found = figure(state, total(map(board.digit, self.cells)))
        return self.cells, f"the diagonal from {self.cells[0]} sums to {found}, not {self.sum}"

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.diagonal_clue(board.grid, self.cells, str(self.sum))

    def visible(self, board: Board, clear: Set[Cell]) -> Iterable[Rule]:
        return (self,)
