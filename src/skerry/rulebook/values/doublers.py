"""Cells that count double. A subclass of `Doublers` changes their value in some other way."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from skerry.drawing import marks
from skerry.drawing.marks import play
from skerry.drawing.shapes import Shape
from skerry.errors import InputError
from skerry.geometry import Cell, listed, named
from skerry.logic import (
    BoolExpr,
    Constraint,
    Fault,
    ImpliedConstraint,
    IntExpr,
    State,
    any_of,
    at_most_one,
    both,
    choose,
    equal,
    mapped,
)
from skerry.model import Answer, Board, Fact, Rule, Tile
from skerry.model.flags import Marks
from skerry.model.layer import UNDECIDED
from skerry.model.statements import Arguments, Said, Statement
from skerry.model.wording import plural

_COLOUR = "#ffe08a"


@dataclass(frozen=True, kw_only=True)
class ChangedCells(Marks[Cell]):
    """Written as a list of cells. Once every row has its mark, all other cells have none.

    A mark clears no fog. Only the cell's digit does.
    """

    rule: "Doublers"

    @property
    def noun(self) -> str:
        return self.rule.noun

    def is_complete(self, answer: Answer) -> bool:
        return len({cell.row for cell in self.marked(answer)}) == answer.grid.height

    def word(self, value: int) -> str:
        return self.rule.adjective if value else f"not {self.rule.adjective}"

    def content(self, word: str, value: int) -> str:
        return f"a {self.rule.adjective} {word.replace(UNDECIDED, 'digit')}" if value else word

    def ground(self, place: Cell, value: int, inset: float = 0) -> list[Shape]:
        return [marks.ground(place, _COLOUR, inset)] if value else []

    def shapes(self, answer: Answer, place: Cell) -> list[Shape]:
        """A sign as well as the ground, so that colour is never all that shows it."""
        return play.badge(place, self.rule.sign, 0) if answer.known(self.name, place) else []

    def caption(self, answer: Answer) -> str:
        return f"A yellow cell marked {self.rule.sign} is a {self.noun}." if self.marked(answer) else ""

    def tile(self, answer: Answer, place: Cell, under: Tile) -> Tile:
        return under._replace(label=f"[{under.label}]") if answer.known(self.name, place) else under

    def legend(self, coloured: bool) -> list[tuple[Tile, str]]:
        return [(Tile("[n]"), self.noun)]

    def candidate_lines(self, candidates: Mapping[Cell, Sequence[int]]) -> list[str]:
        kinds = (("must", (1,)), ("may", (0, 1)))
        found = ((verb, named(c for c in self.places if candidates[c] == left)) for verb, left in kinds)
        return [f"a {self.noun} {verb} be at {cells}" for verb, cells in found if cells]


def _one_of_each_digit(said: Said) -> Iterable[Arguments]:
    """Some setters let two such cells share a row or a digit, which is another rule."""
    wanted = ("row .*column", "(different|same) digit|each digit|set of (digit )?#")
    return [{}] * all(map(said.has, wanted))


def special_cells(noun: str, changed: str) -> tuple[Statement, ...]:
    """How setters state a rule of this family. `changed` is a pattern for what such a cell is worth."""
    return (
        Statement(
            "",
            f"{noun} & row ... column ... <box>|9 ({noun}|cell ... {noun})",
            also=f"#|(each digit|{noun} cell|they|{noun}) ... (<range> )?... (exactly one {noun}"
            f"|{noun} ... once|different digit|set of digit <range>)|{noun} in each row ... column ... <box>"
            f"|not pair {noun} ... same digit|{changed}",
            words="exactly per once complete purpose count contained its times exist located determined "
            "find hidden line cage row column box",
            whole=_one_of_each_digit,
        ),
    )


class Doublers(Rule):
    """A subclass sets `name`, `sentence`, `noun`, `adjective` and `sign`, and states `changed`."""

    name = "doublers"
    sentence = (
        "Each row, column and box has one doubler, and no two doublers hold the same digit. A doubler's "
        "value is twice its digit."
    )
    is_clue = False
    provides = frozenset({"values"})
    stated = special_cells("doubler", "(value|count|worth) ... double ... (digit|value)")
    noun: ClassVar[str] = "doubler"
    adjective: ClassVar[str] = "doubled"
    sign: ClassVar[str] = "×2"
    """What a picture writes in such a cell."""

    def changed(self, digit: int) -> int:
        """The value of such a cell."""
        return 2 * digit

    def words(self, board: Board) -> str:
        placed = self.sentence if board.boxes else self.sentence.replace(", column and box", " and column")
        return f"{placed} Clues use values in place of digits, but rules against repeats use digits."

    def validate(self, board: Board) -> None:
        size = board.grid.height
        if "unknown regions" in board.features:
            raise InputError("it needs fixed boxes, so it cannot stand beside 'chaos-construction'")
        if size != board.grid.width:
            raise InputError(f"the rows and columns of a {board.grid} grid cannot each have one {self.noun}")
        if len(board.boxes) not in (0, size):
            counts = f"{plural(size, 'row')} and {plural(len(board.boxes), 'box')}"
            raise InputError(f"{counts} cannot each have one {self.noun}; there must be equally many")
        if len(board.digits) < size:
            raise InputError(f"there are too few digits for {plural(size, self.noun)} to hold different ones")

    def layers(self, board: Board) -> Iterator[ChangedCells]:
        yield ChangedCells(self.name, board.grid.cells, rule=self)

    def _at(self, board: Board, cell: Cell) -> BoolExpr:
        return equal(board.unknowns[self.name][cell], 1)

    def cell_value(self, board: Board, cell: Cell) -> IntExpr:
        return choose(self._at(board, cell), mapped(board.entry(cell), self.changed), board.digit(cell))

    def constraints(self, board: Board) -> Iterator[Constraint]:
        boxes = [box.cells for box in board.boxes]
        for kind, houses in (("row", board.grid.rows), ("column", board.grid.columns), ("box", boxes)):
            for number, cells in enumerate(houses, 1):
                yield self._one_in(board, cells, f"{kind} {number}")
        yield from (self._once(board, digit) for digit in board.digits)

    def _one_in(self, board: Board, cells: tuple[Cell, ...], house: str) -> Constraint:
        there = [self._at(board, cell) for cell in cells]

        def fault(state: State) -> Fault:
            if found := [cell for cell in cells if state.truth(self._at(board, cell))]:
                return found, f"{house} has {plural(len(found), self.noun)}, at {listed(found)}"
            return cells, f"{house} has no {self.noun}"

        holds, text = both(any_of(there), at_most_one(there)), f"{house} has one {self.noun}"
        return Constraint(self.name, cells, holds, text, fault, subject=f"the {self.noun} of {house}")

    def _holding(self, board: Board, digit: int) -> dict[Cell, BoolExpr]:
        return {cell: both(self._at(board, cell), board.has(cell, digit)) for cell in board.grid.cells}

    def _once(self, board: Board, digit: int) -> Constraint:
        holding, text = self._holding(board, digit), f"only one {digit} is {self.adjective}"

        def fault(state: State) -> Fault:
            found = [cell for cell in holding if state.truth(holding[cell])]
            return found, f"{digit} is {self.adjective} more than once, at {listed(found)}"

        subject = f"the {self.adjective} {digit}"
        return Constraint(self.name, (), at_most_one(holding.values()), text, fault, subject=subject)

    def implied_constraints(self, board: Board) -> Iterator[ImpliedConstraint]:
        """With as many digits as rows, every digit is in one such cell."""
        for digit in board.digits if len(board.digits) == board.grid.height else ():
            somewhere = any_of(self._holding(board, digit).values())
            yield ImpliedConstraint(somewhere, board.premises(self), f"some {digit} is {self.adjective}")

    def implied_entries(self, board: Board, answer: Answer) -> Iterator[Fact]:
        for layer in self.layers(board):
            yield from layer.implied(answer)
