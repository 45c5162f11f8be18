"""Finding circles, numbers, thermometers and arrows in a drawing by their form, whatever their look."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from typing import NamedTuple

from skerry.drawing.freehand import colour_word
from skerry.drawing.plane import centre, towards
from skerry.drawing.shapes import Circle, Path, Point, Shape, Text
from skerry.drawing.spacing import bounds
from skerry.geometry import Cell, Grid, notation

_THICK = 0.13
"""A line at least so wide is no arrow's shaft."""
_HEAD_SIGNS = re.compile(
    r"[<>^vV\u2190-\u21ff\u25b2-\u25c5\u2794-\u27be\u2b00-\u2b0d\u2227\u2228\u2303\u2304]"
)
_RING_SIGNS = re.compile(r"[\u25cb\u25ef\u26aa\u2b55\u3007]\ufe0f?")


def cell_at(point: Point) -> Cell:
    return Cell(math.floor(point.y) + 1, math.floor(point.x) + 1)


def middle(shape: Shape) -> Point:
    left, top, right, bottom = bounds([shape])
    return Point((left + right) / 2, (top + bottom) / 2)


def _extent(shape: Shape) -> tuple[float, float]:
    left, top, right, bottom = bounds([shape])
    return right - left, bottom - top


def _centred(shape: Shape, slack: float) -> Cell | None:
    point = middle(shape)
    cell = cell_at(point)
    return cell if max(abs(a - b) for a, b in zip(point, centre(cell), strict=True)) <= slack else None


def _inked(colour: str | None) -> bool:
    return colour is not None and colour_word(colour) != "white"


def is_blank(shape: Shape) -> bool:
    """Whether it is all white, like a patch behind a number or a line that rubs out a border."""
    return not (isinstance(shape, Text) or _inked(shape.stroke) or _inked(shape.fill))


def is_border(shape: Shape) -> bool:
    """Whether it only runs along the borders of cells."""
    if not isinstance(shape, Path) or _inked(shape.fill):
        return False
    return max(_extent(shape)) > 0.8 and all(
        any(abs(a - b) < 0.06 and abs(a - round(a)) < 0.06 for a, b in zip(start, end, strict=True))
        for start, end in pairwise(shape.points + shape.points[:1] * shape.closed)
    )


def is_ruling(shape: Shape, grid: Grid, boxes: Mapping[Cell, object]) -> bool:
    """Whether it only redraws the borders of cells, or in bold those of the grid and its fixed boxes."""
    if not (isinstance(shape, Path) and is_border(shape)):
        return False
    for start, end in pairwise(shape.points + shape.points[:1] * shape.closed) if shape.width > 0.03 else ():
        for step in range(round(math.dist(start, end))):
            x, y = towards(start, end, step + 0.5)
            sides = {cell_at(Point(x + aside, y + aside)) for aside in (-0.2, 0.2)}
            if all(cell in grid for cell in sides) and len({boxes.get(cell) for cell in sides}) == 1:
                return False
    return True


def number(shape: Shape) -> tuple[Cell, int] | None:
    """A number that stands in a cell, on the grid or off it, and not in the cell's corner."""
    if isinstance(shape, Text) and re.fullmatch(r"\d{1,4}", text := notation.plain(shape.text), re.ASCII):
        cell, place = cell_at(middle(shape)), middle(shape)
        if min(abs(a - b) for a, b in zip(place, centre(cell), strict=True)) <= 0.2:
            return cell, int(text)
    return None


def circle(shape: Shape) -> Cell | None:
    """The cell whose digit this circle surrounds."""
    if isinstance(shape, Text):
        return _centred(shape, 0.25) if _RING_SIGNS.fullmatch(shape.text) and shape.size > 0.4 else None
    if isinstance(shape, Path):
        if len(shape.points) == 2 and shape.points[0] == shape.points[1] and shape.width >= 0.4:
            return _centred(shape, 0.2)
        reach = [math.dist(point, middle(shape)) for point in shape.points[:100]]
        if len(set(shape.points)) < 8 or min(reach) < 0.8 * max(reach):
            return None
    return _centred(shape, 0.2) if 0.38 <= max(_extent(shape)) <= 1.15 else None


def frames_a_cell(shape: Shape) -> bool:
    closed = isinstance(shape, Circle) or (isinstance(shape, Path) and shape.closed)
    return closed and max(_extent(shape)) <= 1.15 and _centred(shape, 0.2) is not None


def _is_solid(shape: Shape) -> bool:
    if isinstance(shape, Path) and len(shape.points) == 2:
        return True
    return not isinstance(shape, Text) and _inked(shape.fill)


class Traced(NamedTuple):
    """A line from its bulb or circle, with the shapes that draw it."""

    cells: tuple[Cell, ...]
    is_arrow: bool
    shapes: tuple[Shape, ...]


@dataclass(frozen=True)
class _Stroke:
    cells: tuple[Cell, ...]
    path: Path = field(compare=False)
    headed: bool = False
    shapes: tuple[Shape, ...] = field(default=(), compare=False)

    def turned(self) -> "_Stroke":
        return replace(self, cells=self.cells[::-1])

    @property
    def ways(self) -> tuple["_Stroke", ...]:
        return (self,) if self.headed else (self, self.turned())


def lines(shapes: Sequence[Shape]) -> list[Traced]:
    """The thermometers and arrows. A line that branches gives one for each tip."""
    circles: dict[Cell, list[Shape]] = {}
    for shape in shapes:
        if cell := circle(shape):
            circles.setdefault(cell, []).append(shape)
    bulbs = {cell for cell, found in circles.items() if any(map(_is_solid, found))}
    loose = _strokes([shape for shape in shapes if not is_blank(shape) and not circle(shape)])
    rooted: list[_Stroke] = []
    # A line without a head belongs to a solid bulb if it can, since it may well end in an arrow's circle.
    for roots in (bulbs, set(circles)):
        starts = {
            id(stroke): _from_root(stroke, set(circles) if stroke.headed else roots) for stroke in loose
        }
        rooted += [start for found in starts.values() for start in found]
        loose = _joined(rooted, [stroke for stroke in loose if not starts[id(stroke)]])

    traced: dict[tuple[tuple[Cell, ...], bool], list[Shape]] = {}
    for stroke in rooted:
        root, thick = stroke.cells[0], stroke.path.width >= _THICK
        goes_on = any(stroke.shapes[0] in other.shapes and _starts_with(other, stroke) for other in rooted)
        if stroke.headed or (not goes_on and (thick or root in bulbs)):
            traced.setdefault((stroke.cells, stroke.headed), []).extend((*stroke.shapes, *circles[root]))
    return [Traced(cells, headed, tuple(drawn)) for (cells, headed), drawn in traced.items()]


def _starts_with(whole: _Stroke, part: _Stroke) -> bool:
    return len(whole.cells) > len(part.cells) and whole.cells[: len(part.cells)] == part.cells


def _from_root(stroke: _Stroke, roots: set[Cell]) -> list[_Stroke]:
    if start := next((way for way in stroke.ways if way.cells[0] in roots), None):
        return [start]
    inner = [index for index, cell in enumerate(stroke.cells) if cell in roots]
    if stroke.headed or len(inner) != 1:
        return []
    return [
        replace(stroke, cells=cells) for cells in (stroke.cells[inner[0] :], stroke.cells[inner[0] :: -1])
    ]


def _joined(rooted: list[_Stroke], loose: list[_Stroke]) -> list[_Stroke]:
    """Add to `rooted` the strokes that carry on or branch off a line of their own look. Return the rest."""
    for _ in range(len(loose)):
        before = len(loose)
        for stroke in list(loose):
            grown = {
                replace(way, cells=stem.cells[:index] + way.cells, shapes=stem.shapes + way.shapes)
                for way in stroke.ways
                for stem in rooted
                if stem.path.stroke == way.path.stroke and abs(stem.path.width - way.path.width) < 0.03
                for index, cell in enumerate(stem.cells)
                if cell == way.cells[0]
            }
            # Where it could belong to two lines it is left unread, and so reported.
            if len(grown) == 1:
                rooted += grown
                loose = [other for other in loose if other is not stroke]
        if len(loose) == before:
            break
    return loose


def _strokes(shapes: Sequence[Shape]) -> list[_Stroke]:
    heads = [shape for shape in shapes if _may_be_head(shape)]
    routes = {
        shape: cells
        for shape in shapes
        if isinstance(shape, Path) and not _may_be_head(shape) and len(cells := _route(shape)) > 1
    }
    ends: dict[Cell, list[tuple[Path, bool]]] = {}
    for path, cells in routes.items():
        ends.setdefault(cells[-1], []).append((path, False))
        ends.setdefault(cells[0], []).append((path, True))
    tips: dict[tuple[Path, bool], list[Shape]] = {}
    for head in heads:
        fits = [(_misfit(head, *end), end) for end in ends.get(cell_at(middle(head)), ())]
        if fits and (best := min(fits, key=lambda fit: fit[0]))[0] < 0.7:
            tips.setdefault(best[1], []).append(head)
    return [stroke for path, cells in routes.items() for stroke in _stroke(path, cells, tips)]


def _stroke(
    path: Path, cells: tuple[Cell, ...], tips: dict[tuple[Path, bool], list[Shape]]
) -> Iterator[_Stroke]:
    forwards, backwards = tips.get((path, False), []), tips.get((path, True), [])
    if forwards and backwards:
        return
    # A head may be drawn in one go with its shaft, which then doubles back.
    barbed = path.width < _THICK and any(
        _doubles_back(*path.points[i : i + 3]) and cell_at(path.points[i + 1]) == cells[-1]
        for i in range(max(len(path.points) - 6, 0), len(path.points) - 2)
    )
    headed = bool(forwards or backwards or barbed)
    yield _Stroke(cells[::-1] if backwards else cells, path, headed, (path, *forwards, *backwards))


def _doubles_back(a: Point, b: Point, c: Point) -> bool:
    return (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) < 0


def _may_be_head(shape: Shape) -> bool:
    if isinstance(shape, Text):
        return bool(_HEAD_SIGNS.fullmatch(shape.text))
    if isinstance(shape, Circle) or max(_extent(shape)) > 0.65:
        return False
    corners = len(set(shape.points))
    return 3 <= corners <= 4 or (corners == 2 and len({cell_at(point) for point in shape.points}) == 1)


def _misfit(head: Shape, path: Path, backwards: bool) -> float:
    """How ill a head sits on this end of a line. Two lines may end in one cell."""
    points = path.points[::-1] if backwards else path.points
    before = next(point for point in reversed(points) if point != points[-1])
    behind = towards(points[-1], before, 0.1)
    if not isinstance(head, Path):
        return math.dist(middle(head), behind) + (path.width >= _THICK)
    alike = path.stroke in (head.stroke, head.fill) and (head.closed or abs(head.width - path.width) < 0.02)
    return math.dist(middle(head), behind) + (0 if alike else 0.2 + (path.width >= _THICK))


def _route(path: Path) -> tuple[Cell, ...]:
    """The cells along a line, or none if it does not run from cell to cell."""
    if path.closed or path.dashed or _inked(path.fill) or len(set(path.points)) < 2 or is_border(path):
        return ()
    points = [point for point, _ in groupby(path.points)]
    # A shaft starts at its circle's rim, which may be the border of the cell.
    for tip, inner in ((0, 1), (-1, -2)):
        if max(abs(a - b) for a, b in zip(points[tip], centre(cell_at(points[tip])), strict=True)) > 0.45:
            points[tip] = towards(points[tip], points[inner], -0.15)
    stops = [cell for cell, _ in groupby(map(cell_at, points))]
    cells = stops[:1]
    for start, end in pairwise(stops):
        down, across = end.row - start.row, end.column - start.column
        steps = max(abs(down), abs(across))
        if down % steps or across % steps:
            return ()
        cells += [start.moved((down // steps * i, across // steps * i)) for i in range(1, steps + 1)]
    return tuple(cells)
