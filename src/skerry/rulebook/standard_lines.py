"""The field's usual coloured lines."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from skerry.drawing import marks, palette
from skerry.drawing.shapes import Shape
from skerry.grid import Cell
from skerry.logic import (
    DISTANCE,
    FALSE,
    LARGER,
    TRUE,
    Fault,
    State,
    Truth,
    all_of,
    any_of,
    applied,
    at_most,
    both,
    choose,
    count,
    either,
    equal,
    implies,
    less,
    negate,
    number,
    total,
)
from skerry.rulebook.arguments import Number, argument
from skerry.rulebook.board import Board
from skerry.rulebook.lines import Line
from skerry.rulebook.segments import cut
from skerry.rulebook.wording import entries


@dataclass(frozen=True)
class Whisper(Line):
    name = "whisper"
    sentence = "Neighbours on a green line differ by at least 5."
    noun = "whisper"

    gap: int = argument(Number(), 5)

    def _paint(self) -> tuple[str, str]:
        return {5: ("green", palette.GREEN), 4: ("orange", palette.ORANGE)}.get(
            self.gap, ("yellow", palette.YELLOW)
        )

    def words(self, board: Board) -> str:
        colour = self._paint()[0]
        line = (
            f"a yellow line marked {self.gap}"
            if colour == "yellow"
            else f"a{'n' * (colour == 'orange')} {colour} line"
        )
        return (
            super().words(board).replace("at least 5", f"at least {self.gap}").replace("a green line", line)
        )

    def _steps(self, board: Board) -> dict[tuple[Cell, Cell, Truth], Truth]:
        return {
            (a, b, read): implies(read, at_most(self.gap, applied(DISTANCE, board.digit(a), board.digit(b))))
            for a, b, read in self.successive(board, self.cells)
        }

    def claim(self, board: Board) -> Truth:
        return all_of(self._steps(board).values())

    def demand(self) -> str:
        return f"neighbours on {self} differ by at least {self.gap}"

    def fault(self, board: Board, state: State) -> Fault:
        for (a, b, _), holds in self._steps(board).items():
            if state.truth(holds) is False:
                return (a, b), f"{self.demand()}, but {a} and {b} hold {entries(board, state, (a, b))}"
        return super().fault(board, state)

    def shapes(self, board: Board) -> Iterable[Shape]:
        colour, paint = self._paint()
        label = marks.corner_label(self.cells[self.open_start], str(self.gap)) if colour == "yellow" else []
        return marks.line(self.cells, paint) + label


@dataclass(frozen=True)
class Renban(Line):
    """A cell that the line passes twice counts once."""

    name = "renban"
    sentence = "The digits on a purple line form one unbroken run without repeats, in any order."
    noun = "renban"
    colour = palette.PURPLE

    def claim(self, board: Board) -> Truth:
        cells = list(dict.fromkeys(self.cells))
        if not self.whole:
            return board.no_repeats(cells)
        values = range(0 if board.has_voids else board.digits[0], board.digits[-1] + 1)
        held = {value: any_of(self.holders(board, value)) for value in values}
        gapless = []
        for low, high in combinations(values, 2):
            joined = both(held[low + 1], held[high - 1]) if high - low < len(cells) else FALSE
            gapless.append(implies(both(held[low], held[high]), TRUE if high - low == 1 else joined))
        return both(board.no_repeats(cells), *gapless)

    def demand(self) -> str:
        return f"{self} holds a run of different digits"


@dataclass(frozen=True)
class Palindrome(Line):
    name = "palindrome"
    sentence = "The digits on a grey line read the same from both ends."
    noun = "palindrome"
    colour = palette.SILVER

    def claim(self, board: Board) -> Truth:
        if not self.whole:
            return TRUE
        read = [self.read(board, cell) for cell in self.cells]
        before = [count(read[:place]) for place in range(len(read))]
        after = [count(read[:place:-1]) for place in range(len(read))]
        return all_of(
            implies(
                both(read[i], read[j], mirrored),
                equal(board.digit(self.cells[i]), board.digit(self.cells[j])),
            )
            for i, j in combinations(range(len(read)), 2)
            if (mirrored := equal(before[i], after[j])) is not FALSE
        )

    def demand(self) -> str:
        return f"{self} reads the same from both ends"


@dataclass(frozen=True)
class Between(Line):
    """Under `voids: skip`, a line with a void circle says nothing."""

    name = "between"
    sentence = "The digits on a line between two circles lie strictly between the digits in the circles."
    noun = "between line"

    def claim(self, board: Board) -> Truth:
        ends, middle = (self.cells[0], self.cells[-1]), self.cells[1:-1]
        skipping = board.has_voids and self.void_reading(board) == "skip"
        if self.open_start or not middle or (self.open_end and skipping):
            return TRUE

        def rises(low: Cell, high: Cell) -> Truth:
            return less(board.digit(low), board.digit(high))

        def ordered(low: Cell, high: Cell) -> Truth:
            return all_of(implies(self.read(board, c), both(rises(low, c), rises(c, high))) for c in middle)

        if self.open_end:
            rest = self.cells[1:]
            return either(all_of(rises(ends[0], c) for c in rest), all_of(rises(c, ends[0]) for c in rest))
        return implies(
            both(*(self.read(board, end) for end in ends)), either(ordered(*ends), ordered(*ends[::-1]))
        )

    def demand(self) -> str:
        return f"{self} lies strictly between its circles"

    def shapes(self, board: Board) -> Iterable[Shape]:
        ends = [self.cells[0]] * (not self.open_start) + [self.cells[-1]] * (not self.open_end)
        circles = [shape for end in ends for shape in marks.circle(end, fill=palette.WHITE)]
        return marks.line(self.cells, palette.SILVER, 0.07) + circles


@dataclass(frozen=True)
class RegionSum(Line):
    """A line that comes back to a box starts a new segment there, and a void ends a segment."""

    name = "region-sum"
    sentence = "Box borders cut a blue line into segments that all have the same sum."
    needs = frozenset({"boxes"})
    noun = "region-sum line"
    colour = palette.BLUE

    def words(self, board: Board) -> str:
        voids = " All its cells lie in boxes." if self.voids == "forbid" else " A void cell ends a segment."
        return self.sentence + voids * board.has_voids

    def claim(self, board: Board) -> Truth:
        cells = self.cells
        boxed = [board.same_box(cell, cell) for cell in cells]
        sums = []
        for starts, members in cut(boxed, lambda a, b: board.same_box(cells[a], cells[b])):
            into_fog = [
                t
                for t, at in members
                if (at == 0 and self.open_start) or (at == len(cells) - 1 and self.open_end)
            ]
            seen = total(choose(there, board.digit(cells[place])) for there, place in members)
            sums.append((starts, negate(any_of(into_fog)), seen))
        certain = [seen for starts, ends, seen in sums if starts is TRUE and ends is TRUE]
        common = min(certain, key=lambda seen: seen.high, default=number(0))
        for starts, _, seen in () if certain else sums:
            common = applied(LARGER, common, choose(starts, seen))
        return all_of(
            implies(starts, both(implies(ends, equal(seen, common)), either(ends, at_most(seen, common))))
            for starts, ends, seen in sums
        )

    def demand(self) -> str:
        return f"{self} has the same sum in each box"
