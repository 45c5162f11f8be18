"""The drawing rule."""

import pytest
from support import make

from skerry.drawing.freehand import colour
from skerry.drawing.svg import to_svg
from skerry.errors import InputError
from skerry.model.picture import picture


def drawn(*marks, cosmetic=False, **keys):
    return make(4, "sudoku", {"drawing": {"marks": list(marks), "cosmetic": cosmetic}}, **keys)


def test_it_warns_of_its_marks_until_they_are_called_cosmetic():
    marks = [{"line": f"r{row}c1 r{row}c2", "colour": "green"} for row in (1, 2)] + [
        {"text": 7, "at": "r0c1"}
    ]
    assert "2 green lines and 1 number." in drawn(*marks).warnings[0]
    assert drawn(*marks, cosmetic=True).warnings == ()


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ([{"line": "r1c1 r1c3 r3c3"}], [{"line": "r1c4 r1c1"}]),
        ([{"line": "r1c1 r2c2"}, {"circle": "r3c3"}], [{"line": "r1c1 r4c4"}, {"text": "A", "at": "r4c1"}]),
        (
            [{"polygon": "r0.5c0.5 r0.5c3.5 r1.5c3.5 r1.5c0.5", "fill": "red"}],
            [{"polygon": "r0.5c0.5 r0.5c4.5 r1.5c4.5 r1.5c0.5", "fill": "red"}],
        ),
    ],
)
def test_fog_leaves_only_what_is_in_clear_cells(one, other):
    first, second, bare = (to_svg(picture(drawn(*marks, fog="r1c1"))) for marks in (one, other, []))
    assert first == second != bare


@pytest.mark.parametrize(
    ("mark", "cause"),
    [
        ("r1c1", "a mark has"),
        ({"line": "r1c1 x"}, "'x' is not a point"),
        ({"circle": "r1c1", "radius": 0}, "expected a length"),
        ({"circle": "r1c1", "colour": "bleu"}, "expected a colour"),
        ({"text": "A"}, "expected a point"),
    ],
)
def test_a_bad_mark_is_refused(mark, cause):
    with pytest.raises(InputError, match=cause):
        drawn(mark)


def test_colours_are_as_they_look_on_white():
    written = ["#aaaf", "#00000080", "rgba(255, 0, 0, 0.2)", "CFCFCF", "#FFFFFF00", "none", 3]
    assert list(map(colour, written)) == ["#aaaaaa", "#7f7f7f", "#ffcccc", "#cfcfcf", None, None, None]
