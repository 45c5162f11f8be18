"""Equal digits that may not be a chess move apart."""

from collections.abc import Iterator
from typing import ClassVar

from skerry.geometry import Step
from skerry.logic import Constraint
from skerry.model import Board, Rule
from skerry.model.statements import Statement
from skerry.model.wording import reading


def _apart(piece: str) -> Statement:
    return Statement(
        "",
        f"{piece} & <equal>|same digit ... not|not (repeat|appear)|not ... same",
        name=f"anti{piece}|{piece} (move )?(constraint|rule)",
        also="one cell in each direction|or",
        words="move apart away join each other another distance same located positioned share exactly see",
    )


class AntiKing(Rule):
    name = "anti-king"
    sentence = "Equal digits are never a king's move apart."
    is_clue = False
    stated: ClassVar[tuple[Statement, ...]] = (
        _apart("king"),
        Statement(
            "",
            "(touch|adjacent) & diagonal|corner & <equal>|same digit not touch",
            also="or",
            words="same each other even orthogonal",
        ),
    )
    piece: ClassVar[str] = "king"
    moves: ClassVar[tuple[Step, ...]] = ((0, 1), (1, -1), (1, 0), (1, 1))

    def constraints(self, board: Board) -> Iterator[Constraint]:
        for pair in board.grid.pairs(self.moves):
            text = f"{pair[0]} and {pair[1]}, a {self.piece}'s move apart, differ"
            fault = reading(board, pair, f"cells a {self.piece}'s move apart must differ")
            yield Constraint(self.name, pair, board.no_repeats(pair), text, fault)


class AntiKnight(AntiKing):
    name = "anti-knight"
    sentence = "Equal digits are never a knight's move apart."
    piece = "knight"
    moves = ((1, -2), (1, 2), (2, -1), (2, 1))
    stated = (_apart("knight"),)
