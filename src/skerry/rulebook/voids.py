"""How a clue over cells reads the voids among them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from skerry.grid import Cell, listed
from skerry.logic import TRUE, Constraint, Fault, State, Truth, all_of, both, equal
from skerry.rulebook.arguments import Cells, Choice, argument
from skerry.rulebook.board import Board
from skerry.rulebook.rule import Rule
from skerry.rulebook.wording import reading

READINGS = {
    "zero": "A void cell counts as 0.",
    "skip": "Void cells are skipped.",
    "forbid": "All its cells lie in boxes.",
}


@dataclass(frozen=True)
class ReadsVoids(Rule):
    """A clue that takes `voids`. A subclass states `claim`, which under `forbid` need not think of them."""

    noun: ClassVar[str]
    usual_voids: ClassVar[str] = "skip"

    voids: str | None = argument(Choice(tuple(READINGS)), None, keyword=True)

    def void_reading(self, board: Board) -> str:
        return self.voids or self.usual_voids

    def words(self, board: Board) -> str:
        return (
            f"{super().words(board)} {READINGS[self.void_reading(board)]}"
            if board.has_voids
            else super().words(board)
        )

    def read(self, board: Board, cell: Cell) -> Truth:
        """Whether the clue takes this cell into account."""
        return board.in_box(cell) if self.void_reading(board) == "skip" else TRUE

    def successive(self, board: Board, cells: Sequence[Cell]) -> Iterator[tuple[Cell, Cell, Truth]]:
        """Each two cells that may be read one after the other, and the condition under which they are."""
        skipping = board.has_voids and self.void_reading(board) == "skip"
        for start, first in enumerate(cells):
            for end in range(start + 1, len(cells) if skipping else min(start + 2, len(cells))):
                skipped = all_of(map(board.void, cells[start + 1 : end]))
                yield first, cells[end], both(self.read(board, first), skipped, self.read(board, cells[end]))

    def holders(self, board: Board, value: int) -> list[Truth]:
        """For each cell, whether the clue reads this value there."""
        cells = self.covers(board.grid)
        return [both(self.read(board, cell), equal(board.digit(cell), value)) for cell in cells]

    def claim(self, board: Board) -> Truth:
        raise NotImplementedError

    def demand(self) -> str:
        """What it asks, as a clause."""
        raise NotImplementedError

    def fault(self, board: Board, state: State) -> Fault:
        return reading(board, self.covers(board.grid), self.demand())(state)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        cells = self.covers(board.grid)
        boxed = cells if self.void_reading(board) == "forbid" else ()

        def fault(state: State) -> Fault:
            if voids := [cell for cell in boxed if state.truth(board.void(cell))]:
                return voids, f"{self} must lie in boxes, but has a void at {listed(voids)}"
            return self.fault(board, state)

        holds = both(*map(board.in_box, boxed), self.claim(board))
        yield Constraint(self.name, tuple(dict.fromkeys(cells)), holds, self.demand(), fault)


@dataclass(frozen=True)
class OverCells(ReadsVoids):
    cells: tuple[Cell, ...] = argument(Cells())

    def __str__(self) -> str:
        return f"the {self.noun} at {self.cells[0]}"
