"""The rules that an `scl` puzzle states as data: rows, columns, regions and cages.

Its prose may give any of them another meaning, so each is taken only if the link's own digits bear it out.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from skerry.drawing import marks
from skerry.drawing.shapes import Shape
from skerry.formats.region_maps import MAX_REGIONS, lettered
from skerry.geometry import Cell, Grid
from skerry.model import Rule
from skerry.rulebook.cages.killer import Cage
from skerry.rulebook.houses.sudoku import Latin, Regions, Sudoku

Group = tuple[Cell, ...]


class Outline(NamedTuple):
    """A cage as the link has it."""

    cells: Group
    label: str
    unique: bool | None
    hidden: bool


@dataclass(frozen=True)
class Known:
    """The digits of the givens and the solution."""

    grid: Grid
    digits: range
    entries: Mapping[Cell, int]

    def distinct(self, groups: Iterable[Group]) -> bool:
        """Whether it may be a rule that no digit repeats in these."""
        for group in groups:
            held = [self.entries[cell] for cell in group if cell in self.entries]
            if len(group) > len(self.digits) or len(held) > len(set(held)):
                return False
        return True

    def sums_to(self, cells: Group, total: int) -> bool:
        held = [self.entries[cell] for cell in cells if cell in self.entries]
        rest = len(cells) - len(held)
        return rest * self.digits[0] <= total - sum(held) <= rest * self.digits[-1]


def house_rules(known: Known, regions: Sequence[Group], lines: bool) -> tuple[list[Rule], list[Shape]]:
    """The rules of rows, columns and regions, and the outlines of regions that are no rule."""
    grid = known.grid
    rules: list[Rule] = [Latin()] if lines and known.distinct((*grid.rows, *grid.columns)) else []
    if not regions:
        return rules, []
    overlapping = len({cell for group in regions for cell in group}) < sum(map(len, regions))
    if overlapping or len(regions) > MAX_REGIONS or not known.distinct(regions):
        return rules, [shape for group in regions for shape in marks.outline(group)]
    if rules and (sudoku := as_sudoku(grid, regions)):
        return [sudoku], []
    return [*rules, Regions(lettered(grid, regions))], []


def as_sudoku(grid: Grid, regions: Sequence[Group]) -> Sudoku | None:
    """The rule whose boxes these regions are, if they are equal rectangles that tile the grid."""
    first, last = min(regions[0]), max(regions[0])
    box = Grid(last.row - first.row + 1, abs(last.column - first.column) + 1)
    tiles = grid.tiles(box.height, box.width)
    if sorted(tuple(sorted(group)) for group in regions) != tiles or sum(map(len, tiles)) < len(grid.cells):
        return None
    size = max(grid.height, grid.width)
    usual = min(box.height, box.width) > 1 and len(box.cells) == size and Sudoku().box_shape(grid) == box
    return Sudoku() if usual else Sudoku(box)


def cage_rules(known: Known, outlines: Sequence[Outline]) -> tuple[list[Rule], list[Shape]]:
    """Killer cages, and the outlines of the others. If one is no killer cage, none is taken for one."""
    unseen = [each.cells for each in outlines if each.hidden and each.unique]
    rules: list[Rule] = [Cage(cells=cells) for cells in unseen if known.distinct([cells])]
    shown = [each for each in outlines if not each.hidden]
    killers = {each: cage for each in shown if (cage := _killer(each))}
    if not all(_fits(known, cage) for cage in killers.values()):
        killers = {}
    drawn = [shape for each in shown if each not in killers for shape in marks.cage(each.cells, each.label)]
    return [*rules, *killers.values()], drawn


def _killer(outline: Outline) -> Cage | None:
    repeats = outline.unique is False
    if re.fullmatch(r"\d{1,5}", outline.label, re.ASCII):
        return Cage(cells=outline.cells, sum=int(outline.label), repeats=repeats)
    return None if outline.label or repeats or len(outline.cells) < 2 else Cage(cells=outline.cells)


def _fits(known: Known, cage: Cage) -> bool:
    unrepeated = cage.repeats or known.distinct([cage.cells])
    return unrepeated and (cage.sum is None or known.sums_to(cage.cells, cage.sum))
