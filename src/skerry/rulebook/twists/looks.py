"""How a twist's clues are drawn."""

from itertools import pairwise

from skerry.drawing import marks, palette
from skerry.drawing.shapes import Shape
from skerry.grid import DIRECTIONS, Cell, Grid, groups, notation
from skerry.rulebook.twists.clues import Clue

LOOKS = ("circle", "square", "line", "cage", "dot", "corner", "outside", "arrows", "none")
COLOURS = {
    name.lower(): getattr(palette, name)
    for name in (
        "BLACK",
        "WHITE",
        "GREY",
        "GREEN",
        "PURPLE",
        "BLUE",
        "ORANGE",
        "RED",
        "TEAL",
        "YELLOW",
        "PINK",
    )
}


def clue_shapes(
    grid: Grid, clue: Clue, look: str | None, label: str | None, colour: str | None
) -> list[Shape]:
    """A clue's own `draw` and `colour` go before its twist's."""
    cells, text = clue.cells(grid), _label(clue, label)
    look = notation.read_choice(clue.get("draw") or look or _usual(grid, clue, text), LOOKS, "way to draw")
    paint = COLOURS.get(str(clue.get("colour"))) or COLOURS.get(colour or "")
    if not cells or look == "none":
        return []
    first = cells[0]
    corner = marks.corner_label(first, text) if text else []
    if look == "outside":
        at = clue.get("at")
        return marks.outside(grid, at, text or "?") if at else marks.diagonal_clue(grid, cells, text or "?")
    if look == "line":
        return marks.line(cells, paint or palette.TEAL) + corner
    if look == "cage":
        return marks.cage(cells, text)
    if look == "dot" and len(cells) == 2:
        return marks.edge_label(*cells, text) if text else marks.dot(*cells, paint or palette.GREY)
    if look == "dot":
        return marks.quad(cells, text)
    if look == "arrows":
        return marks.pointers(first, _directions(grid, clue)) + corner
    if look == "square":
        return marks.square(first) + corner
    return (
        marks.corner_label(first, text or "?") if look == "corner" else marks.circle(first, text, fill=paint)
    )


def _label(clue: Clue, template: str | None) -> str:
    """By default the clue's numbers. A template such as `<{sum}` names the keys to show."""
    if template is None:
        return " ".join(str(value) for _, value in clue.fields if type(value) is int)[:20]
    for key, value in clue.fields:
        template = template.replace(f"{{{key}}}", str(value)[:20])[:200]
    return "" if "{" in template else template[:20]


def _touch(first: Cell, second: Cell) -> bool:
    return max(abs(first.row - second.row), abs(first.column - second.column)) == 1


def _usual(grid: Grid, clue: Clue, text: str) -> str:
    cells = clue.cells(grid)
    if clue.get("at"):
        return "outside"
    if len(cells) < 2:
        return "arrows" if cells and _directions(grid, clue) else "circle"
    joined = len(list(groups(cells))) == 1
    if len(cells) == 2 and joined:
        return "dot"
    if all(_touch(*pair) for pair in pairwise(cells)) and not (text and joined):
        return "line"
    return "cage"


def _directions(grid: Grid, clue: Clue) -> list[tuple[int, int]]:
    """The directions that the clue names, or else those in which its other cells adjoin the first."""
    values = (value if type(value) is tuple else (value,) for _, value in clue.fields)
    named = [DIRECTIONS[word] for words in values for word in words if word in DIRECTIONS]
    first, *others = clue.cells(grid)
    return named or [step for step in DIRECTIONS.values() if first.moved(step) in others]
