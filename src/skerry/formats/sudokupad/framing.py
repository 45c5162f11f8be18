"""Which rows and columns of a link are the puzzle, and which are padding."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from skerry.drawing.shapes import Path, Shape
from skerry.errors import InputError
from skerry.formats.importing import Import
from skerry.formats.sudokupad import tracing
from skerry.formats.sudokupad.padding import Window
from skerry.geometry import Cell, Grid
from skerry.model.placement import outside_at

_MOST_PADDING = 4


def find_window(
    whole: Grid,
    sides: Sequence[int],
    inside: Collection[Cell],
    numbers: Collection[Cell],
    givens: Collection[Cell],
    shapes: Sequence[Shape],
    imp: Import,
) -> Window:
    """The square of one of these sides that holds all that must be `inside` and has the numbers beside it."""
    for side in sides:
        fitting = [
            window
            for window in _squares(whole, side)
            if all(cell in window for cell in inside)
            and all(outside_at(window.grid, window.cell(cell)) for cell in numbers)
            and all(cell in window or outside_at(window.grid, window.cell(cell)) for cell in givens)
            # Padding with no clue in it is more likely to be part of the puzzle.
            and (window.grid == whole or any(c in whole and c not in window for c in (*numbers, *givens)))
        ]
        if fitting:
            return _likeliest(fitting, whole, shapes, imp)
    if whole.height == whole.width in sides or not any(cell in whole for cell in numbers):
        return Window(whole)
    raise InputError(
        f"cannot tell which part of the link's {whole} cells is the grid: no square of "
        f"{' or '.join(map(str, sides))} cells a side has all its numbers beside it"
    )


def _squares(whole: Grid, side: int) -> Iterator[Window]:
    if max(whole.height, whole.width) - side <= _MOST_PADDING:
        for above in range(whole.height - side + 1):
            for left in range(whole.width - side + 1):
                yield Window(Grid(side, side), above, left)


def _likeliest(windows: list[Window], whole: Grid, shapes: Sequence[Shape], imp: Import) -> Window:
    """The one with a frame drawn round it, or else the one nearest to the middle."""
    frames = [s for s in shapes if isinstance(s, Path) and tracing.is_border(s) and not tracing.is_blank(s)]
    framed = {window: _framed(window, frames) for window in windows}
    best = [window for window in windows if framed[window] == max(framed.values())]
    if len(best) > 1:
        imp.warn("The link does not show how wide its padding is on each side, so it is taken to be even.")
    spare = whole.height - best[0].grid.height, whole.width - best[0].grid.width
    return min(best, key=lambda window: abs(2 * window.above - spare[0]) + abs(2 * window.left - spare[1]))


def _framed(window: Window, frames: Sequence[Path]) -> int:
    """The length of the lines along its edge."""
    edges = (
        (window.left, window.left + window.grid.width),
        (window.above, window.above + window.grid.height),
    )
    return sum(
        round(abs(start[1 - axis] - end[1 - axis]))
        for frame in frames
        for start, end in pairwise(frame.points + frame.points[:1] * frame.closed)
        for axis in (0, 1)
        if round(start[axis]) == round(end[axis]) in edges[axis]
    )
