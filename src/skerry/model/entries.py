"""The shapes of an answer, whole or partial."""

from collections.abc import Sequence, Set

from skerry.drawing import marks, palette
from skerry.drawing.marks import play
from skerry.drawing.shapes import Level, Shape, at_level
from skerry.geometry import Cell
from skerry.model import tags
from skerry.model.answer import DIGITS, NUMBERS, SHADING, VOID, Answer, known, narrowed

MOST_PENCIL_MARKS = 5
_RIM = 0.13


def entered(
    answer: Answer, clues: Sequence[Shape], boxes: Sequence[Sequence[Cell]], hidden: Set[Cell]
) -> list[Shape]:
    """The clues with the answer written among them. `boxes` are those that it has placed.

    What the clues already show is not drawn twice. The `hidden` cells get fog, under their entries.
    """
    printed = set(clues)
    boxed = {cell for box in boxes for cell in box}
    grounds: list[Shape] = []
    writing = [shape for box in boxes for shape in marks.outline(box) if shape not in printed]
    redrawn: set[Shape] = set()
    for cell in answer.grid.cells:
        # Given shades and voids are drawn anew, since a cell that has both must show both.
        shade = next((s for s in (0, 1) if printed.issuperset(marks.shade(cell, bool(s)))), None)
        shade = known(answer, SHADING, cell) if shade is None else shade
        void = printed.issuperset(marks.void(cell)) or answer[DIGITS].get(cell) == VOID
        redrawn.update(marks.void(cell), marks.shade(cell, True), marks.shade(cell, False))
        ground = _ground(cell, shade, void, _RIM if cell in hidden else 0)
        written = [] if void else _digit(answer, cell, printed, cell in boxed)
        written += _void_number(answer, cell, printed)
        if cell in hidden:
            writing += [*play.fog(cell, streaked=not (ground or written)), *at_level(Level.FOG, ground)]
            written = at_level(Level.ENTRY, written)
        else:
            grounds += ground
        writing += written
    return [*grounds, *(shape for shape in clues if shape not in redrawn), *writing, *tags.shapes(answer)]


def _ground(cell: Cell, shade: int | None, void: bool, inset: float) -> list[Shape]:
    if shade is None:
        return marks.void(cell, inset=inset) if void else []
    return marks.shade(cell, bool(shade), inset=inset) + (
        marks.void(cell, inset=inset + 0.16) if void else []
    )


def _digit(answer: Answer, cell: Cell, printed: Set[Shape], boxed: bool) -> list[Shape]:
    digits = [value for value in answer.layers[DIGITS].values if value != VOID]
    if any(marks.digit(cell, value, given=True)[0] in printed for value in digits):
        return []
    if cell in answer[DIGITS]:
        return marks.digit(cell, answer[DIGITS][cell], given=False)
    shapes = marks.in_box(cell) if VOID in answer.ruled_out(DIGITS, cell) and not boxed else []
    left = narrowed(answer, DIGITS, cell)
    if 0 < len(left) <= MOST_PENCIL_MARKS and not set(digits) <= set(left):
        written = [str(value) for value in left if value != VOID] + ["–"] * (VOID in left)
        shapes += play.pencil_marks(cell, (" " if max(digits) > 9 else "").join(written))
    return [shape for shape in shapes if shape not in printed]


def _void_number(answer: Answer, cell: Cell, printed: Set[Shape]) -> list[Shape]:
    left = narrowed(answer, NUMBERS, cell)
    if any(marks.void_number(cell, number)[0] in printed for number in left):
        return []
    if number := answer[NUMBERS].get(cell):
        return marks.void_number(cell, number, given=False)
    numbers = [str(number) for number in left if number]
    if answer[DIGITS].get(cell) == VOID and 0 < len(numbers) <= 3:
        return play.pencil_marks(cell, " ".join(numbers), palette.VOID_NUMBER)
    return []
