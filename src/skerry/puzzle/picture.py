"""The picture of a puzzle, with or without an answer."""

from collections.abc import Mapping, Set

from skerry.drawing import entries, palette
from skerry.drawing.marks import play
from skerry.drawing.picture import Picture
from skerry.drawing.shapes import Level, Shape, Text
from skerry.drawing.spacing import spaced
from skerry.drawing.typesetting import paragraphs_of
from skerry.errors import InputError, quoted, suggestion
from skerry.grid import BOXES, Answer, Cell
from skerry.puzzle.puzzle import Puzzle


def picture(
    puzzle: Puzzle,
    answer: Answer | None = None,
    *,
    fog: bool = True,
    clear: Set[Cell] | None = None,
    highlights: Mapping[Cell, str] | None = None,
    caption: bool = True,
) -> Picture:
    """Draw a puzzle, and a whole or partial answer on it.

    With `fog`, everything comes from what a player sees while the cells in `clear` are clear (by default,
    those that start so), and the picture holds nothing hidden. A puzzle that is already a player's view
    keeps its fog. `highlights` gives cells the roles `fact`, `reason` and `fault`.
    """
    view = _in_sight(puzzle, clear) if fog else puzzle
    board = view.board
    boxes = []
    if answer is None:
        answer = view.blank()
    else:
        answer = board.completed(answer)
        boxes = [box.cells for box in board.boxes if answer[BOXES].get(box.cells[0]) == 1]

    clues = sorted((list(rule.shapes(board)) for rule in board.rules), key=_breadth, reverse=True)
    printed = spaced(view.grid, (shape for clue in clues for shape in clue))
    shapes = entries.entered(answer, printed, boxes, view.hidden)
    shapes += _highlighted(highlights or {})
    if not caption:
        return Picture(view.grid, tuple(shapes))
    paragraphs = paragraphs_of(view.text) or view.rules_in_words()
    return Picture(view.grid, tuple(shapes), view.title, view.author, (*paragraphs, *entries.key(answer)))


def _in_sight(puzzle: Puzzle, clear: Set[Cell] | None) -> Puzzle:
    if clear is not None:
        return puzzle.visible(frozenset(clear) - puzzle.hidden)
    if puzzle.fog is None or puzzle.hidden:
        return puzzle
    return puzzle.visible(frozenset(puzzle.fog.lit))


def _breadth(clue: list[Shape]) -> float:
    """How much a clue would cover. Broad ones go underneath, so that a thermometer hides no arrow."""
    drawn = (shape for shape in clue if shape.level is Level.CLUE)
    return max((0 if isinstance(s, Text) else 1 if s.fill else s.width for s in drawn), default=0)


def _highlighted(highlights: Mapping[Cell, str]) -> list[Shape]:
    for role in highlights.values():
        if role not in palette.ROLES:
            raise InputError(f"{quoted(role)} is not a kind of highlight{suggestion(role, palette.ROLES)}")
    return [
        shape
        for role in palette.ROLES
        for shape in play.highlight((cell for cell in highlights if highlights[cell] == role), role)
    ]
