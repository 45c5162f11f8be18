"""Chaos construction: regions that the solver must find, and clues about them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate, combinations, pairwise

from skerry import logic
from skerry.drawing import marks, palette
from skerry.drawing.shapes import Shape
from skerry.errors import InputError
from skerry.grid import ORTHOGONAL, Cell, Grid, Layer, steps_between
from skerry.logic import (
    FALSE,
    TRUE,
    Constraint,
    Fault,
    Shortcut,
    State,
    Truth,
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
from skerry.rulebook.arguments import Cells, Flag, Number, argument
from skerry.rulebook.board import Board
from skerry.rulebook.rule import Rule
from skerry.rulebook.whole_clues import CellGroups, Groups, thread
from skerry.rulebook.wording import entries, figure

REGIONS = "regions"
_MAX_CELLS = 256


def together(board: Board, first: Cell, second: Cell) -> Truth:
    """Two cells lie in one region."""
    region = board.unknowns[REGIONS]
    return equal(region[min(first, second)], region[max(first, second)])


@dataclass(frozen=True)
class ChaosConstruction(Rule):
    """The regions are part of the solution, and a clue can read their numbers as digits."""

    name = "chaos-construction"
    sentence = (
        "Divide the grid into connected regions of one size. No digit repeats in a region. The regions are "
        "numbered from the lowest digit, in the reading order of their first cells."
    )
    example = "{size: 9}"
    is_clue = False
    provides = frozenset({"unknown regions"})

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

    def layers(self, board: Board) -> Iterator[Layer]:
        regions = len(board.grid.cells) // self.region_size(board.grid)
        yield Layer(REGIONS, board.grid.cells, tuple(board.digits[:regions]))

    def _near(self, board: Board) -> dict[Cell, dict[Cell, Truth]]:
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

    def shortcuts(self, board: Board) -> Iterator[Shortcut]:
        """Most say which cells go together, so that what is learnt does not depend on the numbering."""
        size, near, premises = self.region_size(board.grid), self._near(board), board.premises(self)

        def shared(first: Cell, second: Cell) -> Truth:
            return TRUE if first == second else near[first].get(second, FALSE)

        for a, b in board.grid.pairs():
            sides = ((shared(a, b), shared(a, c), shared(b, c)) for c in board.grid.cells if c not in (a, b))
            chains = (implies(both(side[i - 1], side[i - 2]), side[i]) for side in sides for i in range(3))
            yield Shortcut(all_of(chains), premises)
        for cell, others in near.items():
            links = (
                implies(there, any_of(shared(cell, beside) for beside in board.grid.neighbours(other)))
                for other, there in others.items()
            )
            yield Shortcut(
                both(any_of(shared(cell, b) for b in board.grid.neighbours(cell)), *links), premises
            )
        region = board.unknowns[REGIONS]
        for number in board.layers[REGIONS].values:
            yield Shortcut(equal(count(equal(var, number) for var in region.values()), size), premises)
            for digit in board.digits if size == len(board.digits) else ():
                holders = (both(equal(region[c], number), board.has(c, digit)) for c in region)
                yield Shortcut(any_of(holders), premises)
        far = (pair for pair in combinations(region, 2) if steps_between(*pair) >= size)
        yield Shortcut(all_of(differ(region[a], region[b]) for a, b in far), premises)


@dataclass(frozen=True)
class RegionClue(Rule):
    """A digit that counts cells of one region."""

    needs = frozenset({"unknown regions"})

    cells: tuple[Cell, ...] = argument(Cells(1, 1, note="the count"))
    others: bool = argument(Flag(), False, keyword=True)

    def counted(self, board: Board) -> logic.Number:
        """With the cell that the count starts from."""
        raise NotImplementedError

    def spelt_out(self, grid: Grid) -> bool:
        """Whether it lists cells of this grid to count, so that its digit may lie elsewhere."""
        raise NotImplementedError

    def words(self, board: Board) -> str:
        return f"{self.sentence} Its own cell {'does not count' if self.others else 'counts'}."

    def constraints(self, board: Board) -> Iterator[Constraint]:
        found, cells = logic.minus(self.counted(board), int(self.others)), self.covers(board.grid)

        def fault(state: State) -> Fault:
            return cells, f"{self} comes to {figure(state, found)}, not {entries(board, state, self.cells)}"

        yield Constraint(
            self.name, cells, equal(found, board.digit(self.cells[0])), f"{self} is its digit", fault
        )


@dataclass(frozen=True)
class ChaosArrow(RegionClue):
    name = "chaos-arrow"
    sentence = "A digit with arrows counts the cells of its region that it sees along them, up to a border."
    example = "{cells: r1c1, arms: [r1c1 r1c2 r1c3]}"

    arms: Groups = argument(CellGroups(1), ())

    def __str__(self) -> str:
        return f"the view within the region from {self.cells[0]}"

    def spelt_out(self, grid: Grid) -> bool:
        return bool(self.arms) and all(cell in grid for arm in self.arms for cell in arm)

    def _arms(self, grid: Grid) -> Groups:
        return self.arms or tuple((*self.cells, *grid.ray(self.cells[0], way)) for way in ORTHOGONAL.values())

    def covers(self, grid: Grid) -> tuple[Cell, ...]:
        return tuple(dict.fromkeys(sum(self._arms(grid), self.cells)))

    def validate(self, board: Board) -> None:
        if len({arm[0] for arm in self.arms}) > 1:
            raise InputError("its arms must start at one cell")

    def counted(self, board: Board) -> logic.Number:
        seen = [TRUE]
        for arm in self._arms(board.grid):
            seen += accumulate((together(board, arm[0], cell) for cell in arm[1:]), both)
        return count(seen)

    def shapes(self, board: Board) -> Iterator[Shape]:
        for arm in self._arms(board.grid):
            step = (arm[1].row - arm[0].row, arm[1].column - arm[0].column) if len(arm) > 1 else (0, 0)
            if max(map(abs, step)) == 1 and arm == (*self.cells, *board.grid.ray(arm[0], step)):
                yield from marks.pointers(arm[0], [step])
            elif len(arm) > 1:
                yield from thread(arm)


@dataclass(frozen=True)
class ChaosCount(RegionClue):
    name = "chaos-count"
    sentence = "A circled digit counts the cells of its region in its 3x3, or else within its outline."
    example = "r2c2"

    among: tuple[Cell, ...] = argument(Cells(note="the first gives the region; by default the 3x3"), ())

    def __str__(self) -> str:
        return f"the count of the region round {self.cells[0]}"

    def spelt_out(self, grid: Grid) -> bool:
        return bool(self.among) and all(cell in grid for cell in self.among)

    def _among(self, grid: Grid) -> tuple[Cell, ...]:
        return self.among or (*self.cells, *grid.touching(self.cells[0]))

    def covers(self, grid: Grid) -> tuple[Cell, ...]:
        return tuple(dict.fromkeys(self.cells + self._among(grid)))

    def counted(self, board: Board) -> logic.Number:
        cells = self._among(board.grid)
        return count(together(board, cells[0], cell) for cell in cells)

    def shapes(self, board: Board) -> Iterable[Shape]:
        usual = set(self._among(board.grid)) == {*self.cells, *board.grid.touching(self.cells[0])}
        return marks.circle(self.cells[0]) + ([] if usual else marks.fence(self.among, palette.TEAL))
