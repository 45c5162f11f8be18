"""The ranks of the numbers that the rows and columns spell."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from skerry.errors import InputError
from skerry.geometry import Cell, Grid, Outside
from skerry.geometry.notation import SIDES
from skerry.logic import (
    FALSE,
    BoolExpr,
    Constraint,
    all_of,
    any_of,
    at_most,
    both,
    count,
    differ,
    either,
    equal,
    implies,
    less,
)
from skerry.model import Board, Rule
from skerry.model.arguments import Flag, Parameter, argument
from skerry.model.statements import Statement
from skerry.model.wording import reading
from skerry.rulebook.houses.sudoku import Latin
from skerry.rulebook.outside.clue import BESIDE, OutsideClue
from skerry.rulebook.whole_clues import WholeClue


def _places(grid: Grid) -> list[Outside]:
    return [Outside(side, number) for side in SIDES for number in range(1, grid.width + 1)]


def _check_latin_square(board: Board) -> None:
    board.require_rectangle()
    square = board.grid.height == board.grid.width == len(board.digits) > 1
    if not square or board.has_voids or not board.find(Latin):
        raise InputError("it needs a square grid with every digit in each row and column")


def _unequal(board: Board, first: Sequence[Cell], second: Sequence[Cell]) -> BoolExpr:
    return any_of(differ(board.digit(a), board.digit(b)) for a, b in zip(first, second, strict=True))


def _lower(board: Board, first: Sequence[Cell], second: Sequence[Cell]) -> BoolExpr:
    lower = FALSE
    for a, b in zip(map(board.digit, first[::-1]), map(board.digit, second[::-1]), strict=True):
        lower = both(at_most(a, b), either(less(a, b), lower))
    return lower


class FullRank(WholeClue, OutsideClue):
    """Four lines start with each digit, one from each side, so a rank gives the first digit."""

    name = "full-rank"
    sentence = (
        "A number outside the grid is the rank, from the lowest, of the number read from there among those "
        "that all rows and columns spell from both ends."
    )
    example = "{at: left 2, rank: 11}"
    noun = "rank"
    beside_values = "The numbers are spelt by digits, whatever their values."
    stated = (
        Statement(
            "outside",
            "rank & row & column & digit digit",
            name="full rank",
            also="#|or",
            words=BESIDE + " consider read smallest largest represent",
        ),
    )

    rank: int = argument(Parameter(1))
    ties: bool = argument(Flag(), False)

    def wording(self, board: Board) -> str:
        ties = (
            "Equal numbers share the lowest of their ranks." if self.ties else "No other equals that number."
        )
        return f"{super().wording(board)} {ties}"

    def validate(self, board: Board) -> None:
        _check_latin_square(board)

    def holds(self, board: Board) -> BoolExpr:
        cells, (lower_digits, below) = self.covers(board.grid), divmod(self.rank - 1, len(SIDES))
        first = board.digits[0] + lower_digits
        others = (board.grid.seen_from(at) for at in _places(board.grid) if at.side != self.at.side)
        lines = [(board.has(line[0], first), line[1:]) for line in others]
        lower = count(both(starts, _lower(board, line, cells[1:])) for starts, line in lines)
        untied = (implies(starts, _unequal(board, line, cells[1:])) for starts, line in lines)
        return both(board.has(cells[0], first), equal(lower, below), all_of(() if self.ties else untied))

    def demand(self) -> str:
        return f"the number read from {self.edge} has the rank {self.rank}"


class NoRankTies(Rule):
    name = "no-rank-ties"
    sentence = "The numbers that the rows and columns spell, from both ends, are all different."
    is_clue = False

    def validate(self, board: Board) -> None:
        _check_latin_square(board)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        for first, second in combinations(_places(board.grid), 2):
            # The same two lines, read from their other ends, would say the same again.
            if first.side != second.side and first.side in ("left", "top"):
                lines = board.grid.seen_from(first), board.grid.seen_from(second)
                cells = tuple(dict.fromkeys(lines[0] + lines[1]))
                text = f"the numbers read from {first} and {second} differ"
                yield Constraint(self.name, cells, _unequal(board, *lines), text, reading(board, cells, text))
