"""Where a clue may be put, and the room that it then takes in the picture."""

from collections.abc import Hashable, Iterator
from itertools import pairwise

from skerry.geometry import DIRECTIONS, ORTHOGONAL, Cell, Grid, Outside
from skerry.logic import BoolExpr, conjuncts
from skerry.logic.nodes import Among
from skerry.model import Rule
from skerry.model.arguments import declared
from skerry.model.givens import Given
from skerry.rulebook.cages.killer import Cage, LittleKiller
from skerry.rulebook.lines.line import Line
from skerry.rulebook.marks.cell_mark import CellMark
from skerry.rulebook.marks.digit_marks import Quad
from skerry.rulebook.outside.clue import OutsideClue
from skerry.rulebook.pairs.dots import Pair
from skerry.twists.looks import look_of
from skerry.twists.twist import TwistClue

Cells = tuple[Cell, ...]
Spot = tuple[str, Hashable]
"""Something in the picture that only one clue can have."""

OPPOSITE = {"left": "right", "right": "left", "top": "bottom", "bottom": "top"}
_LONGEST_LINE, _LARGEST_CAGE = 5, 4


def margin(grid: Grid) -> list[Outside]:
    lengths = {"left": grid.height, "top": grid.width, "right": grid.height, "bottom": grid.width}
    return [Outside(side, line + 1) for side, length in lengths.items() for line in range(length)]


def short_lines(grid: Grid) -> list[Cells]:
    """Lines of three to five cells with one bend at most, and no sharp one."""
    found = []
    for start in grid.cells:
        for first in DIRECTIONS.values():
            ray = (start, *grid.ray(start, first))[:_LONGEST_LINE]
            found += [ray[:length] for length in range(3, len(ray) + 1)]
            for turn in DIRECTIONS.values():
                along = first[0] * turn[0] + first[1] * turn[1]
                if turn == first or along < 0 or (along == 0 and first not in ORTHOGONAL.values()):
                    continue
                for bend in range(2, len(ray) + 1):
                    line = (*ray[:bend], *grid.ray(ray[bend - 1], turn))[:_LONGEST_LINE]
                    found += [line[:length] for length in range(bend + 1, len(line) + 1)]
    return found


def small_cages(grid: Grid) -> list[Cells]:
    found: list[Cells] = []
    last: list[Cells] = [(cell,) for cell in grid.cells]
    for _ in range(_LARGEST_CAGE - 1):
        grown = ({*cage, near} for cage in last for cell in cage for near in grid.neighbours(cell))
        last = sorted({tuple(sorted(cells)) for cells in grown if len(cells) > len(last[0])})
        found += last
    return found


def diagonals(grid: Grid) -> list[Cells]:
    """Each whole diagonal of several cells, from each of its ends."""
    steps = [step for step in DIRECTIONS.values() if all(step)]
    starts = ((c, s) for c in grid.border for s in steps if c.moved((-s[0], -s[1])) not in grid)
    return [(cell, *ray) for cell, step in starts if (ray := grid.ray(cell, step))]


def is_outright(claim: BoolExpr) -> bool:
    """Whether it just says what some entries are, as a given does."""
    return all(isinstance(part, Among) for part in conjuncts(claim))


def spots(clue: Rule, claim: BoolExpr, grid: Grid) -> Iterator[Spot]:
    cells, look = clue.covers(grid), _look(clue, grid)
    at = clue.clue.get("at") if isinstance(clue, TwistClue) else getattr(clue, "at", None)
    if not cells:
        return
    if at is not None:
        yield "outside", grid.beside(at)
    elif look == "outside" and len(cells) > 1:
        yield "outside", Cell(2 * cells[0].row - cells[1].row, 2 * cells[0].column - cells[1].column)
    elif look == "dot":
        yield "between", tuple(sorted(cells))
    elif look == "cage":
        yield from (("cage", cell) for cell in cells)
    elif look in ("line", "thermo", "arrow"):
        yield from (("line", cell) for cell in cells)
        # An end may have a bulb or a circle, and two diagonal steps may cross on a corner.
        yield from (("mark", cell) for cell in (cells[0], cells[-1]))
        for a, b in pairwise(cells):
            if a.row != b.row and a.column != b.column:
                yield "between", tuple(sorted((a, b, Cell(a.row, b.column), Cell(b.row, a.column))))
    elif look:
        for cell in cells if look in ("circle", "square") else cells[:1]:
            yield "cell", cell
            # A digit or a shade can be read together with a mark.
            if not is_outright(claim):
                yield "mark", cell


_LOOKS: dict[type[Rule], str] = {
    Given: "circle",
    CellMark: "circle",
    OutsideClue: "outside",
    LittleKiller: "outside",
    Pair: "dot",
    Quad: "dot",
    Line: "line",
    Cage: "cage",
}


def _look(clue: Rule, grid: Grid) -> str:
    if isinstance(clue, TwistClue):
        return look_of(grid, clue.clue, clue.twist.draw, clue.twist.label)
    if look := next((look for base, look in _LOOKS.items() if isinstance(clue, base)), ""):
        return look
    cells = declared(type(clue)).get("cells")
    return "" if cells is None else "line" if getattr(cells.kind, "path", False) else "cage"
