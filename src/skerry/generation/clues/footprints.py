"""The room that a clue takes in the picture, so that added clues do not hide each other."""

from collections.abc import Hashable, Iterator
from itertools import pairwise

from skerry.geometry import Cell, Grid
from skerry.logic import BoolExpr, conjuncts
from skerry.logic.nodes import Among
from skerry.model import Rule
from skerry.model.arguments import declared
from skerry.twists.looks import look_of
from skerry.twists.twist import TwistClue

Spot = tuple[str, Hashable]
"""Something in the picture that only one clue can have."""


def is_outright(claim: BoolExpr) -> bool:
    """Whether it just says what some entries are, as a given does."""
    return all(isinstance(part, Among) for part in conjuncts(claim))


def footprint(clue: Rule, claim: BoolExpr, grid: Grid) -> Iterator[Spot]:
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
        # A mark may be about far more cells than it stands in.
        cells = getattr(clue, "cells", cells)
        for cell in cells if look in ("circle", "square") else cells[:1]:
            yield "cell", cell
            # A given entry can be read together with a mark.
            if not is_outright(claim):
                yield "mark", cell


def _look(clue: Rule, grid: Grid) -> str:
    if isinstance(clue, TwistClue):
        return look_of(grid, clue.clue, clue.twist.draw, clue.twist.label)
    if clue.placement:
        return clue.placement.look
    cells = declared(type(clue)).get("cells")
    return "" if cells is None else "line" if getattr(cells.kind, "path", False) else "cage"
