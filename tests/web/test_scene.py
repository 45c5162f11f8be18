"""What the player is shown of a puzzle."""

from support import make

from skerry.model.picture import picture
from skerry.web.play.scene import scene
from skerry.web.shapes import page_json


def test_lines_differ_by_more_than_colour_as_in_a_picture():
    puzzle = make(6, "sudoku", {"whisper": "r1c1 r1c2 r1c3"}, {"renban": "r3c1 r3c2 r3c3"})
    shown = scene(puzzle)
    assert shown["page"] == page_json(picture(puzzle, caption=False))
    assert shown["rules"][-1].startswith("To tell them apart without colour")
