"""The circles of Nurikabe Sweeper."""

from collections.abc import Iterable, Iterator
from functools import partial

from skerry.drawing import marks
from skerry.drawing.shapes import Shape
from skerry.geometry import Cell
from skerry.logic import (
    FALSE,
    BoolExpr,
    Constraint,
    Fault,
    ImpliedConstraint,
    IntExpr,
    State,
    all_of,
    both,
    count,
    either,
    equal,
    unlike,
)
from skerry.model import Board
from skerry.model.statements import Statement
from skerry.model.wording import entries, figure
from skerry.rulebook.marks.cell_mark import CellMark
from skerry.rulebook.shading.coasts import counting
from skerry.rulebook.shading.layer import unshaded
from skerry.rulebook.shading.shades import Shading


def coast(board: Board, cell: Cell) -> IntExpr:
    """How many of a cell's four sides and four corners lie on an island's boundary."""

    def differs(down: int, across: int) -> BoolExpr:
        near = cell.moved((down, across))
        return unlike(unshaded(board, cell), unshaded(board, near) if near in board.grid else FALSE)

    # Going round the cell keeps each corner beside the sides that imply it.
    round_the_cell = []
    for down, across in ((-1, 0), (0, 1), (1, 0), (0, -1)):
        turn = (across, -down)
        corner = either(differs(down, across), differs(*turn), differs(down + turn[0], across + turn[1]))
        round_the_cell += [differs(down, across), corner]
    return count(round_the_cell)


class EdgeSweeper(CellMark):
    name = "edge-sweeper"
    sentence = (
        "A circled digit counts how many of its cell's four sides and four corners lie on the boundary of an "
        "island. Everything outside the grid is not island, and a corner at which two islands touch counts "
        "once. A circle may be on either shade, and not all circles are given."
    )
    needs = frozenset({"shading"})
    noun = "circle"
    stated = (
        Statement(
            "circle",
            "how many & (edge|side) ... (4 )?corner & border of island",
            also="8|4|everything outside grid not island.*|circle may is on either shade.*",
            words="surround part count",
        ),
    )

    def constraints(self, board: Board) -> Iterable[Constraint]:
        cell, found = self.cell, coast(board, self.cell)

        def fault(state: State) -> Fault:
            held, counted = entries(board, state, self.cells), figure(state, found)
            if held == "?":
                return (
                    self.cells,
                    f"{self} has no digit left for its sides and corners on a coast ({counted})",
                )
            return self.cells, f"{self} holds {held}, but {counted} of its sides and corners lie on a coast"

        holds = both(board.in_box(cell), equal(found, board.value(cell)))
        text = f"{self} counts its sides and corners that lie on a coast"
        argue = partial(counting, board, cell, found, ())
        yield Constraint(self.name, (cell, *board.grid.touching(cell)), holds, text, fault, argue=argue)

    def theorems(self, board: Board) -> Iterator[ImpliedConstraint]:
        """Solvers know what a circle can count once no 2x2 round it is all of one shade."""
        stated = (constraint for rule in board.find(Shading) for constraint in board.stated[rule])
        if blocks := [constraint for constraint in stated if self.cell in constraint.cells]:
            premises = (*board.stated[self], *blocks)
            text = f"{premises[0].text}, with no 2x2 round it that the rules forbid"
            argue = partial(counting, board, self.cell, coast(board, self.cell), blocks)
            yield ImpliedConstraint(all_of(premise.holds for premise in premises), premises, text, argue)

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.circle(self.cell)
