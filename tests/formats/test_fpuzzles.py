"""f-puzzles, in and out."""

import random

import pytest
from links_support import SOLUTION, clues, fpuzzle, link
from samples import sample_item
from support import make, searched

import skerry
from skerry.formats import fpuzzles, write_puzzle
from skerry.geometry import Grid, named

PAIR, LINE = ["R1C1", "R1C2"], [["R1C1", "R1C2", "R2C3"]]
ON_LINE = "r1c1 r1c2 r2c3"


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"diagonal+": True, "antiking": False}, [{"diagonal": {"direction": "rising"}}]),
        ({"nonconsecutive": True}, ["non-consecutive"]),
        ({"nonconsecutive": True, "negative": ["ratio", "xv"]}, ["all-dots", "all-xv"]),
        (
            {"nonconsecutive": True, "ratio": [{"cells": PAIR}]},
            [{"black-dot": "r1c1 r1c2"}, "all-white-dots"],
        ),
        (
            {"negative": ["ratio"], "ratio": [{"cells": PAIR, "value": "3"}]},
            [{"ratio": {"cells": "r1c1 r1c2", "factor": 3}}, {"all-black-dots": {"factors": [3]}}],
        ),
        ({"whispers": [{"lines": LINE}]}, [{"whisper": {"cells": ON_LINE, "gap": 2}}]),
        ({"lockout": [{"lines": LINE}]}, [{"lockout": {"cells": ON_LINE, "gap": 2}}]),
        (
            {"arrow": [{"cells": PAIR[::-1], "lines": [["R1C2", "R2C2"], ["R1C1", "R2C1"]]}]},
            [{"pill-arrow": {"cells": shaft, "pill": "r1c1 r1c2"}} for shaft in ("r2c2", "r2c1")],
        ),
        (
            {"sandwichsum": [{"cell": "R5C2", "value": "0"}, {"cell": "R0C1"}]},
            [{"sandwich": {"at": "bottom 2", "sum": 0}}],
        ),
        ({"killercage": [{"cells": PAIR, "value": ""}], "disabledlogic": ["aic"]}, [{"cage": "r1c1 r1c2"}]),
        (
            {"renban": [{"lines": LINE}], "line": [{"lines": LINE, "isNewConstraint": True}]},
            [{"renban": ON_LINE}],
        ),
    ],
)
def test_clues(keys, expected):
    assert clues(fpuzzle(**keys)) == expected


def test_a_players_entries_are_not_givens():
    cells = {(1, 1): {"value": 2}, (1, 2): {"value": 3, "given": True}, (2, 1): {"centerPencilMarks": [1]}}
    puzzle = skerry.load(link(fpuzzle(cells=cells | {(3, 3): {"highlight": "#ff0000"}})))
    assert (puzzle.givens, puzzle.warnings, skerry.count(puzzle).count) == ({(1, 2): 3}, (), 72)


def test_regions():
    assert [rule.name for rule in skerry.load(link(fpuzzle(5))).rules] == ["latin"]
    swapped = skerry.load(link(fpuzzle(cells={(1, 2): {"region": 1}, (2, 3): {"region": 0}})))
    assert ["".join(row) for row in swapped.rules[1].map] == ["ABBB", "AAAB", "CCDD", "CCDD"]


def test_fog():
    assert skerry.load(link(fpuzzle(foglight=[]))).fog is None
    assert skerry.load(link(fpuzzle(negative=["foglight"]))).fog.lit == ()
    lights = fpuzzle(fogofwar=["R1C1"], foglight=["R4C4"], cage=[{"cells": ["R4C1"], "value": "foglight"}])
    assert named(skerry.load(link(lights)).fog.lit) == "r1c1 r1c2 r2c1 r2c2 r4c1 r4c4"


def test_what_cannot_be_read_is_named():
    data = fpuzzle(
        clockline=[{"lines": LINE}], killercage=[{"cells": PAIR, "value": "<5"}], negative=["quad"]
    )
    with pytest.raises(skerry.InputError, match=r"'clockline'.*'<5'.*'quad'.*--ignore-unsupported"):
        skerry.load(link(data))
    assert "'clockline'" in skerry.solve(skerry.load(link(data), ignore_unsupported=True)).warnings[0]


def test_marks_and_prose_are_warned_of():
    assert skerry.load(link(fpuzzle(ruleset="Normal sudoku rules apply."))).warnings == ()
    orphan = [{"lines": LINE, "outlineC": "#00ff00", "fromConstraint": "Renban"}]
    result = skerry.solve(link(fpuzzle(ruleset="Lines are renbans.", line=orphan)))
    assert result.verdict == "multiple"
    assert "setter's text" in result.warnings[0] and "1 green line" in result.warnings[1]


def test_a_second_solution_proves_nothing_when_a_rule_seems_to_be_missing():
    source = link(fpuzzle(line=[{"lines": LINE}], solution=SOLUTION))
    saved = skerry.convert(source, "yaml").output
    for each in (source, saved):
        assert skerry.solve(each).verdict == "unknown"
        assert skerry.solve(skerry.load(each, ignore_unsupported=True)).verdict == "multiple"
    cosmetic = saved.replace("- drawing:\n", "- drawing:\n      cosmetic: true\n")
    assert skerry.solve(cosmetic).verdict == "multiple"


CARRIED = """all-black-dots all-dots all-white-dots all-xv anti-king anti-knight arrow between black-dot
box-indexer cage clone column-indexer diagonal difference disjoint-groups distinct double-arrow entropic
even greater maximum minimum modular nabner non-consecutive numbered-room odd palindrome pencilmarks
pill-arrow ratio region-sum regions renban row-indexer sandwich skyscraper slow-thermo thermo v whisper
white-dot x x-sum zipper"""


@pytest.mark.parametrize("name", CARRIED.split())
def test_writing_and_reading_keeps_the_solutions(name):
    rng, written = random.Random(name), 0
    for _ in range(200):
        rules = [
            sample_item(each, rng, Grid(4, 4))
            for each in [name, rng.choice(("white-dot", "black-dot", "odd"))]
        ]
        try:
            puzzle = make(4, "sudoku", *rules, givens={"r4c4": 1})
            back = skerry.load(fpuzzles.write(puzzle, None))
        except skerry.InputError:
            continue
        assert searched(back.board) == searched(puzzle.board), write_puzzle(puzzle)
        assert back.warnings == ()
        if (written := written + 1) == 2:
            break
    assert written


def test_the_rest_of_a_puzzle_is_written():
    rules = [
        {"quad": {"cells": "r2c2 r2c3 r3c2 r3c3", "digits": [4, 4]}},
        {"little-killer": {"cells": "r2c1 r1c2", "sum": 5}},
        {"lockout": {"cells": "r1c1 r2c2 r2c1", "gap": 2}},
        {"drawing": {"marks": [{"line": "r1c1 r2c2", "colour": "teal"}, {"text": "A", "at": "r1.5c2"}]}},
    ]
    fog = {"lit": "r1c1", "triggers": [{"when": "r1c1 r1c2", "clear": "r4c4"}]}
    digits = "1234\n3412\n2143\n4321"
    puzzle = make(
        4, "sudoku", *rules, fog=fog, title="Ö", author="Me", text="Mine", solution={"digits": digits}
    )
    assert skerry.load(fpuzzles.write(puzzle, puzzle.solution)) == puzzle


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        (["sudoku", "nurikabe"], "'nurikabe'"),
        (["sudoku", {"cage": {"cells": "r1c1 r2c3", "sum": 4, "repeats": True}}], "'cage'"),
        (["sudoku", "non-consecutive", {"black-dot": "r1c1 r1c2"}], "'non-consecutive'"),
        (["sudoku", "all-dots", {"ratio": {"cells": "r1c1 r1c2", "factor": 3}}], "'all-dots'"),
        (["anti-king"], "'latin'"),
    ],
)
def test_what_cannot_be_written_is_named(rules, cause):
    with pytest.raises(skerry.InputError, match=cause):
        fpuzzles.write(make(4, *rules), None)
