"""How a twist's clues are drawn."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from skerry.drawing import marks, palette
from skerry.drawing.shapes import Path, Shape
from skerry.geometry import DIRECTIONS, Cell, Grid, groups, notation
from skerry.twists.clues import CellList, Clue

LOOKS = ("circle", "square", "line", "thermo", "arrow", "cage", "dot", "corner", "outside", "arrows", "none")
_COLOURS = ("black", "white", "grey", "green", "purple", "blue", "orange", "red", "teal", "yellow", "pink")
COLOURS = {name: getattr(palette, name.upper()) for name in _COLOURS}


def look_of(grid: Grid, clue: Clue, look: str | None, label: str | None) -> str:
    """Which of `LOOKS` a clue has, given its twist's `draw` and `label`."""
    chosen = clue.get("draw") or look or _usual(grid, clue, _label(clue, label))
    return notation.read_choice(chosen, LOOKS, "way to draw")


def clue_shapes(
    grid: Grid, clue: Clue, look: str | None, label: str | None, colour: str | None
) -> list[Shape]:
    """A clue's own `draw` and `colour` go before its twist's."""
    cells, text = clue.cells(grid), _label(clue, label)
    look = look_of(grid, clue, look, label)
    own = str(clue.get("colour") or clue.get("color")).lower().replace("gray", "grey")
    paint = COLOURS.get(own) or COLOURS.get(colour or "")
    if not cells or look == "none":
        return []
    further = [(key, more) for key, more in clue.fields if isinstance(more, CellList) and more != cells]
    if look == "cage":
        return marks.cage(cells, text) + [shape for _, more in further for shape in marks.cage(more)]
    if look in ("circle", "square"):
        lines = [
            shape
            for key, more in further
            if key == "line"
            for shape in marks.line(more, paint or palette.TEAL)
        ]
        return lines + _spots(cells, look, text, paint)
    return _drawn(grid, clue, look, text, paint)


def _spots(cells: Sequence[Cell], look: str, text: str, paint: str | None) -> list[Shape]:
    # A digit must stay readable on top.
    fill = palette.SLATE if paint == palette.BLACK else paint
    if look == "circle":
        return [s for i, cell in enumerate(cells) for s in marks.circle(cell, "" if i else text, fill=fill)]
    squares = [shape for cell in cells for shape in marks.square(cell)]
    painted = [replace(s, fill=fill) if fill and isinstance(s, Path) else s for s in squares]
    return painted + marks.corner_label(cells[0], text)


def _drawn(grid: Grid, clue: Clue, look: str, text: str, paint: str | None) -> list[Shape]:
    cells = clue.cells(grid)
    if look == "outside":
        at = clue.get("at")
        return marks.outside(grid, at, text or "?") if at else marks.diagonal_clue(grid, cells, text or "?")
    if look == "dot" and len(cells) == 2:
        return marks.edge_label(*cells, text) if text else marks.dot(*cells, paint or palette.GREY)
    if look == "dot":
        return marks.quad(cells, text)
    corner = marks.corner_label(cells[0], text)
    if look == "line":
        return marks.line(cells, paint or palette.TEAL) + corner
    if look in ("thermo", "arrow"):
        return (marks.thermometer if look == "thermo" else marks.arrow)(cells) + corner
    if look == "arrows":
        return marks.pointers(cells[0], _directions(grid, clue)) + corner
    return corner or marks.corner_label(cells[0], "?")


def _figures(value: object) -> list[str]:
    return [
        str(part)
        for part in (value if type(value) is tuple else (value,))
        if type(part) is int or part == "?"
    ]


def _label(clue: Clue, template: str | None) -> str:
    """By default the clue's numbers. A template such as `<{sum}` names the keys to show."""
    if template is None:
        return " ".join(figure for _, value in clue.fields for figure in _figures(value))[:20]
    for key, value in clue.fields:
        template = template.replace(f"{{{key}}}", (" ".join(_figures(value)) or str(value))[:20])[:200]
    return "" if "{" in template else template[:20]


def _usual(grid: Grid, clue: Clue, text: str) -> str:
    cells = clue.cells(grid)
    if clue.get("at"):
        return "outside"
    if len(cells) < 2:
        return "arrows" if cells and _directions(grid, clue) else "circle"
    joined = len(list(groups(cells))) == 1
    if len(cells) == 2 and joined:
        return "dot"
    if all(b in grid.touching(a) for a, b in pairwise(cells)) and not (text and joined):
        return "line"
    return "cage"


def _directions(grid: Grid, clue: Clue) -> list[tuple[int, int]]:
    """The directions that the clue names, or else those in which its other cells adjoin the first."""
    values = (value if type(value) is tuple else (value,) for _, value in clue.fields)
    named = [DIRECTIONS[word] for words in values for word in words if word in DIRECTIONS]
    first, *others = clue.cells(grid)
    return named or [step for step in DIRECTIONS.values() if first.moved(step) in others]
