"""Rules that give every cell a shade."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar

from skerry.grid import SHADING, Form, Layer, listed
from skerry.logic import Area, Constraint, Fault, State, all_of, connected, known_group, negate
from skerry.rulebook.board import Board
from skerry.rulebook.rule import Rule


def shade_word(board: Board, shaded: bool) -> str:
    return board.layers[SHADING].words[shaded]


def one_piece(rule: str, within: Area, subject: str) -> Constraint:
    def fault(state: State) -> Fault:
        sure = [cell for cell, belongs in within.members.items() if state.truth(belongs)]
        # The smallest piece, with all the room that it has left, is the one that was cut off.
        reach = {cell: known_group(state, within, cell) for cell in sure}
        first = min(sure, key=lambda cell: sum(map(len, reach[cell])))
        other = next(cell for cell in sure if not any(cell in part for part in reach[first]))
        return reach[first][0], f"{subject} is in pieces: {first} is cut off from {other}"

    return Constraint(rule, (), connected(within), f"{subject} is connected", fault)


def no_2x2(board: Board, rule: str, shaded: bool) -> Iterator[Constraint]:
    word, has_shade = shade_word(board, shaded), board.shaded if shaded else board.unshaded
    for block in board.grid.blocks():
        holds = negate(all_of(map(has_shade, block)))
        message = f"{listed(block)} are a 2x2 of {word}{'' if word in ('ocean', 'island') else ' cells'}"
        text = f"{listed(block)} are not all {word}"
        yield Constraint(rule, block, holds, text, lambda _, fault=(block, message): fault)  # type: ignore[misc]


@dataclass(frozen=True)
class Shading(Rule):
    name = "shading"
    sentence = "Every cell is shaded or unshaded."
    is_clue = False
    provides = frozenset({"shading"})
    shades: ClassVar[tuple[str, str]] = ("unshaded", "shaded")

    def layers(self, board: Board) -> Iterable[Layer]:
        yield Layer(SHADING, board.grid.cells, (0, 1), Form.FLAGS, words=self.shades)

    def constraints(self, board: Board) -> Iterable[Constraint]:
        return ()


@dataclass(frozen=True)
class Nurikabe(Shading):
    name = "nurikabe"
    sentence = (
        "Every cell is ocean (shaded) or island (unshaded). The ocean is orthogonally connected and fills no "
        "2x2. Each orthogonally connected group of island cells is one island; islands may touch at a corner."
    )
    shades = ("island", "ocean")

    def constraints(self, board: Board) -> Iterable[Constraint]:
        yield from no_2x2(board, self.name, shaded=True)
        yield one_piece(self.name, board.ocean, "the ocean")
