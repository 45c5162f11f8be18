"""Words about sets of cells that depend on the grid: groups, boxes, sight and segments."""

from functools import cached_property
from typing import Any

from skerry import logic
from skerry.grid import Cell
from skerry.logic import FALSE, TRUE, Area, Members, Truth, any_of, both, either, negate
from skerry.rulebook.segments import cut
from skerry.rulebook.twists.language import operators
from skerry.rulebook.twists.language.grid_words import as_cell, need_shading
from skerry.rulebook.twists.language.list_words import keyed
from skerry.rulebook.twists.language.positions import as_list, packed
from skerry.rulebook.twists.language.run import Run
from skerry.rulebook.twists.language.values import Either, Item, Items, Mistake, as_truth, cell_set, listing
from skerry.rulebook.twists.language.words import word


def _members(run: Run, cells: Any) -> Members:
    values = listing([cells]) if isinstance(cells, Cell) else as_list(run, cells)
    run.spend(2 * len(values.items))
    members: dict[Cell, Truth] = {}
    for there, value in values.items:
        for when, option in value.options if isinstance(value, Either) else ((TRUE, value),):
            cell = as_cell(option)
            members[cell] = either(members.get(cell, FALSE), both(there, when))
    return members


class Group(Items):
    """The group of a cell, spelt out only if the twist goes through it."""

    unordered = True

    def __init__(self, run: Run, within: Area, cell: Cell, one_of_many: bool = False) -> None:
        self.run, self.within, self.cell, self.one_of_many = run, within, cell, one_of_many

    @cached_property
    def items(self) -> list[Item]:  # type: ignore[override]
        self.run.spend(2 * len(self.within.args))
        return cell_set(logic.group_of(self.within, self.cell)).items

    def holds_cell(self, cell: Cell) -> Truth:
        # Being joined is mutual. When all groups are asked about one cell, one flood from it serves them all.
        source, target = (cell, self.cell) if self.one_of_many else (self.cell, cell)
        self.run.spend(4)
        return logic.joined(self.within, source, target)

    def same_as(self, other: Items) -> Truth | None:
        if not isinstance(other, Group) or other.within is not self.within:
            return None
        neither = logic.none_of(self.within.members.get(c, FALSE) for c in (self.cell, other.cell))
        return either(self.holds_cell(other.cell), neither)


class Groups(Items):
    """Each group of an area, listed at its first cell."""

    unordered = False

    def __init__(self, run: Run, within: Area) -> None:
        self.run, self.within = run, within

    @cached_property
    def with_repeats(self) -> Items:
        members = self.within.members
        self.run.spend(3 * len(members))
        return Items((there, Group(self.run, self.within, cell, True)) for cell, there in members.items())

    @cached_property
    def items(self) -> list[Item]:  # type: ignore[override]
        found = []
        for there, group in self.with_repeats.items:
            earlier = [member for member, cell in group.items if cell < group.cell]
            first = both(there, logic.none_of(earlier))
            found.append((first, Group(self.run, self.within, group.cell)))
        return [item for item in found if item[0] is not FALSE]


@word()
def island(run: Run, cell: Any) -> Items:
    """The cells of its island; none if it is shaded."""
    need_shading(run)
    return Group(run, run.board.land, as_cell(cell))


@word()
def islands(run: Run) -> Items:
    """Each island, as its cells."""
    need_shading(run)
    return Groups(run, run.board.land)


@word()
def group(run: Run, cell: Any, within: Any = None) -> Items:
    """The cells joined to it side by side through its own shade, or through the cells `within`.

    Given several cells, it is all that are joined to one of them.
    """
    if within is not None:
        areas = [logic.area(_members(run, within))]
    else:
        need_shading(run)
        areas = [run.board.land, run.board.ocean]
    if isinstance(cell, Cell) and len(areas) == 1:
        return Group(run, areas[0], cell)
    floods = [logic.flood(each, _members(run, cell)) for each in areas]
    run.spend(6 * len(run.board.grid.cells))
    return cell_set({c: any_of(each.get(c, FALSE) for each in floods) for c in run.board.grid.cells})


@word()
def groups(run: Run, cells: Any) -> Items:
    """Each largest group of these cells that is joined side by side."""
    return Groups(run, logic.area(_members(run, cells)))


@word()
def connected(run: Run, cells: Any) -> Truth:
    """Whether these cells are joined side by side into one group, or are none."""
    return logic.connected(logic.area(_members(run, cells)))


class BoxOf(Items):
    """The box of a cell."""

    unordered = True

    def __init__(self, run: Run, cell: Cell) -> None:
        self.run, self.cell = run, cell

    @cached_property
    def items(self) -> list[Item]:  # type: ignore[override]
        near = {cell for box in self.run.board.boxes_over[self.cell] for cell in box.cells}
        return cell_set({cell: self.holds_cell(cell) for cell in near}).items

    def holds_cell(self, cell: Cell) -> Truth:
        self.run.spend(8)
        return self.run.board.same_box(self.cell, cell)

    def same_as(self, other: Items) -> Truth | None:
        if not isinstance(other, BoxOf):
            return None
        return either(self.holds_cell(other.cell), logic.none_of(b.holds_cell(b.cell) for b in (self, other)))


def _need_boxes(run: Run) -> None:
    if "boxes" not in run.board.features:
        raise Mistake("this puzzle has no boxes; add 'sudoku', 'regions' or 'deconstruction'")


@word()
def box(run: Run, cell: Any) -> Items:
    """The cells of its box or region, in reading order; none for a void."""
    _need_boxes(run)
    return BoxOf(run, as_cell(cell))


@word()
def same_box(run: Run, first: Any, second: Any) -> Truth:
    """Whether two cells lie in one box."""
    return as_truth(box(run, first).holds_cell(as_cell(second)))


@word()
def boxes(run: Run) -> Items:
    """Each box that is placed, as its cells in reading order."""
    _need_boxes(run)
    run.spend(len(run.board.boxes) * len(run.board.digits))
    return Items((each.placed, listing(each.cells, unordered=True)) for each in run.board.boxes)


@word()
def until(run: Run, cells: Any, blocks: Any) -> Items:
    """The cells before the first one that blocks: `until(ray(c, "up"), shaded)`."""
    values, seen, clear = as_list(run, cells), [], TRUE
    for (there, value), blocking in zip(values.items, keyed(run, values, blocks), strict=True):
        run.spend(4 + len(clear.args))
        clear = both(clear, negate(both(there, as_truth(blocking))))
        seen.append((both(there, clear), value))
    return Items(seen)


@word()
def segments(run: Run, cells: Any, by: Any) -> Items:
    """A line cut wherever `by` changes: `segments(cells, shaded)`, `segments(cells, box)`.

    A cell for which `by` is `None`, or a void under `box`, lies in no segment.
    """
    line = Items(packed(run, as_list(run, cells)))
    keys = keyed(run, line, by)
    counted = [both(there, _is_something(run, key)) for (there, _), key in zip(line.items, keys, strict=True)]

    def together(first: int, second: int) -> Truth:
        run.spend(12 + second - first)
        a, b = keys[first], keys[second]
        alike = a.holds_cell(b.cell) if isinstance(a, BoxOf) and isinstance(b, BoxOf) else None
        return both(counted[first], counted[second], operators.equal(run, a, b) if alike is None else alike)

    return Items(
        (starts, Items((there, line.items[place][1]) for there, place in members))
        for starts, members in cut(counted, together)
    )


def _is_something(run: Run, key: Any) -> Truth:
    return key.holds_cell(key.cell) if isinstance(key, BoxOf) else negate(operators.equal(run, key, None))
