"""Lines of different kinds differ by more than their colour."""

from dataclasses import replace

from support import make

from skerry.drawing import palette
from skerry.drawing.shapes import Level
from skerry.drawing.spacing import bounds
from skerry.model.catalogue import catalogue
from skerry.model.picture import clue_shapes, picture
from skerry.rulebook.lines.line import Line

LINES = [name for name, kind in catalogue().items() if issubclass(kind, Line)]


def without_colour(drawn, row):
    """What is drawn in a row, as if it were in the first and all colours of lines were one."""
    found = []
    for shape in (shape for shape in drawn.shapes if shape.level is Level.CLUE):
        left, top, right, bottom = bounds([shape])
        if row - 1 < top <= bottom < row:
            frame = tuple(round(x, 3) for x in (left, top - row, right, bottom - row))
            paints = tuple("line" if c in palette.LINES else c for c in (shape.stroke, shape.fill))
            found.append((frame, shape.width, paints))
    return tuple(found)


def test_no_two_kinds_of_line_look_alike_in_greyscale():
    clues = [{name: f"r{row}c1 r{row}c2 r{row}c3"} for row, name in enumerate(LINES, 1)]
    drawn = picture(make(25, "sudoku", *clues))
    looks = {without_colour(drawn, row) for row in range(1, len(LINES) + 1)}
    assert len(looks) == len(LINES) > 10


def test_the_caption_names_the_textures_even_under_the_setters_own_words():
    puzzle = make(6, "sudoku", {"whisper": "r1c1 r1c2"}, {"renban": "r3c1 r3c2"}, text="Usual rules.")
    assert picture(puzzle).paragraphs == (
        "Usual rules.",
        "To tell them apart without colour, purple lines have dark bars.",
    )


def test_one_kind_stays_plain_and_a_line_under_fog_does_not_count():
    alone = make(6, "sudoku", {"renban": "r1c1 r1c2"}, fog={"lit": "r1c1 r1c2"})
    assert list(picture(alone, fog=False).shapes) == clue_shapes(alone.board, alone.board.rules)
    twin = replace(alone, rules=(*alone.rules, *make(6, {"whisper": "r5c5 r5c6"}).rules))
    assert picture(twin) == picture(alone)


def test_a_line_along_another_is_thinner():
    puzzle = make(
        6, "sudoku", {"whisper": "r1c1 r1c2 r1c3"}, {"renban": "r1c3 r1c2"}, {"renban": "r1c1 r2c1"}
    )
    lines = [shape for shape in picture(puzzle).shapes if getattr(shape, "stroke", None) in palette.LINES]
    whisper, along, beside = (line.width for line in lines)
    assert whisper == beside == 2 * along
