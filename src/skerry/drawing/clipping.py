"""What shows of a free shape when some cells are hidden."""

import math
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from itertools import pairwise

from skerry.drawing.plane import shifted
from skerry.drawing.shapes import Path, Point, Shape
from skerry.drawing.spacing import bounds
from skerry.grid import Cell

_HAIR = 0.001


def cells_at(point: Point) -> set[Cell]:
    """The cell in which a point lies, or those on whose border it does. They may be off the grid."""
    return {
        Cell(math.floor(point.y + y) + 1, math.floor(point.x + x) + 1)
        for x in (-_HAIR, _HAIR)
        for y in (-_HAIR, _HAIR)
    }


def clipped(shape: Shape, hidden: Set[Cell]) -> list[Shape]:
    """A path is cut at the hidden cells. A circle or a text shows whole if its middle touches a clear one."""
    if not isinstance(shape, Path):
        left, top, right, bottom = bounds([shape])
        return [] if cells_at(Point((left + right) / 2, (top + bottom) / 2)) <= hidden else [shape]
    under = _under(shape)
    if hidden.isdisjoint(under):
        return [shape]
    parts: list[Shape] = []
    if shape.fill:
        patches = (_within(shape.points, cell) for cell in under if cell not in hidden)
        parts += [replace(shape, points=p, stroke=None, closed=True) for p in patches if len(set(p)) > 2]
    if shape.stroke:
        points = shape.points + shape.points[:1] * shape.closed
        # Neither the direction nor the order of the runs may tell that they are one line.
        runs = sorted(min(run, run[::-1]) for run in _runs(points, hidden))
        parts += [replace(shape, points=run, fill=None, closed=False) for run in runs]
    return parts


def _under(path: Path) -> list[Cell]:
    left, top, right, bottom = bounds([path])
    rows, columns = (
        range(math.floor(low + _HAIR) + 1, max(math.ceil(high - _HAIR), math.floor(low + _HAIR) + 1) + 1)
        for low, high in ((top, bottom), (left, right))
    )
    return [Cell(row, column) for row in rows for column in columns]


def _part_way(start: Point, end: Point, share: float) -> Point:
    x, y = shifted(start, (end.x - start.x) * share, (end.y - start.y) * share)
    return Point(round(x, 3), round(y, 3))


def _runs(points: Sequence[Point], hidden: Set[Cell]) -> Iterator[tuple[Point, ...]]:
    run: list[Point] = []
    for start, end in pairwise(points):
        shares = {0.0, 1.0}
        for a, b in zip(start, end, strict=True):
            borders = range(math.floor(min(a, b)) + 1, math.ceil(max(a, b)))
            shares |= {round((border - a) / (b - a), 9) for border in borders}
        for near, far in pairwise(sorted(shares)):
            if not cells_at(_part_way(start, end, (near + far) / 2)) <= hidden:
                run = run[:-1] if near and len(run) > 1 else run or [_part_way(start, end, near)]
                run.append(_part_way(start, end, far))
            elif run:
                yield tuple(run)
                run = []
    if run:
        yield tuple(run)


def _within(polygon: Sequence[Point], cell: Cell) -> tuple[Point, ...]:
    """The polygon cut by each side of the cell in turn."""
    points = list(polygon)
    sides = ((0, cell.column - 1, 1), (0, cell.column, -1), (1, cell.row - 1, 1), (1, cell.row, -1))
    for axis, border, inwards in sides:
        kept = []
        for start, end in pairwise(points + points[:1]):
            before, after = ((point[axis] - border) * inwards for point in (start, end))
            if before >= 0:
                kept.append(start)
            if before * after < 0:
                kept.append(_part_way(start, end, before / (before - after)))
        points = kept
    return tuple(points)
