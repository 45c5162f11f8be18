"""Sandwiches and skyscrapers: clues that look along a row or column."""

from dataclasses import dataclass

from skerry import logic
from skerry.logic import (
    FALSE,
    LARGER,
    Fault,
    State,
    Truth,
    applied,
    both,
    choose,
    either,
    equal,
    less,
    unlike,
)
from skerry.rulebook.arguments import Number, argument
from skerry.rulebook.board import Board
from skerry.rulebook.outside import OutsideClue, OutsideSum
from skerry.rulebook.voids import ReadsVoids
from skerry.rulebook.wording import figure


@dataclass(frozen=True)
class Sandwich(ReadsVoids, OutsideSum):
    """In a deconstruction the line must hold both crusts."""

    name = "sandwich"
    sentence = (
        "A number outside the grid is the sum of the digits between the lowest and the highest digit in that "
        "row or column."
    )
    noun = "sandwich"

    def _filling(self, board: Board) -> tuple[Truth, logic.Number]:
        """Whether both crusts are there, and the sum between them."""
        low = high = FALSE
        terms = []
        for cell in self.covers(board.grid):
            inside = unlike(low, high)
            low, high = (
                either(low, board.has(cell, board.digits[0])),
                either(high, board.has(cell, board.digits[-1])),
            )
            terms.append(choose(both(inside, logic.negate(both(low, high))), board.digit(cell)))
        return both(low, high), logic.total(terms)

    def claim(self, board: Board) -> Truth:
        crusts, filling = self._filling(board)
        return both(crusts, equal(filling, self.sum))

    def demand(self) -> str:
        return f"the sandwich in {self.at.line_name} sums to {self.sum}"

    def fault(self, board: Board, state: State) -> Fault:
        (crusts, filling), cells = self._filling(board), self.covers(board.grid)
        if state.truth(crusts) is False:
            return (
                cells,
                f"{self.at.line_name} lacks {board.digits[0]} or {board.digits[-1]} for its sandwich",
            )
        return cells, f"the sandwich in {self.at.line_name} sums to {figure(state, filling)}, not {self.sum}"


@dataclass(frozen=True)
class Skyscraper(ReadsVoids, OutsideClue):
    name = "skyscraper"
    sentence = (
        "A number outside the grid counts the digits that are higher than all before them from that side."
    )
    example = "{at: top 4, count: 3}"
    noun = "skyscraper count"

    count: int = argument(Number())

    @property
    def figure(self) -> int:
        return self.count

    def _seen(self, board: Board) -> logic.Number:
        tallest, seen = logic.number(-1), []
        for cell in self.covers(board.grid):
            height = choose(self.read(board, cell), board.digit(cell), -1)
            seen.append(less(tallest, height))
            tallest = applied(LARGER, tallest, height)
        return logic.count(seen)

    def claim(self, board: Board) -> Truth:
        return equal(self._seen(board), self.count)

    def demand(self) -> str:
        return f"{self.count} skyscrapers are seen from {self.at}"

    def fault(self, board: Board, state: State) -> Fault:
        seen = figure(state, self._seen(board))
        return self.covers(board.grid), f"the skyscrapers seen from {self.at} number {seen}, not {self.count}"
