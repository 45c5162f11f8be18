"""Chaos construction: regions that the solver must find, which are the puzzle's boxes."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, partial
from itertools import accumulate, pairwise
from typing import Any

from skerry.drawing import marks
from skerry.drawing.shapes import Shape
from skerry.errors import InputError
from skerry.geometry import Cell, Grid, steps_between
from skerry.logic import (
    FALSE,
    TRUE,
    BoolExpr,
    Constraint,
    Fact,
    GroupClaim,
    ImpliedConstraint,
    IntExpr,
    Members,
    Var,
    all_of,
    any_of,
    area,
    both,
    choose,
    connected,
    count,
    distinct,
    either,
    equal,
    implies,
    negate,
    number,
)
from skerry.model import Answer, Board, Layer
from skerry.model.arguments import Number, argument
from skerry.model.digits import VOID
from skerry.model.wording import saying
from skerry.rulebook.regions import wordings
from skerry.rulebook.regions.borders import REGIONS
from skerry.rulebook.regions.chaos_layers import CHAOS_BORDERS, ChaosBorders, RegionNumbers
from skerry.rulebook.regions.division import Divider, divider, regions_of
from skerry.rulebook.regions.grouping import Grouping, Listed
from skerry.rulebook.regions.pieces import about_piece, unrepeating
from skerry.rulebook.regions.region_clues import repeat_in
from skerry.stopping import check_stop

_MAX_CELLS = 256
_FLOODED_UP_TO = 10
"""In larger regions, following each cell's flood step by step takes too many clauses."""
_READS_NUMBERS = re.compile(rf"group='{REGIONS}'|\b{REGIONS}\(\w|\({REGIONS},")
"""A clue over slots of the layer, or a twist that calls it. Only then must a solver be told the numbering."""


def _same_number(numbers: Mapping[Cell, Var], first: Cell, second: Cell) -> BoolExpr:
    return equal(numbers[min(first, second)], numbers[max(first, second)])


def _within_steps(grid: Grid, start: Cell, members: Mapping[Cell, BoolExpr], steps: int) -> BoolExpr:
    """A flood reaches the members in so many steps. Without it, far ones can vouch for each other."""
    reached = {start: TRUE}
    for _ in range(steps):
        ways: dict[Cell, list[BoolExpr]] = {}
        for cell, claim in reached.items():
            for other in (cell, *grid.neighbours(cell)):
                ways.setdefault(other, []).append(claim)
        reached = {cell: both(members[cell], any_of(own)) for cell, own in ways.items() if cell in members}
    later = (cell for cell in members if cell > start)
    return all_of(implies(members[cell], reached.get(cell, FALSE)) for cell in later)


class _Claims(list[BoolExpr]):
    """Boards can share it, as they cannot a plain list, to which no weak reference can point."""

    def __init__(self, claims: Iterable[BoolExpr]) -> None:
        for claim in claims:
            check_stop()
            self.append(claim)


class NumberedRegions(Grouping):
    """Cells side by side are compared by the border between them, and others by their regions' numbers."""

    def __init__(self, plain: Grouping, numbers: Mapping[Cell, Var], cells_each: int) -> None:
        super().__init__(plain.noun, plain.area, plain.scale)
        self.numbers, self.cells_each, self.spots = numbers, cells_each, plain.area.members

    def together(self, first: Cell, second: Cell) -> BoolExpr:
        if (apart := steps_between(first, second)) == 1:
            return self.spots[first.moved(second)]
        return _same_number(self.numbers, first, second) if apart < self.cells_each else FALSE

    def size(self, cell: Cell) -> IntExpr:
        return number(self.cells_each)

    @cached_property
    def listed(self) -> Listed:
        values = self.numbers[min(self.numbers)].values
        return [(TRUE, {cell: equal(var, n) for cell, var in self.numbers.items()}) for n in values]


class ChaosConstruction(Divider):
    """The regions are part of the solution, and a clue can read their numbers as digits.

    They are numbered from the lowest digit, in the reading order of their first cells.
    """

    name = "chaos-construction"
    stated = wordings.CHAOS
    sentence = "Divide the grid into connected regions of one size. No digit repeats in a region."
    example = "{size: 9}"
    provides = frozenset({"division", "unknown regions", "boxes"})
    usual_clues = ("chaos-arrow", "chaos-count", "region-sum")
    layer_name = CHAOS_BORDERS

    size: int | None = argument(Number(2), None)

    def region_size(self, grid: Grid) -> int:
        return self.size or max(grid.height, grid.width)

    def words(self, board: Board) -> str:
        words = self.sentence.replace("one size", f"{self.region_size(board.grid)} cells")
        if board.finds_boxes and any("boxes" in rule.needs for rule in board.rules):
            words += " The regions count as boxes."
        if any(_READS_NUMBERS.search(repr(rule)) for rule in board.rules):
            order = "in the reading order of their first cells"
            return f"{words} The regions are numbered from {board.digits[0]}, {order}."
        return words

    def validate(self, board: Board) -> None:
        if not all(isinstance(rule, ChaosConstruction) for rule in board.find(Divider)):
            super().validate(board)
        cells, size = len(board.grid.cells), self.region_size(board.grid)
        if board.has_voids or cells > _MAX_CELLS:
            raise InputError(f"it needs a grid without voids and with at most {_MAX_CELLS} cells")
        if cells % size or max(size, cells // size) > len(board.digits):
            raise InputError(f"regions of {size} cells do not suit a {board.grid} grid and these digits")

    def _numbers(self, board: Board) -> RegionNumbers:
        values = tuple(board.digits[: len(board.grid.cells) // self.region_size(board.grid)])
        return RegionNumbers(REGIONS, board.grid.cells, values, borders=self.new_borders(board, ChaosBorders))

    def layers(self, board: Board) -> Iterator[Layer[Any]]:
        yield (numbers := self._numbers(board))
        yield numbers.borders

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.outline(board.grid.cells)

    def box_numbers(self, board: Board) -> dict[Cell, Var]:
        return board.unknowns[REGIONS]

    def shares_box(self, board: Board, first: Cell, second: Cell) -> BoolExpr:
        return regions_of(board).together(first, second)

    def grouping(self, board: Board) -> Grouping:
        return NumberedRegions(self.by_borders(board), board.unknowns[REGIONS], self.region_size(board.grid))

    def constraints(self, board: Board) -> Iterator[Constraint]:
        """They speak of borders, as a solver does. The search goes by what they imply of the numbers."""
        size = self.region_size(board.grid)
        yield from self.no_loose_ends(board)
        yield from self.sized_and_parted(board, size, size, lazy=True)
        yield from self._unrepeated(board)
        yield self._numbering(board)

    def _unrepeated(self, board: Board) -> Iterator[Constraint]:
        regions = self.by_borders(board)

        def claim(spots: Members) -> BoolExpr:
            cells = regions.at_cells(spots).items()
            return distinct(
                (choose(there, var, VOID) for cell, there in cells for var in board.entries(cell)), VOID
            )

        find = partial(unrepeating, board)
        entries = (var for cell in board.grid.cells for var in board.entries(cell))
        about = board.shared((self, "unrepeated"), lambda: GroupClaim(regions.area, claim, entries))
        for cell in board.grid.cells:
            # With no cell of its own, a lazy constraint serves a hint before that cell's digit is known.
            yield Constraint(
                self.name,
                (),
                about.at(regions.spot(cell)),
                f"no digit repeats in the region of {cell}",
                partial(repeat_in, board, regions, cell),
                lazy=True,
                subject=f"the region of {cell}",
                argue=about_piece(regions, cell, find),
            )

    def _numbering(self, board: Board) -> Constraint:
        numbers, values = board.unknowns[REGIONS], board.layers[REGIONS].values
        # As a number each comparison gets a literal, so a clue that equates two numbers ties their cells too.
        cuts = board.unknowns[CHAOS_BORDERS].items()
        parts = [equal(cut, choose(_same_number(numbers, *edge.cells), 0, 1)) for edge, cut in cuts]
        inside = [[equal(var, n) for var in numbers.values()] for n in values]
        for earlier, later in pairwise(inside):
            parts += map(implies, later, accumulate(earlier, either, initial=FALSE))
        text = "the regions are numbered in the reading order of their first cells"
        holds, fault = both(*parts, any_of(inside[-1])), saying((), f"it is not so that {text}")
        return Constraint(self.name, (), holds, text, fault, subject="the regions' numbers", obvious=True)

    def implied_constraints(self, board: Board) -> Iterator[ImpliedConstraint]:
        premises, first = board.premises(self), board.grid.cells[0]
        key = self, divider(board), regions_of(board).area, board.entries(first)
        for claim in board.kept(key, lambda: board.shared(key, lambda: _Claims(self._by_numbers(board)))):
            yield ImpliedConstraint(claim, premises)

    def _by_numbers(self, board: Board) -> Iterator[BoolExpr]:
        """Most are about pairs of cells, so that learnt clauses do not depend on the regions' numbers."""
        grid, numbers, size = board.grid, board.unknowns[REGIONS], self.region_size(board.grid)
        regions, lacks = regions_of(board), {}
        near: dict[Cell, Mapping[Cell, BoolExpr]] = {}
        for cell in grid.cells:
            near[cell], lacks[cell] = (
                regions.members(cell),
                [negate(board.has(cell, d)) for d in board.digits],
            )
            yield equal(count(near[cell].values()), size)
        for cell, others in near.items():
            later = ((negate(shared), other) for other, shared in others.items() if other > cell)
            yield all_of(
                either(apart, *no) for apart, o in later for no in zip(lacks[cell], lacks[o], strict=True)
            )
        for a, b in grid.pairs():
            # Of three cells, no two pairs lie together without the third pair.
            tie, cut, links = near[a][b], negate(near[a][b]), []
            for c in sorted({*near[a], *near[b]} - {a, b}):
                first, second = near[a].get(c, FALSE), near[b].get(c, FALSE)
                no_first, no_second = negate(first), negate(second)
                links += [(no_first, no_second, tie), (cut, no_second, first), (cut, no_first, second)]
            yield all_of(map(any_of, links))
        for others in near.values():
            ways_in = {
                other: [others.get(beside, FALSE) for beside in grid.neighbours(other)] for other in others
            }
            yield all_of(implies(others[other], any_of(ways)) for other, ways in ways_in.items())
        for cell, others in near.items() if size <= _FLOODED_UP_TO else ():
            yield _within_steps(grid, cell, others, size - 1)
        for _, members in regions.listed or ():
            yield both(connected(area(members)), equal(count(members.values()), size))
            for digit in board.digits if size == len(board.digits) else ():
                yield any_of(both(there, board.has(cell, digit)) for cell, there in members.items())
        for cell, others in near.items():
            yield all_of(negate(_same_number(numbers, cell, o)) for o in near if o > cell and o not in others)

    def implied_entries(self, board: Board, answer: Answer) -> Iterator[Fact]:
        numbers = self._numbers(board)
        yield from numbers.borders.between(answer[REGIONS])
        yield from numbers.numbers(answer)
