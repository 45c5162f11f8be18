"""Chaos construction: regions that the solver must find."""

from collections.abc import Iterator
from itertools import accumulate, combinations, pairwise

from skerry.errors import InputError
from skerry.geometry import Cell, Grid, steps_between
from skerry.logic import (
    FALSE,
    TRUE,
    BoolExpr,
    Constraint,
    ImpliedConstraint,
    Var,
    all_of,
    any_of,
    area,
    both,
    connected,
    count,
    differ,
    either,
    equal,
    implies,
    negate,
)
from skerry.model import Board, Rule
from skerry.model.arguments import Number, argument
from skerry.model.statements import Statement
from skerry.model.tags import Tagged

REGIONS = "regions"
_MAX_CELLS = 256


def together(board: Board, first: Cell, second: Cell) -> BoolExpr:
    """Two cells lie in one region."""
    region = board.unknowns[REGIONS]
    return equal(region[min(first, second)], region[max(first, second)])


class ChaosConstruction(Rule):
    """The regions are part of the solution, and a clue can read their numbers as digits."""

    name = "chaos-construction"
    sentence = (
        "Divide the grid into connected regions of one size. No digit repeats in a region. The regions are "
        "numbered from the lowest digit, in the reading order of their first cells."
    )
    example = "{size: 9}"
    is_clue = False
    provides = frozenset({"unknown regions", "boxes"})
    stated = (
        Statement(
            "",
            "divide grid into|region ... (located|determined|deduced|found) & region & join",
            name="chaos construction",
            also="#|not overlap|each cell (is part of|belong to) exactly one region",
            words="orthogonal consist size solver same",
            unless="island|shade|symmetric|galaxy",
        ),
    )

    size: int | None = argument(Number(2), None)

    def region_size(self, grid: Grid) -> int:
        return self.size or max(grid.height, grid.width)

    def words(self, board: Board) -> str:
        sized = self.sentence.replace("one size", f"{self.region_size(board.grid)} cells")
        return sized.replace("the lowest digit", str(board.digits[0]))

    def validate(self, board: Board) -> None:
        cells, size = len(board.grid.cells), self.region_size(board.grid)
        if board.has_voids or cells > _MAX_CELLS:
            raise InputError(f"it needs a grid without voids and with at most {_MAX_CELLS} cells")
        if cells % size or max(size, cells // size) > len(board.digits):
            raise InputError(f"regions of {size} cells do not suit a {board.grid} grid and these digits")

    def layers(self, board: Board) -> Iterator[Tagged]:
        regions = len(board.grid.cells) // self.region_size(board.grid)
        yield Tagged(REGIONS, board.grid.cells, tuple(board.digits[:regions]))

    def box_numbers(self, board: Board) -> dict[Cell, Var]:
        return board.unknowns[REGIONS]

    def _near(self, board: Board) -> dict[Cell, dict[Cell, BoolExpr]]:
        """For each cell, those that are near enough to share its region."""
        cells, size = board.grid.cells, self.region_size(board.grid)
        return {a: {b: together(board, a, b) for b in cells if 0 < steps_between(a, b) < size} for a in cells}

    def constraints(self, board: Board) -> Iterator[Constraint]:
        size, region, near = self.region_size(board.grid), board.unknowns[REGIONS], self._near(board)
        for cell, others in near.items():
            text = f"the region of {cell} has {size} cells"
            yield Constraint(self.name, (cell,), equal(count(others.values()), size - 1), text)
        for cell, others in near.items():
            unrepeated = all_of(
                either(negate(shared), differ(board.entry(cell), digit), differ(board.entry(other), digit))
                for other, shared in others.items()
                if other > cell
                for digit in board.digits
            )
            yield Constraint(
                self.name, (cell,), unrepeated, f"the region of {cell} does not repeat its digit"
            )
        inside = {n: {c: equal(region[c], n) for c in region} for n in board.layers[REGIONS].values}
        for number, members in inside.items():
            yield Constraint(self.name, (), connected(area(members)), f"region {number} is connected")
        for earlier, later in pairwise(inside):
            begun = accumulate(inside[earlier].values(), either, initial=FALSE)
            holds = all_of(map(implies, inside[later].values(), begun))
            yield Constraint(
                self.name, (), holds, f"region {earlier} starts before region {later}", obvious=True
            )

    def implied_constraints(self, board: Board) -> Iterator[ImpliedConstraint]:
        """Most are about pairs of cells, so that learnt clauses do not depend on the regions' numbers."""
        size, near, premises = self.region_size(board.grid), self._near(board), board.premises(self)

        def shared(first: Cell, second: Cell) -> BoolExpr:
            return TRUE if first == second else near[first].get(second, FALSE)

        for a, b in board.grid.pairs():
            sides = ((shared(a, b), shared(a, c), shared(b, c)) for c in board.grid.cells if c not in (a, b))
            chains = (implies(both(side[i - 1], side[i - 2]), side[i]) for side in sides for i in range(3))
            yield ImpliedConstraint(all_of(chains), premises)
        for cell, others in near.items():
            links = (
                implies(there, any_of(shared(cell, beside) for beside in board.grid.neighbours(other)))
                for other, there in others.items()
            )
            yield ImpliedConstraint(
                both(any_of(shared(cell, b) for b in board.grid.neighbours(cell)), *links), premises
            )
        region = board.unknowns[REGIONS]
        for number in board.layers[REGIONS].values:
            yield ImpliedConstraint(
                equal(count(equal(var, number) for var in region.values()), size), premises
            )
            for digit in board.digits if size == len(board.digits) else ():
                holders = (both(equal(region[c], number), board.has(c, digit)) for c in region)
                yield ImpliedConstraint(any_of(holders), premises)
        far = (pair for pair in combinations(region, 2) if steps_between(*pair) >= size)
        yield ImpliedConstraint(all_of(differ(region[a], region[b]) for a, b in far), premises)
