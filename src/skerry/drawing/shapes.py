"""The few neutral shapes that every picture is made of.

Lengths are in cells. `x` runs right and `y` down from the top left corner of r1c1. Colours are `#rrggbb`.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple


class Point(NamedTuple):
    x: float
    y: float


class Level(IntEnum):
    """What lies over what."""

    GROUND = 0  # the colours of cells
    CLUE = 1  # lines, circles and cages
    FOG = 2
    GRID = 3  # cell and box borders, which fog never hides
    MARK = 4  # dots and labels that sit on borders
    ENTRY = 5  # digits and numbers


@dataclass(frozen=True)
class Path:
    """A line through points, or a polygon if `closed`."""

    points: tuple[Point, ...]
    stroke: str | None = None
    width: float = 0.03
    fill: str | None = None
    closed: bool = False
    dashed: bool = False
    level: Level = Level.CLUE


@dataclass(frozen=True)
class Circle:
    centre: Point
    radius: float
    stroke: str | None = None
    width: float = 0.03
    fill: str | None = None
    level: Level = Level.CLUE


@dataclass(frozen=True)
class Text:
    """One line of text, centred on `at` from top to bottom."""

    at: Point
    text: str
    size: float
    colour: str = "#000000"
    anchor: str = "middle"  # or "start" or "end"
    bold: bool = False
    level: Level = Level.MARK


Shape = Path | Circle | Text

ANCHORS = {"start": 0, "middle": 0.5, "end": 1}
"""How much of a text lies to the left of its point."""

DASHES = (0.075, 0.06)
"""The lengths of a dash and of the gap after it."""


def at_level(level: Level, shapes: Iterable[Shape]) -> list[Shape]:
    return [replace(shape, level=level) for shape in shapes]
