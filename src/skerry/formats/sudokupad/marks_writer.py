"""Our shapes as the lines, arrows, underlays and overlays of an `scl` puzzle."""

import math
from collections import defaultdict
from collections.abc import Sequence, Set
from itertools import pairwise
from typing import Any

from skerry.drawing import palette
from skerry.drawing.plane import towards
from skerry.drawing.shapes import DASHES, Circle, Level, Path, Point, Shape, Text
from skerry.formats.sudokupad.values import PIXELS

Written = dict[str, Any]

_TARGETS = {Level.GROUND: "underlay", Level.GRID: "overlay", Level.MARK: "overlay", Level.ENTRY: "overlay"}
_UNFOGGED = "cell-grids"
_THERMOMETER = "#CFCFCF"
_BULB = 0.3


def written(shapes: Sequence[Shape], unfogged: Set[Shape]) -> dict[str, list[Written]]:
    """The marks under their keys. Those in `unfogged` go on a layer that fog does not hide."""
    heads = _heads(shapes)
    # The app paints all lines before any circle, so a thermometer's rim would cross its own bulb.
    skipped = {*heads.values(), *(s for s in shapes if not isinstance(s, Text) and _is_rim(s))}
    found: dict[str, list[Written]] = defaultdict(list)
    for shape in sorted(shapes, key=lambda shape: shape.level):
        target = {"target": _UNFOGGED} if shape in unfogged and shape.level >= Level.CLUE else {}
        if shape in skipped:
            continue
        if isinstance(shape, Text):
            found["overlays"].append(_text(shape))
        elif isinstance(shape, Circle):
            if shape.level > Level.CLUE:
                found["overlays"].append(_circle(shape) | target)
            elif shape.fill in (None, palette.WHITE):
                # Above the lines, but below a cage's total.
                found["overlays"].append(_circle(shape) | (target or {"target": "arrows"}))
            else:
                found["underlays"].append(_circle(shape))
        elif shape in heads:
            found["arrows"].append(_arrow(shape, heads[shape]) | target)
        else:
            found["lines"].append(_line(shape) | target)
    return dict(found)


def _is_rim(shape: Path | Circle) -> bool:
    return palette.RIM in (shape.stroke, shape.fill)


def _heads(shapes: Sequence[Shape]) -> dict[Shape, Path]:
    """The arrowhead of each line that has one, which is drawn just before or after it."""
    heads: dict[Shape, Path] = {}
    for pair in pairwise(shapes):
        for shaft, head in (pair, pair[::-1]):
            if (
                isinstance(shaft, Path)
                and isinstance(head, Path)
                and len(head.points) == 3
                and len(shaft.points) > 1
                and head.points[1] == shaft.points[-1] != shaft.points[-2]
                and math.dist(*head.points[:2]) < 0.45
                and (head.stroke, head.closed, shaft.closed) == (shaft.stroke, False, False)
                and head not in heads.values()
            ):
                heads.setdefault(shaft, head)
    return heads


def _at(point: Point) -> list[float]:
    return [_short(point.y), _short(point.x)]


def _short(value: float, places: int = 3) -> float:
    rounded = round(value, places)
    return int(rounded) if rounded == int(rounded) else rounded


def _pixels(length: float) -> float:
    return _short(length * PIXELS, 1)


def _paint(colour: str | None) -> str:
    """A colour that states its opacity, since the app halves that of any other."""
    if colour is None:
        return "none"
    return {palette.GLASS: _THERMOMETER, palette.WHITE: "#FFFFFF", palette.BLACK: colour}.get(
        colour, f"{colour}ff"
    )


def _line(path: Path) -> Written:
    points = path.points + path.points[:1] * (path.closed or len(path.points) == 1)
    line = {
        "wayPoints": list(map(_at, points)),
        "color": _paint(path.stroke),
        "thickness": _pixels(path.width),
    }
    extras = {
        "fill": path.fill and _paint(path.fill),
        "stroke-dasharray": path.dashed and " ".join(str(_pixels(length)) for length in DASHES),
        "target": _TARGETS.get(path.level),
    }
    return line | {key: value for key, value in extras.items() if value}


def _arrow(shaft: Path, head: Path) -> Written:
    *rest, before, tip = shaft.points
    if math.dist(before, tip) > 0.3 and shaft.width > 0.04:
        # Fog blurs the rim of a clear cell, where a head that stops short of the digit would be lost.
        tip = towards(tip, before, -0.14)
    points = list(map(_at, (*rest, before, tip)))
    return _line(shaft) | {"wayPoints": points, "headLength": _short(1.2 * math.dist(*head.points[:2]), 2)}


def _circle(circle: Circle) -> Written:
    # Fog blurs the rim of a clear cell, so a large bulb would hide which way its line leaves.
    radius = min(circle.radius, _BULB) if circle.fill == palette.GLASS else circle.radius
    # The app draws a border inside the given size.
    side = _short(2 * radius + circle.width * bool(circle.stroke))
    mark: Written = {"center": _at(circle.centre), "width": side, "height": side, "rounded": True}
    if circle.fill:
        mark["backgroundColor"] = _paint(circle.fill)
    if circle.stroke:
        mark |= {"borderColor": _paint(circle.stroke), "borderSize": _pixels(circle.width)}
    return mark


def _text(text: Text) -> Written:
    # The app adds 4 to a font's size.
    mark: Written = {"center": _at(text.at), "width": 0, "height": _short(text.size), "text": text.text}
    mark["fontSize"] = _short(text.size * PIXELS - 4, 1)
    extras = {
        "color": text.colour != palette.BLACK and text.colour,
        "textAnchor": text.anchor != "middle" and text.anchor,
        "font-weight": text.bold and "bold",
    }
    return mark | {key: value for key, value in extras.items() if value}
