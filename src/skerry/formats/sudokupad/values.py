"""The values of an `scl` puzzle, read as leniently as the app reads them."""

import math
import re
from collections.abc import Mapping
from typing import Any

from skerry.drawing.shapes import Point
from skerry.errors import InputError, quoted
from skerry.formats.decoding import whole_characters
from skerry.grid import Cell, Grid

Part = Mapping[str, Any]

PIXELS = 64
"""The side of a cell in the unit of thicknesses and font sizes, whatever `cellSize` says."""

_RANGE = re.compile(r"r(\d{1,3})c(\d{1,3})(?:-r(\d{1,3})c(\d{1,3}))?", re.ASCII)


def items(raw: object, what: str) -> list[Any]:
    if raw is not None and not isinstance(raw, list):
        raise InputError(f"the SudokuPad puzzle's {what} should be a list, not {quoted(raw)}")
    return raw or []


def parts(data: Part, key: str) -> list[Part]:
    return [part for part in items(data.get(key), key) if isinstance(part, dict) and part]


def number(raw: object, default: float = 0) -> float:
    try:
        value = float(raw.removesuffix("px") if isinstance(raw, str) else raw)  # type: ignore[arg-type]
    except (TypeError, ValueError, OverflowError):
        return default
    return max(-1e4, min(value, 1e4)) if math.isfinite(value) else default


def words(raw: object) -> str:
    if isinstance(raw, list):
        return "\n".join(words(line) for line in raw if not isinstance(line, list))
    if isinstance(raw, bool) or not isinstance(raw, str | int | float):
        return ""
    return whole_characters(str(raw)).strip()


def point(raw: object) -> Point | None:
    if not isinstance(raw, list) or len(raw) < 2:
        return None
    y, x = (number(each, math.inf) for each in raw[:2])
    return Point(x, y) if math.isfinite(x + y) else None


def cells(raw: object, grid: Grid) -> tuple[Cell, ...]:
    """Those on the grid, from pairs counted from 0 or from a text such as `r4c4r6c1-r6c3`."""
    found: dict[Cell, None] = {}
    if isinstance(raw, str):
        for top, left, bottom, right in dict.fromkeys(_RANGE.findall(raw.replace(" ", "")[:10_000])):
            rows = grid.rows[max(int(top) - 1, 0) : int(bottom or top)]
            found |= dict.fromkeys(c for row in rows for c in row[max(int(left) - 1, 0) : int(right or left)])
    else:
        places = filter(None, map(point, items(raw, "cells")))
        found = dict.fromkeys(Cell(math.floor(y) + 1, math.floor(x) + 1) for x, y in places)
    return tuple(cell for cell in found if cell in grid)


def token(digit: int) -> str:
    """A cell holds one character, so 10 is A."""
    return str(digit) if digit < 10 else chr(ord("A") + digit - 10)


def digit(text: str, most: int) -> int | None:
    """The digit that an entry stands for. A letter is one only in a grid that needs so many."""
    if re.fullmatch(r"\d", text, re.ASCII):
        return int(text)
    if re.fullmatch(r"\d\d|[A-Za-z]", text, re.ASCII):
        value = int(text, 10 if text.isdigit() else 36)
        return value if value <= most else None
    return None
