"""Marks within one cell."""

from collections.abc import Iterable

from skerry.drawing import palette
from skerry.drawing.marks.lettering import fitted
from skerry.drawing.plane import centre, chevron, rectangle, shifted, towards
from skerry.drawing.shapes import Circle, Level, Path, Shape, Text
from skerry.geometry import Cell


def circle(cell: Cell, label: str = "", *, fill: str | None = None) -> list[Shape]:
    """A ring round the digit. It is smaller than an arrow's, so that one cell can show both."""
    ring = Circle(centre(cell), 0.35 if label else 0.36, palette.INK, 0.028, fill)
    return [ring, *corner_label(cell, label, size=0.2)]


def square(cell: Cell) -> list[Shape]:
    return [Path(rectangle(centre(cell), 0.76, 0.76), palette.SLATE, 0.015, palette.GREY, closed=True)]


def disc(cell: Cell) -> list[Shape]:
    return [Circle(centre(cell), 0.42, palette.SLATE, 0.015, palette.GREY)]


def corner_label(cell: Cell, text: str, *, size: float = 0.24) -> list[Shape]:
    at = shifted(centre(cell), -0.44, -0.355)
    return [Text(at, text, fitted(text, size, 0.88), anchor="start")] if text else []


def foot_label(cell: Cell, text: str) -> list[Shape]:
    return [Text(shifted(centre(cell), 0, 0.36), text, fitted(text, 0.22, 0.88))]


def head_label(cell: Cell, text: str) -> list[Shape]:
    """A word that fits above the digit, inside a ring like an arrow's."""
    return [Text(shifted(centre(cell), 0, -0.285), text, fitted(text, 0.16, 0.38))]


def slopes(cell: Cell, neighbours: Iterable[Cell], *, outwards: bool) -> list[Shape]:
    """Inequality signs inside a cell's rim, which point at the lower side."""
    middle, shapes = centre(cell), list[Shape]()
    for near in neighbours:
        tail, tip = (towards(middle, centre(near), far) for far in ((0, 0.46) if outwards else (1, 0.37)))
        shapes.append(Path(chevron(tail, tip, 0.13), palette.INK, 0.025))
    return shapes


def digit(cell: Cell, value: int, *, given: bool) -> list[Shape]:
    """A given is bold as well as black, to tell it from an entry in greyscale."""
    colour = palette.BLACK if given else palette.ENTRY
    size = fitted(str(value), 0.64, 0.62)
    return [Text(centre(cell), str(value), size, colour, bold=given, level=Level.ENTRY)]


def ground(cell: Cell, colour: str, inset: float = 0) -> Path:
    """A coloured cell. An `inset` leaves a rim for whatever lies under it."""
    side = 1 - 2 * inset
    return Path(rectangle(centre(cell), side, side), fill=colour, closed=True, level=Level.GROUND)
