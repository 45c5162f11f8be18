"""ISS's clues outside the grid."""

from collections.abc import Iterator

from skerry.formats.iss.items import Item, needs, reads
from skerry.formats.iss.space import CellSpace
from skerry.formats.iss.syntax import Token, whole
from skerry.geometry import named

_CLUES = {
    "XSum": ("x-sum", "sum"),
    "Skyscraper": ("skyscraper", "count"),
    "HiddenSkyscraper": ("hidden-skyscraper", "digit"),
    "NumberedRoom": ("numbered-room", "digit"),
    "FullRank": ("full-rank", "rank"),
}
OUTSIDE = (*_CLUES, "Sandwich", "LittleKiller")


@reads(*_CLUES)
def _from_one_side(token: Token, space: CellSpace) -> Iterator[Item]:
    name, argument = _CLUES[token.type]
    clue = whole(token.arg(2))
    needs(clue or argument == "digit", "a clue other than 0")
    arguments: dict[str, object] = {"at": str(space.outside(*token.args[:2])), argument: clue}
    if name == "skyscraper" and 0 in space.digits:
        name = "skyscraper-with-gaps"
    if name == "full-rank":
        needs(space.grid.height == space.grid.width == len(space.digits), "a square grid with no spare digit")
        arguments["ties"] = space.ties == "any"
    yield name, arguments


@reads("Sandwich")
def _sandwich(token: Token, space: CellSpace) -> Iterator[Item]:
    """In a line that lacks some digit, the crusts are the lowest and the highest that it holds."""
    at, total = space.outside(token.arg(1)), whole(token.arg(0))
    cells = space.grid.seen_from(at)
    if len(cells) == len(space.digits):
        yield "sandwich", {"at": str(at), "sum": total}
    else:
        yield "lunchbox", {"cells": named(cells), "sum": total}


@reads("LittleKiller")
def _little_killer(token: Token, space: CellSpace) -> Iterator[Item]:
    start = space.spot(token.arg(1))
    cells = space.diagonals().get(space.cell(start), ())
    needs(cells and not start.group, "the cell of the edge at which a diagonal starts")
    yield "little-killer", {"cells": named(cells), "sum": whole(token.arg(0))}
