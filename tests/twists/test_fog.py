"""What a player knows of a twist under fog."""

import pytest
from twists.helpers import twisted

import skerry
from skerry.geometry import notation

RISES = {"clues": ["r1c1 r1c2"], "each": "assert digit(cells[0]) < digit(cells[1])"}
ONES = {"clues": ["r1c1", "r2c3"], "once": "assert all(digit(c) == 1 for c in marked)"}
OUTSIDE = {"clues": [{"at": "top 1"}]}
EVERYTHING = " ".join(f"r{r}c{c}" for r in range(1, 5) for c in range(1, 5))


def view(clear, **twist):
    puzzle = twisted(fog={}, **twist)
    return puzzle.visible(frozenset(notation.read_cells(clear, puzzle.grid)))


@pytest.mark.parametrize(
    ("twist", "clear", "expected"),
    [
        (RISES, "r1c1", 288),
        (RISES, "r1c1 r1c2", 144),
        (RISES | {"visible": "first"}, "r1c1", 144),
        (RISES | {"visible": "first"}, "r1c2", 288),
        (RISES | OUTSIDE, "", 144),
        ({"clues": [{"n": 2}], "each": "assert digit(grid[0]) == clue.n"}, "", 72),
        ({"once": "assert digit(grid[0]) == 1"}, "", 72),
        (ONES, "r1c1 r2c3", 288),
        (ONES, EVERYTHING, 36),
        (ONES | {"open": True}, "", 288),
        (ONES | {"open": True}, "r2c3", 72),
        (ONES | {"open": True}, "r1c1 r2c3", 36),
    ],
)
def test_what_is_known(twist, clear, expected):
    assert skerry.count(view(clear, **twist)).count == expected


@pytest.mark.parametrize("twist", [RISES, ONES, ONES | {"open": True}, RISES | {"unknowns": {"n": "1-2"}}])
def test_twins_look_the_same(twist):
    first, second = (
        view("r1c1 r1c2", **twist | {"clues": clues})
        for clues in (["r1c1 r1c2", "r4c4 r4c3"], ["r3c1 r3c2", "r2c2 r1c2", "r1c1 r1c2"])
    )
    assert first == second
    assert first._repr_svg_() == second._repr_svg_()
