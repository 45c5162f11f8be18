"""The shapes of a picture as JSON, for the page to paint just what `skerry draw` does."""

from collections.abc import Iterable
from typing import Any

from skerry.drawing.fonts import MIDLINE
from skerry.drawing.page import laid_out
from skerry.drawing.picture import Picture
from skerry.drawing.shapes import DASHES, Circle, Point, Shape, Text


def page_json(picture: Picture) -> dict[str, Any]:
    page = laid_out(picture, caption=False)
    return {
        "rows": picture.grid.height,
        "columns": picture.grid.width,
        "holes": [str(cell) for cell in sorted(picture.grid.holes)],
        "frame": [round(length, 3) for length in (page.left, page.top, page.width, page.height)],
        "shapes": shapes_json(page.shapes),
    }


def shapes_json(shapes: Iterable[Shape]) -> list[dict[str, Any]]:
    return [shape_json(shape) for shape in shapes]


def shape_json(shape: Shape) -> dict[str, Any]:
    """Lengths are in cells. A text's `at` is on its baseline. What is false or empty is left out."""
    own: dict[str, Any]
    if isinstance(shape, Text):
        own = {"kind": "text", "at": _pair(Point(shape.at.x, shape.at.y + MIDLINE * shape.size))}
        own |= {"text": shape.text, "size": round(shape.size, 3), "fill": shape.colour}
        own |= {"anchor": shape.anchor, "bold": shape.bold}
    else:
        own = {"fill": shape.fill, "stroke": shape.stroke, "width": shape.stroke and round(shape.width, 3)}
        if isinstance(shape, Circle):
            own |= {"kind": "circle", "at": _pair(shape.centre), "radius": round(shape.radius, 3)}
        else:
            own |= {"kind": "path", "points": [_pair(point) for point in shape.points]}
            own |= {"closed": shape.closed, "dashes": shape.dashed and DASHES}
    return {"level": shape.level.name.lower()} | {key: value for key, value in own.items() if value}


def _pair(point: Point) -> list[float]:
    return [round(point.x, 3), round(point.y, 3)]
