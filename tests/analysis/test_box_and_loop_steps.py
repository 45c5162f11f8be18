"""The steps that boxes, outside clues, thermometers and loops argue in their own words."""

import pytest
from steps_support import assert_forced, assert_sound_path
from support import SMALL_BOXES, answer, make

import skerry
from skerry.analysis.explain.hint import hint
from skerry.engine.budget import Budget
from skerry.geometry.notation import read_cells
from skerry.model import Fact

_MOST_HINTS = 30


def first_step(technique, puzzle, ruled_out=(), **layers):
    """The first hint of this kind. It and all the hints before it are confirmed by an independent solve."""
    known = answer(puzzle, **layers) if layers else puzzle.blank()
    known = known.with_facts(Fact(cell, "digits", digit) for cell, digit in puzzle.givens.items())
    for cells, digits in ruled_out:
        marks = (Fact(cell, "digits", d, False) for cell in read_cells(cells, puzzle.grid) for d in digits)
        known = known.with_facts(marks)
    for _ in range(_MOST_HINTS):
        result = hint(puzzle, known, Budget(), partly_known=True)
        assert result.step, result.message
        assert_forced(puzzle, known, result.step)
        if result.step.technique == technique:
            return result.step.text
        known = result.answer
    pytest.fail(f"no hint was a {technique}")


def boxes(*rules, **givens):
    return make(5, SMALL_BOXES, *rules, givens=givens)


def sudoku(size, *rules, **givens):
    return make(size, "sudoku", *rules, givens=givens)


def outside(size, name, at, **keys):
    givens = keys.pop("givens", {})
    return sudoku(size, {name: {"at": at, **keys}}, **givens)


STEPS = [
    (
        "box-anchor",
        boxes,
        {},
        "r2c2, r2c4, r4c2 and r4c4 lie in boxes: wherever a 2x2 box lies, it covers just one cell that is "
        "in row 2 or 4 and in column 2 or 4, and four 2x2 boxes need all such cells.",
    ),
    (
        "box-cover",
        lambda: boxes({"void": "r1c2"}),
        {},
        "r3c2 lies in a box: if the box over r2c2 missed it, it would take in the void at r1c2.",
    ),
    (
        "only-box",
        lambda: boxes(r1c1=1),
        {},
        "A box has its top left cell at r1c1: r1c1 lies in a box, and no other fits over it.",
    ),
    (
        "no-room",
        lambda: boxes({"void": "r1c2"}),
        {},
        "r1c1 is void: a box over it would take in the void at r1c2.",
    ),
    (
        "box-digits",
        lambda: boxes(r2c2=1, r3c3=1),
        {},
        "No box has its top left cell at r2c2: a box there would repeat 1, at r2c2 and r3c3.",
    ),
    (
        "same-box",
        lambda: boxes({"void": "r3c1"}, r2c2=3, r4c2=4, r2c4=2),
        {},
        "r1c1 is not 3: the box over r2c2 starts at r1c1, r1c2 or r2c2, so it covers the 3 at r2c2, and a "
        "digit there could lie only in that box.",
    ),
    (
        "box-single",
        boxes,
        {"ruled_out": [("r1c1 r1c2 r1c3 r2c1 r2c3 r3c1 r3c2 r3c3", [1])]},
        "r2c2 is 1: the box over r2c2 lies within r1c1 to r3c3, and no other cell there can hold its 1.",
    ),
    (
        "box-claiming",
        boxes,
        {"ruled_out": [("r3c2 r4c2 r5c2", [1]), ("r1c3", [2, 3, 4])]},
        "No box has its top left cell at r1c2: column 2 crosses two boxes, at r2c2 and r4c2, so it holds "
        "every digit, with its 1 at r1c2 or r2c2, and a box there would have another 1 at r1c3.",
    ),
    (
        "full-line",
        boxes,
        {"ruled_out": [("r2c1 r2c2 r2c3 r2c4", [1])]},
        "r2c5 is 1: row 2 crosses two boxes, at r2c2 and r2c4, so it holds every digit, and that is its "
        "only place for 1.",
    ),
    (
        "x-sum-length",
        lambda: outside(9, "x-sum", "bottom 2", sum=25),
        {},
        "r9c2 is 4 to 6: in the X-sum 25 below column 2, r9c2 is X, and an X of 1 to 3 gives at most 20; an"
        " X of 7 to 9 gives at least 28.",
    ),
    (
        "x-sum",
        lambda: outside(6, "x-sum", "bottom 2", sum=8),
        {},
        "r4c2 is not 2 or 6; r5c2 is 1, 4 or 6; r6c2 is 2 or 3: in the X-sum 8 below column 2, r6c2 is X, "
        "and an X of 1 gives 1; an X of 4 to 6 gives at least 10. So either X is 2 and r5c2 is 6, or X is 3"
        " and r5c2 + r4c2 = 5 (1+4).",
    ),
    (
        "x-sum",
        lambda: outside(9, "x-sum", "left 1", sum=12, givens={"r1c1": 3}),
        {},
        "r1c2 and r1c3 are not 6 or 9: in the X-sum 12 left of row 1, X is 3, so r1c2 + r1c3 = 9 (1+8, 2+7 "
        "or 4+5).",
    ),
    (
        "x-sum",
        lambda: boxes({"x-sum": {"at": "right 2", "sum": 3}}),
        {},
        "r2c4 is 1 and r2c5 is 2: in the X-sum 3 right of row 2, a digit at r2c5 is X, and an X of 1 gives "
        "1; an X of 3 or 4 gives at least 4. So X can only be 2 at r2c5, and r2c4 is 1 (the first digit "
        "starts a box, so 2 digits come together).",
    ),
    (
        "void-x-sum",
        lambda: boxes("void-x-sums", {"thermo": "r3c2 r3c3"}, r2c2=3),
        {},
        "r3c2 lies in a box: a void there would hold the X-sum upwards, where X is 3, but the edge comes "
        "after 2 cells.",
    ),
    (
        "void-x-sum",
        lambda: boxes("void-x-sums", {"thermo": "r2c1 r1c1"}, {"void": "r1c1"}, r1c2=2, r1c3=3),
        {},
        "r1c1 holds the number 5: it is the X-sum to the right, where X is 2, so the sum is 2 + 3 = 5.",
    ),
    (
        "arrow",
        lambda: boxes("void-x-sums", {"arrow": "r1c1 r1c2 r1c3"}, {"void": "r1c1"}, r1c2=2, r1c3=3),
        {},
        "r1c1 holds the number 5: on the arrow from r1c1 to r1c3, r1c2 + r1c3 = r1c1, where r1c2 is 2 and "
        "r1c3 is 3.",
    ),
    (
        "thermometer",
        lambda: sudoku(6, {"thermo": "r1c1 r1c2 r1c3 r1c4"}),
        {},
        "r1c1 is 1 to 3, r1c2 is 2 to 4, r1c3 is 3 to 5 and r1c4 is 4 to 6: on the thermometer from r1c1, "
        "r1c1 is at least 1, so the 3 cells after it are at least 2, 3 and 4 in turn; r1c4 is at most 6, so"
        " the 3 cells before it are at most 5, 4 and 3 in turn.",
    ),
    (
        "sandwich-crust",
        lambda: outside(9, "sandwich", "left 3", sum=5, givens={"r3c4": 1}),
        {},
        "r3c3, r3c5, r3c8 and r3c9 are not 9: the sandwich sum 5 left of row 3 has 1 or 2 cells between its"
        " crusts (5 or 2+3), and the 1 is at r3c4.",
    ),
    (
        "sandwich-crust",
        lambda: outside(6, "sandwich", "left 3", sum=5, givens={"r3c3": 1, "r3c4": 4}),
        {},
        "r3c2, r3c5 and r3c6 are not 6: the sandwich sum 5 left of row 3 has 1 or 2 cells between its "
        "crusts (5 or 2+3), and the 1 is at r3c3; with the 6 at r3c5 the cells between cannot make 5; with "
        "the 6 at r3c6 the cells between cannot make 5.",
    ),
    (
        "sandwich",
        lambda: outside(9, "sandwich", "top 3", sum=7, givens={"r2c3": 1, "r5c3": 9}),
        {},
        "r3c3 and r4c3 are not 6 to 8: the sandwich sum 7 above column 3 lies between r2c3 and r5c3, so "
        "r3c3 + r4c3 = 7 (2+5 or 3+4).",
    ),
    (
        "skyscraper-height",
        lambda: outside(6, "skyscraper", "top 3", count=3),
        {},
        "r1c3 is not 5 or 6; r2c3 is not 6: the view from the top of column 3 has 3 skyscrapers, so there "
        "must be taller digits to come: at least 2 after r1c3, 1 after r2c3.",
    ),
    (
        "skyscraper",
        lambda: outside(6, "skyscraper", "top 3", count=1),
        {},
        "r1c3 is 6: the view from the top of column 3 has 1 skyscraper, but with 1 to 5 at r1c3 it would "
        "have at least 2.",
    ),
    (
        "only-way-on",
        lambda: sudoku(4, "loop", {"on-loop": "r1c1"}),
        {},
        "The loop takes r1c1-r2c1 and r1c1-r1c2: it must pass through r1c1, and r1c2 and r2c1 are the only "
        "ways in and out.",
    ),
    (
        "only-way-on",
        lambda: sudoku(4, "loop", {"off-loop": "r1c2"}),
        {"loop": "r2c1 r2c2"},
        "The loop takes r2c1-r3c1: it joins r2c2 to r2c1, and r3c1 is the only way on, as r1c1 would be a "
        "dead end.",
    ),
    (
        "only-way-on",
        lambda: sudoku(4, {"path": {"from": "r1c1", "to": "r4c4"}}, {"off-path": "r1c2"}),
        {},
        "The path takes r1c1-r2c1: it has an end at r1c1, and r2c1 is the only way on.",
    ),
    (
        "early-closing",
        lambda: sudoku(6, "loop"),
        {"loop": ["r2c3 r2c2 r3c2 r3c3", "r5c5 r5c6"]},
        "The loop does not take r2c3-r3c3: that would close a ring of 4 cells and leave out r5c5.",
    ),
    (
        "no-touching",
        lambda: sudoku(4, {"loop": {"touch": "never"}}),
        {"loop": "r2c1 r2c2 r2c3"},
        "The loop does not take r1c1-r1c2: at r1c2 it would touch its own cell r2c2.",
    ),
    (
        "along-line",
        lambda: sudoku(6, {"loop": {"as": {"whisper": {"gap": 3}}}}, r2c2=4),
        {"loop": "r2c2 r2c3"},
        "r2c3 is 1: neighbours on the loop differ by at least 3, and it is joined to r2c2, which is 4.",
    ),
]


@pytest.mark.parametrize(("technique", "puzzle", "layers", "text"), STEPS, ids=[each[0] for each in STEPS])
def test_a_step_says_why(technique, puzzle, layers, text):
    assert first_step(technique, puzzle(), **layers) == text


@pytest.mark.parametrize("name", ["deconstructed-5-easy", "loop-6-easy"])
def test_an_easy_path_has_no_supposition_and_no_bookkeeping(name):
    puzzle = skerry.load(name)
    result = skerry.path(puzzle)
    assert result.complete
    assert_sound_path(puzzle, result)
    for step in result.steps:
        assert step.technique not in ("supposition", "dead-end", "no-branch")
        assert "holds no number" not in step.text
        assert step.technique != "no-room" or not step.text.startswith("No box")
