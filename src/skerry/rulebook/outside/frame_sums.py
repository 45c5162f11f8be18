"""The clues of a frame sudoku."""

from skerry.geometry import Cell, Grid
from skerry.logic import BoolExpr, total
from skerry.model import Board
from skerry.model.figures import matches
from skerry.model.statements import Statement
from skerry.rulebook.clues import ReadsVoids
from skerry.rulebook.outside.clue import BESIDE, OutsideSum


class FrameSum(ReadsVoids, OutsideSum):
    """Three cells whatever the boxes are, or the whole line if it is shorter."""

    name = "frame-sum"
    sentence = "A number outside the grid is the sum of the first three cells from that edge."
    noun = "frame sum"
    usual_voids = "zero"
    when_skipping = "A void takes a place and adds nothing."
    stated = (
        Statement(
            "outside", "sum & (first|nearest|closest) 3", name="frame (sum|sudoku)", also="or", words=BESIDE
        ),
    )

    def covers(self, grid: Grid) -> tuple[Cell, ...]:
        return grid.seen_from(self.at)[:3]

    def claim(self, board: Board) -> BoolExpr:
        return matches(board, total(map(board.value, self.covers(board.grid))), self.sum)

    def demand(self) -> str:
        return f"the first three cells from {self.edge} sum to {self.sum}"
