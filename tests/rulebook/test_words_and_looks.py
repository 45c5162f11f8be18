"""What a solver reads and sees of the standard rules."""

import re

import pytest
from support import ROOT, SMALL_BOXES, faults, make, puzzle_file

import skerry
from skerry.drawing.shapes import Circle, Path
from skerry.model.picture import cautions

GRID = "1 2 3 4/3 4 1 2/2 1 4 3/4 3 2 1"
RING = "r1c2 r1c3 r2c3 r2c2 r2c1 r1c1 r1c2"


@pytest.mark.parametrize(
    ("name", "clue", "message"),
    [
        ("cage", {"cells": "r1c1 r1c2", "sum": 4}, "the cage at r1c1 sums to 3, not 4"),
        ("renban", "r1c1 r2c1", "the renban from r1c1 holds 1 and 3, which cannot form an unbroken run"),
        (
            "whisper",
            {"cells": "r2c1 r1c1 r1c2", "gap": 2},
            "the whisper from r2c1 asks for a gap of at least 2, but r1c1 and r1c2 hold 1 and 2",
        ),
        (
            "palindrome",
            "r1c2 r2c2 r2c3 r2c4",
            "the palindrome from r1c2 does not read the same from both ends: r2c2 and r2c3 hold 4 and 1",
        ),
        (
            "between",
            "r1c1 r2c2 r1c3",
            "the between line from r1c1 must lie strictly between its circles' 1 and 3, but r2c2 holds 4",
        ),
        (
            "region-sum",
            RING,
            "the segments of the region-sum line from r1c2 differ in their sums: "
            "4 from r1c3 and 10 from r2c2",
        ),
        ("v", "r1c1 r1c2", "the V between r1c1 and r1c2 asks for a sum of 5, but they hold 1 and 2"),
        ("odd", "r1c1 r1c2", "r1c2 is marked odd, but holds 2"),
        (
            "skyscraper",
            {"at": "right 1", "count": 2},
            "the view from the right of row 1 has 1 skyscraper, not 2",
        ),
        ("sandwich", {"at": "left 1", "sum": 2}, "the sandwich in row 1 sums to 5, not 2"),
    ],
)
def test_a_fault_gives_its_figures(name, clue, message):
    assert faults(make(4, "sudoku", {name: clue}), name, digits=GRID) == [message]


def test_a_sum_that_is_not_settled_yet():
    puzzle = make(4, "sudoku", {"cage": {"cells": "r1c1 r1c2", "sum": 3}})
    assert faults(puzzle, "cage", digits={"r1c1": 4}) == ["the cage at r1c1 sums to between 5 and 8, not 3"]


def test_a_little_killer_off_its_diagonal_warns():
    def warnings(cells):
        return skerry.solve(make(4, "sudoku", {"little-killer": {"cells": cells, "sum": 6}})).warnings

    assert warnings("r1c3 r2c2 r3c1") == ()
    assert "do not run along one diagonal" in warnings("r1c3 r3c1")[0]


OUTSIDE = [
    {name: {"at": "left 1", key: 2}}
    for name, key in (("island-sum", "sum"), ("sandwich", "sum"), ("skyscraper", "count"), ("x-sum", "sum"))
]
TWIST = {
    "twist": {
        "name": "first",
        "text": "A first digit.",
        "clues": [{"at": "top 1", "n": 2}],
        "each": "assert digit(cell) == clue.n",
    }
}


@pytest.mark.parametrize(("more", "first"), [([], "A plain number"), ([TWIST], "A circled number")])
def test_each_kind_of_outside_clue_has_its_own_look(more, first):
    board = make(4, "sudoku", "shading", *OUTSIDE, *more).board
    frames = {
        tuple(s for s in rule.shapes(board) if isinstance(s, Circle | Path)) for rule in board.rules[2:6]
    }
    names = [rule.words(board).split(" outside")[0] for rule in board.rules[2:6]]
    assert (len(frames), len(set(names)), names[0], () in frames) == (4, 4, first, not more)


def test_draw_warns_of_a_rule_that_fog_keeps_out_of_the_caption(tmp_path):
    def warnings(fog=True, **keys):
        puzzle = make(4, "sudoku", {"thermo": "r1c1 r1c2"}, {"v": "r4c3 r4c4"}, fog={"lit": "r1c1"}, **keys)
        return skerry.draw(puzzle, tmp_path / "fog.svg", fog=fog).warnings

    [warning] = warnings()
    assert "rules for 'v', since fog" in warning and "`text`" in warning
    assert warnings(fog=False) == warnings(text="All the rules.") == ()
    assert cautions(skerry.load(puzzle_file("deconstructed-11-a"))) == []


def test_draw_warns_of_clues_that_look_alike_and_differ():
    lines = [{"renban": "r1c1 r1c2"}, {"renban": {"cells": "r3c1 r3c2", "voids": "zero"}}]
    assert "Clues of 'renban' that differ" in cautions(make(5, SMALL_BOXES, *lines))[0]
    assert cautions(make(4, "sudoku", *lines)) == []


def test_the_readme_puzzle_is_unique():
    [text] = re.findall(r"```yaml\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)
    assert skerry.solve(text).verdict == "unique"
