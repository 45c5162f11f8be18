"""Sandwich sums."""

from skerry import logic
from skerry.logic import FALSE, BoolExpr, Fault, State, both, choose, either, equal, negate, unlike
from skerry.model import Board
from skerry.model.wording import figure
from skerry.rulebook.clues import ReadsVoids
from skerry.rulebook.outside.clue import OutsideSum


class Sandwich(ReadsVoids, OutsideSum):
    """The line must hold both crusts, and a void is never one."""

    name = "sandwich"
    sentence = (
        "A number outside the grid is the sum of the digits between the lowest and the highest digit in that "
        "row or column."
    )
    noun = "sandwich sum"
    when_skipping = "A void adds nothing."
    beside_values = "Those two are found by digit, and what lies between them is summed by value."

    def wording(self, board: Board) -> str:
        crusts = f"the {board.digits[0]} and the {board.digits[-1]}"
        return super().wording(board).replace("the lowest and the highest digit", crusts)

    def void_words(self, board: Board) -> str:
        return f"The line holds both of them. {super().void_words(board)}"

    def _filling(self, board: Board) -> tuple[BoolExpr, logic.IntExpr]:
        """Whether both crusts are there, and the sum between them."""
        low = high = FALSE
        terms = []
        for cell in self.covers(board.grid):
            inside = unlike(low, high)
            low = either(low, board.has(cell, board.digits[0]))
            high = either(high, board.has(cell, board.digits[-1]))
            terms.append(choose(both(inside, negate(both(low, high))), board.value(cell)))
        return both(low, high), logic.total(terms)

    def claim(self, board: Board) -> BoolExpr:
        crusts, filling = self._filling(board)
        return both(crusts, equal(filling, self.sum))

    def demand(self) -> str:
        return f"the sandwich in {self.at.line_name} sums to {self.sum}"

    def fault(self, board: Board, state: State) -> Fault:
        (crusts, filling), cells = self._filling(board), self.covers(board.grid)
        if state.truth(crusts) is False:
            wanted = f"both {board.digits[0]} and {board.digits[-1]}"
            return cells, f"{self.at.line_name} does not hold {wanted}, so it has no sandwich"
        return cells, f"the sandwich in {self.at.line_name} sums to {figure(state, filling)}, not {self.sum}"
