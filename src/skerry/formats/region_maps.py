"""Another tool's regions as the map that the rule `regions` takes."""

from collections.abc import Sequence
from string import ascii_lowercase, ascii_uppercase, digits

from skerry.errors import InputError
from skerry.geometry import Cell, Grid

_LETTERS = ascii_uppercase + ascii_lowercase + digits
MAX_REGIONS = len(_LETTERS)


def lettered(grid: Grid, regions: Sequence[Sequence[Cell]]) -> tuple[tuple[str, ...], ...]:
    """Rows with a letter for each cell's region, or `.` where it has none."""
    if len(regions) > MAX_REGIONS:
        raise InputError(f"there are too many regions: the limit is {MAX_REGIONS}")
    letters = {cell: letter for letter, cells in zip(_LETTERS, regions, strict=False) for cell in cells}
    return tuple(tuple(letters.get(cell, ".") for cell in row) for row in grid.rows)


def region_map(grid: Grid, regions: Sequence[Sequence[Cell]]) -> str:
    """The same as a puzzle file writes it."""
    return "\n".join(map(" ".join, lettered(grid, regions)))
