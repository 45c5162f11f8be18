"""Reading f-puzzles cosmetics: marks and colours that constrain nothing."""

from collections.abc import Iterator

from skerry.drawing import freehand, marks, palette
from skerry.drawing.plane import centre
from skerry.drawing.shapes import Level, Shape, Text
from skerry.errors import located
from skerry.formats.builder import Builder
from skerry.formats.fpuzzles.clues import READERS
from skerry.formats.fpuzzles.names import read_cell, read_cells
from skerry.formats.loose_json import Fields, items, real, records, text
from skerry.geometry import Cell

KEYS = ("line", "rectangle", "circle", "text", "cage")


def read(top: Fields, builder: Builder) -> None:
    """A userscript draws a twin of each of its clues, which is skipped if the clue itself is there."""
    clued = {cell for key in READERS for entry in records(top.get(key) or None) for cell in _cells(entry)}
    for key in KEYS:
        with located(about=key):
            for entry in records(top.get(key) or None):
                twin = entry.get("fromConstraint") or entry.get("isNewConstraint")
                if twin and clued.issuperset(_cells(entry)):
                    continue
                if key == "cage":
                    builder.cosmetic_cage(read_cells(entry.get("cells")), text(entry.get("value")))
                else:
                    builder.draw(_shapes(key, entry))


def read_colour(cell: Cell, entry: Fields, builder: Builder) -> None:
    """`c` is the setter's colour, and `highlight` a player's. Old links number their colours."""
    if written := entry.get("c") or next(iter(items(entry.get("cArray"))), None):
        colour = (
            palette.GREY if text(written).isdecimal() and len(text(written)) < 3 else freehand.colour(written)
        )
        if colour not in (None, palette.WHITE):
            builder.draw(marks.tint([cell], str(colour)))


def _cells(entry: Fields) -> Iterator[Cell]:
    if entry.get("cell"):
        yield read_cell(entry["cell"])
    for cells in (entry.get("cells"), *items(entry.get("lines"))):
        yield from read_cells(cells)


def _shapes(key: str, entry: Fields) -> Iterator[Shape]:
    stroke = freehand.colour(entry.get("outlineC"))
    if key == "line":
        for cells in items(entry.get("lines")):
            yield from marks.line(
                read_cells(cells), stroke or palette.GREY, real(entry.get("width"), 0.5) / 2
            )
    elif cells := read_cells(entry.get("cells")):
        middle = centre(*cells)
        if key != "text":
            yield from freehand.box(
                middle,
                real(entry.get("width"), 0.5),
                real(entry.get("height"), 0.5),
                stroke=stroke,
                fill=freehand.colour(entry.get("baseC")),
                rounded=key == "circle",
                angle=real(entry.get("angle")),
                level=Level.CLUE if len(cells) == 1 else Level.MARK,
            )
        size = (
            real(entry.get("size"), 1) / 2
            if key == "text"
            else min(0.5, 0.7 * real(entry.get("height"), 0.5))
        )
        label = freehand.turned(text(entry.get("value")), real(entry.get("angle")))
        yield Text(middle, label, size, freehand.colour(entry.get("fontC")) or palette.BLACK)
