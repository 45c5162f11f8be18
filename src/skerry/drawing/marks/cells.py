"""Marks within one cell."""

import math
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


def slopes(cell: Cell, neighbours: Iterable[Cell], *, outwards: bool) -> list[Shape]:
    """Inequality signs inside a cell's rim, which point at the lower side."""
    middle, shapes = centre(cell), list[Shape]()
    for near in neighbours:
        tail, tip = (towards(middle, centre(near), far) for far in ((0, 0.46) if outwards else (1, 0.37)))
        shapes.append(Path(chevron(tail, tip, 0.13), palette.INK, 0.025))
    return shapes


def shade(cell: Cell, shaded: bool, *, inset: float = 0) -> list[Shape]:
    """Ocean with a wave, or island with a dot, so that colour is never the only sign."""
    ground = _ground(cell, palette.OCEAN if shaded else palette.ISLAND, inset)
    sign = shifted(centre(cell), 0.36 - inset, 0.4 - inset)
    if not shaded:
        return [ground, Circle(shifted(sign, 0.02, -0.02), 0.035, fill=palette.SHRUB, level=Level.GROUND)]
    wave = tuple(shifted(sign, i / 72, 0.022 * math.sin(i * math.pi / 6)) for i in range(-6, 7))
    return [ground, Path(wave, palette.WAVE, 0.02, level=Level.GROUND)]


def void(cell: Cell, *, inset: float = 0) -> list[Shape]:
    """A grey cell. An `inset` leaves a rim for the void's shade."""
    return [_ground(cell, palette.VOID, inset)]


def in_box(cell: Cell) -> list[Shape]:
    """Brackets in the corners of a cell that lies in a box, as if waiting for its digit."""
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    bracket = ((0.27, 0.41), (0.41, 0.41), (0.41, 0.27))
    return [
        Path(tuple(shifted(centre(cell), across * x, down * y) for x, y in bracket), palette.INK, 0.025)
        for across, down in corners
    ]


def void_number(cell: Cell, number: int, *, given: bool = True) -> list[Shape]:
    """Smaller and bolder than a digit, which it may equal."""
    colour = palette.BLACK if given else palette.VOID_NUMBER
    size = fitted(str(number), 0.4, 0.66)
    return [Text(centre(cell), str(number), size, colour, bold=True, level=Level.ENTRY)]


def digit(cell: Cell, value: int, *, given: bool) -> list[Shape]:
    """A given is bold as well as black, to tell it from an entry in greyscale."""
    colour = palette.BLACK if given else palette.ENTRY
    size = fitted(str(value), 0.64, 0.62)
    return [Text(centre(cell), str(value), size, colour, bold=given, level=Level.ENTRY)]


def _ground(cell: Cell, colour: str, inset: float) -> Path:
    side = 1 - 2 * inset
    return Path(rectangle(centre(cell), side, side), fill=colour, closed=True, level=Level.GROUND)
