"""Sums over a set of cells."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import field, replace
from itertools import pairwise
from math import inf

from skerry.drawing import marks
from skerry.drawing.shapes import Shape
from skerry.errors import InputError
from skerry.geometry import Cell, Grid, groups
from skerry.logic import TRUE, BoolExpr, Constraint, Fault, State, between, both, equal, total
from skerry.model import Board, Rule
from skerry.model.arguments import Cells, Flag, InLieu, argument
from skerry.model.placement import CAGE, DIAGONAL
from skerry.model.rule import ALWAYS
from skerry.model.wording import figure, repeat
from skerry.rulebook.clues import OverCells, Summed, Total, sums_to


def pieces(grid: Grid, cells: Sequence[Cell], clear: Set[Cell]) -> Iterator[tuple[Cell, ...]]:
    """Each clear piece of an outline, with the cells that its open sides lead into."""
    for piece in groups(cell for cell in cells if cell in clear):
        beyond = {near for cell in piece for near in grid.neighbours(cell) if near in cells}
        yield tuple(sorted({*piece, *beyond}))


def is_diagonal(cells: Sequence[Cell]) -> bool:
    """Whether there are several cells, one after the other along a diagonal."""
    steps = {(b.row - a.row, b.column - a.column) for a, b in pairwise(cells)}
    return len(steps) == 1 and all(abs(down) == abs(across) == 1 for down, across in steps)


class Cage(Summed, OverCells):
    name = "cage"
    sentence = "The digits in a cage do not repeat, and sum to the number in its corner if it has one."
    example = "{cells: r1c1 r1c2, sum: 9}"
    placement = CAGE
    noun = "cage"
    usual_voids = "zero"
    when_skipping = "A void there adds nothing."
    under_fog = (
        "Each clear piece, with the cells that its open sides lead into, repeats no digit. The piece that "
        "shows the total sums to at most that, or to less than its `below`."
    )

    cells: tuple[Cell, ...] = argument(Cells())
    sum: int | None = argument(Total(), None)  # type: ignore[assignment]
    repeats: bool = argument(Flag(), False)
    above: int | None = argument(InLieu(Total()), None)
    below: int | None = argument(InLieu(Total()), None)
    open: bool = field(default=False, kw_only=True)
    """It may go on under the fog."""

    def __str__(self) -> str:
        return f"the {self.label}{self.label and ' '}cage at {min(self.cells)}"

    @property
    def bounded(self) -> bool:
        """Whether it has an inequality in place of a total."""
        return self.above is not None or self.below is not None

    @property
    def label(self) -> str:
        """What its corner shows."""
        signs = {"": self.sum, ">": self.above, "<": self.below}
        return " ".join(f"{sign}{number}" for sign, number in signs.items() if number is not None)

    def validate(self, board: Board) -> None:
        super().validate(board)
        if self.bounded and self.sum is not None:
            raise InputError("a cage with a `sum` cannot have `above` or `below` too")

    def wording(self, board: Board) -> str:
        words = self.sentence.replace("do not repeat", "may repeat") if self.repeats else self.sentence
        signs = "\nA cage's sum is more than a number after >, and less than a number after <."
        return words + signs * self.bounded

    def undrawn(self, board: Board) -> dict[str, object]:
        return super().undrawn(board) | {"repeats": self.repeats}

    def claim(self, board: Board) -> BoolExpr:
        found = total(map(board.value, self.cells))
        unrepeated = TRUE if self.repeats else board.no_repeats(self.cells)
        exact = TRUE if self.sum is None else sums_to(board, found, self.sum, partial=self.open)
        least = -inf if self.above is None else self.above + 1
        most = inf if self.below is None else self.below - 1
        return both(unrepeated, exact, between(found, least, most))

    def _unlabelled(self) -> "Cage":
        return replace(self, sum=None, above=None, below=None)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        """Of a cage that goes on under fog, a number that bounds nothing is left out, so no step cites it."""
        if not self.open:
            return super().constraints(board)
        known = self._unlabelled() if board.has_negatives else replace(self, above=None)
        return OverCells.constraints(known, board)

    def _wanted(self) -> str:
        figures = {"at most " * self.open: self.sum, "more than ": self.above, "less than ": self.below}
        return " and ".join(f"{words}{number}" for words, number in figures.items() if number is not None)

    def demand(self) -> str:
        if not self.label:
            return f"{self} {'asks nothing' if self.repeats else 'repeats no digit'}"
        unrepeated = " without a repeat" * (not self.repeats)
        return f"the cage at {min(self.cells)} sums to {self._wanted()}{unrepeated}"

    def fault(self, board: Board, state: State) -> Fault:
        repeated = None if self.repeats else repeat(board, state, self.cells, str(self))
        found = figure(state, total(map(board.value, self.cells)))
        if self.open:
            return repeated or (self.cells, f"what shows of {self} already sums to {found}")
        return repeated or (
            self.cells,
            f"the cage at {min(self.cells)} sums to {found}, not {self._wanted()}",
        )

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.cage(self.cells, self.label)

    def in_sight(self, board: Board, clear: Set[Cell]) -> Iterator[Rule]:
        """Only the piece in which the labelled cell is clear has the total."""
        if clear >= set(self.cells):
            yield replace(self, cells=tuple(sorted(self.cells)))
            return
        label = min(self.cells)
        for cells in pieces(board.grid, self.cells, clear):
            yield replace(
                self if label in clear and label in cells else self._unlabelled(), cells=cells, open=True
            )


class LittleKiller(Summed, OverCells):
    name = "little-killer"
    sentence = (
        "A number with an arrow outside the grid is the sum of the digits along that diagonal, which may "
        "repeat."
    )
    example = "{cells: r1c3 r2c2 r3c1, sum: 15}"
    placement = DIAGONAL
    noun = "diagonal"
    usual_voids = "zero"
    when_skipping = Cage.when_skipping
    under_fog = ALWAYS

    cells: tuple[Cell, ...] = argument(Cells(note="the whole diagonal, from the clue"))

    def __str__(self) -> str:
        return f"the diagonal sum {self.sum} from {self.cells[0]}"

    def warnings(self) -> Iterator[str]:
        if len(self.cells) > 1 and not is_diagonal(self.cells):
            yield f"The cells of {self} do not run along one diagonal; only those listed are summed."

    def claim(self, board: Board) -> BoolExpr:
        return equal(total(map(board.value, self.cells)), self.sum)

    def demand(self) -> str:
        return f"the diagonal from {self.cells[0]} sums to {self.sum}"

    def fault(self, board: Board, state: State) -> Fault:
        found = figure(state, total(map(board.value, self.cells)))
        return self.cells, f"the diagonal from {self.cells[0]} sums to {found}, not {self.sum}"

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.diagonal_clue(board.grid, self.cells, str(self.sum))

    def in_sight(self, board: Board, clear: Set[Cell]) -> Iterable[Rule]:
        return (self,)
