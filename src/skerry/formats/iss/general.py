"""ISS's rules for the whole grid."""

from collections.abc import Iterator

from skerry.formats.iss.items import Item, needs, reads
from skerry.formats.iss.sheet import Sheet, box_shape
from skerry.formats.iss.syntax import Token
from skerry.grid import named

_PLAIN = {"AntiKnight": "anti-knight", "AntiKing": "anti-king", "AntiConsecutive": "non-consecutive"}


@reads(*_PLAIN)
def _plain(token: Token, sheet: Sheet) -> Iterator[Item]:
    yield _PLAIN[token.type], {}


@reads("SearchPriority")
def _no_rule(token: Token, sheet: Sheet) -> Iterator[Item]:
    return iter(())


def _needs_square(sheet: Sheet) -> None:
    needs(sheet.grid.height == sheet.grid.width, "a square grid")


@reads("Diagonal")
def _diagonal(token: Token, sheet: Sheet) -> Iterator[Item]:
    _needs_square(sheet)
    needs(token.arg(0) in ("1", "+1", "-1"), "the direction 1 or -1")
    rows = sheet.grid.rows if token.arg(0) == "-1" else sheet.grid.rows[::-1]
    yield "distinct", {"cells": named(row[place] for place, row in enumerate(rows))}


@reads("Windoku")
def _windoku(token: Token, sheet: Sheet) -> Iterator[Item]:
    _needs_square(sheet)
    grid = sheet.grid
    if box := box_shape(grid, sheet.region_size or len(sheet.digits)):
        for block in grid.blocks(box.height, box.width):
            top, left = block[0]
            spaced = (top - 2) % (box.height + 1) == 0 and (left - 2) % (box.width + 1) == 0
            if spaced and block[-1].row < grid.height and block[-1].column < grid.width:
                yield "distinct", {"cells": named(block)}


@reads("DisjointSets")
def _disjoint_sets(token: Token, sheet: Sheet) -> Iterator[Item]:
    """They go by the places of the usual boxes, even where the puzzle has none."""
    _needs_square(sheet)
    if box := box_shape(sheet.grid, sheet.region_size or sheet.grid.width):
        for cells in zip(*sheet.grid.tiles(box.height, box.width), strict=True):
            yield "distinct", {"cells": named(cells)}
