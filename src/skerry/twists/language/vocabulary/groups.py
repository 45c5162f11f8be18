"""Words about cells that are joined: islands and other groups."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from skerry import logic
from skerry.geometry import DIRECTIONS, Cell
from skerry.logic import FALSE, TRUE, Area, BoolExpr, Members, State
from skerry.rulebook.shading import layer as shading
from skerry.twists.language.metered import any_of, both, either, none_of
from skerry.twists.language.mistakes import Mistake
from skerry.twists.language.run import Run
from skerry.twists.language.values import Item, Items, as_truth, cell_set
from skerry.twists.language.vocabulary.cells import as_cell, members_of, need_shading
from skerry.twists.language.words import apply, word


@dataclass(frozen=True)
class Terrain:
    """Some cells and how they join. At `scale` 2 the area also has the sides and corners between them."""

    area: Area
    scale: int = 1

    def spot(self, cell: Cell) -> Cell:
        return Cell(cell.row * self.scale, cell.column * self.scale)

    def cells(self, spots: Members) -> Members:
        n = self.scale
        return {Cell(r // n, c // n): there for (r, c), there in spots.items() if r % n == c % n == 0}

    def has(self, cell: Cell) -> BoolExpr:
        return self.joins(cell, cell)

    def joins(self, source: Cell, target: Cell) -> BoolExpr:
        return logic.joined(self.area, self.spot(source), self.spot(target))

    def reached(self, run: Run, sources: Members) -> Members:
        run.spend(3 * len(self.area.args))
        return self.cells(logic.flood(self.area, {self.spot(c): there for c, there in sources.items()}))


def _links(run: Run, members: Members, joined: Any) -> Iterator[tuple[Cell, BoolExpr]]:
    for first in sorted(members):
        for second in (first.moved((0, 1)), first.moved((1, 0))):
            if (present := both(members[first], members.get(second, FALSE))) is not FALSE:
                with run.under(present):
                    linked = as_truth(apply(joined, first, second))
                yield first.moved(second), both(present, linked)


def _terrain(run: Run, members: Members, joined: Any, diagonal: Any) -> Terrain:
    if not isinstance(diagonal, bool) or (diagonal and joined is not None):
        raise Mistake("give either diagonal=True or a function as `joined`")
    run.spend(3 * len(members))
    if joined is None and not diagonal:
        return Terrain(logic.area(members))
    spots = {cell.moved(cell): there for cell, there in members.items()}
    if diagonal:
        # Each cell brings its sides and corners, so two that touch share one.
        for spot, there in list(spots.items()):
            for step in DIRECTIONS.values():
                spots[spot.moved(step)] = either(spots.get(spot.moved(step), FALSE), there)
    else:
        spots.update(_links(run, members, joined))
    run.spend(3 * len(spots))
    return Terrain(logic.area(spots), 2)


class Group(Items):
    """The group of a cell, spelt out only if the twist goes through it."""

    unordered = True

    def __init__(self, run: Run, within: Terrain, cell: Cell, one_of_many: bool = False) -> None:
        self.run, self.within, self.cell, self.one_of_many = run, within, cell, one_of_many

    @cached_property
    def items(self) -> list[Item]:  # type: ignore[override]
        return cell_set(self.within.reached(self.run, {self.cell: TRUE})).items

    def holds_cell(self, cell: Cell) -> BoolExpr:
        # Being joined is mutual. When all groups are asked about one cell, one flood from it serves them all.
        source, target = (cell, self.cell) if self.one_of_many else (self.cell, cell)
        self.run.spend(6)
        return self.within.joins(source, target)

    def same_as(self, other: Items) -> BoolExpr | None:
        if not isinstance(other, Group) or other.within != self.within:
            return None
        return either(self.holds_cell(other.cell), none_of(map(self.within.has, (self.cell, other.cell))))


class Groups(Items):
    """Each group of some cells, listed at its first cell."""

    unordered = False

    def __init__(self, run: Run, within: Terrain) -> None:
        self.run, self.within = run, within

    @cached_property
    def with_repeats(self) -> Items:
        self.run.spend(3 * len(self.within.area.args))
        members = self.within.cells(self.within.area.members)
        return Items((there, Group(self.run, self.within, cell, True)) for cell, there in members.items())

    @cached_property
    def items(self) -> list[Item]:  # type: ignore[override]
        found = []
        for there, group in self.with_repeats.items:
            first = both(there, none_of(member for member, cell in group.items if cell < group.cell))
            found.append((first, Group(self.run, self.within, group.cell)))
        return Items(found).items


@word()
def island(run: Run, cell: Any) -> Items:
    """The cells of its island; none if it is shaded."""
    need_shading(run)
    return Group(run, Terrain(shading.land(run.board)), as_cell(cell))


@word()
def islands(run: Run) -> Items:
    """Each island, as its cells."""
    need_shading(run)
    return Groups(run, Terrain(shading.land(run.board)))


@word()
def group(run: Run, cell: Any, within: Any = None, *, joined: Any = None, diagonal: Any = False) -> Items:
    """The cells joined to it side by side through its own shade, or through the cells `within`.

    Given several cells, it is all that are joined to one of them.
    """
    if within is None:
        need_shading(run)
    kinds = (
        [shading.land(run.board).members, shading.ocean(run.board).members]
        if within is None
        else [members_of(run, within)]
    )
    terrains = [_terrain(run, members, joined, diagonal) for members in kinds]
    if isinstance(cell, Cell) and len(terrains) == 1:
        return Group(run, terrains[0], cell)
    floods = [each.reached(run, members_of(run, cell)) for each in terrains]
    return cell_set({c: any_of(each.get(c, FALSE) for each in floods) for c in set[Cell]().union(*floods)})


@word()
def groups(run: Run, cells: Any, *, joined: Any = None, diagonal: Any = False) -> Items:
    """Each largest group of these cells that is joined side by side."""
    return Groups(run, _terrain(run, members_of(run, cells), joined, diagonal))


@word()
def connected(run: Run, cells: Any, *, joined: Any = None, diagonal: Any = False) -> BoolExpr:
    """Whether these cells are joined side by side into one group, or are none."""
    area = _terrain(run, members_of(run, cells), joined, diagonal).area
    claim = logic.connected(area)
    return logic.truth(bool(State({}).truth(claim))) if all(there is TRUE for there in area.args) else claim
