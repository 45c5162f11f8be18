"""What a setter or a player meets in the cookbook's puzzles: checks, spare clues and the desk."""

import pytest
import yaml
from support import ROOT, make

import skerry
from skerry.geometry import Cell
from skerry.model.picture import cautions
from skerry.web.desk.tools import tools


def cookbook(name):
    return yaml.safe_load((ROOT / "examples/puzzles" / f"{name}.yaml").read_text("utf-8"))


@pytest.mark.parametrize(("digit", "status"), [(0, "on-track"), (2, "on-track"), (3, "broken")])
def test_either_of_two_digits_may_stand_alone(digit, status):
    puzzle, answer = cookbook("schroedinger-means"), {"digits": {"r1c3": digit}}
    assert skerry.check(puzzle, answer).status == status
    assert skerry.hint(puzzle, answer).status == ("step" if status == "on-track" else "broken")
    fogged = skerry.load(puzzle | {"fog": {}})
    assert (Cell(2, 4) in skerry.hint(fogged, answer).clear) == (status == "on-track")


def test_a_higher_digit_that_is_said_to_be_alone_is_wrong():
    answer = {"digits": {"r1c3": 2}, "schroedinger": {"r1c3": "-"}}
    assert skerry.check(cookbook("schroedinger-means"), answer).status == "broken"
    with pytest.raises(skerry.InputError, match="cannot hold 2 twice"):
        skerry.check(cookbook("schroedinger-means"), {"digits": {"r1c3": "2&2"}})


def spare(puzzle):
    return [reason.message for reason in skerry.audit(puzzle).redundant]


def test_a_spot_of_a_maze_can_be_spare():
    puzzle = cookbook("rat-maze")
    puzzle["rules"][2]["maze"]["spots"] += " r5.5c1.5"
    assert "the spot at r5.5c1.5" in spare(puzzle)


def test_a_clue_among_liars_can_be_spare():
    puzzle = cookbook("two-liars")
    puzzle["rules"][1]["liars"]["clues"].append({"thermo": "r5c3 r5c2"})
    assert "the thermometer from r5c3" in spare(puzzle)


def test_one_liar_or_one_wall_goes_without_the_others():
    liars = make(4, "sudoku", {"liars": {"clues": [{"odd": "r1c1 r2c2"}, {"even": "r3c3"}]}})
    first = liars.board.rules[1].members()[0]
    assert liars.without(first) == make(
        4, "sudoku", {"liars": {"clues": [{"odd": "r2c2"}, {"even": "r3c3"}]}}
    )
    maze = make(4, "sudoku", "loop", {"maze": {"walls": ["r0.5c1.5 r2.5c1.5"], "spots": "r2.5c2.5"}})
    assert maze.without(maze.board.rules[2]) == make(4, "sudoku", "loop", {"maze": {"spots": "r2.5c2.5"}})


def test_the_desk_offers_the_marks_of_the_line_that_there_is():
    labels = {tool.label for tool in tools(make(4, "sudoku", "path")).values()}
    assert {"On path", "Off path", "Path end"} <= labels and "On loop" not in labels


def test_one_circle_for_two_rules_gets_a_warning_unless_each_circle_has_both():
    apart = make(4, "sudoku", "fillomino", {"region-size": "r1c1"}, {"chaos-count": "r3c3"})
    assert "'chaos-count' and 'region-size' are drawn alike" in cautions(apart)[0]
    together = make(4, "sudoku", "fillomino", {"region-size": "r3c3"}, {"chaos-count": "r3c3"})
    assert cautions(together) == []


def test_a_listed_end_that_holes_cut_off_is_passed_over():
    path = {"path": {"from": "r1c1 r1c3", "to": "r2c3", "length": 2}}
    assert skerry.count(make(3, "latin", path, holes="r1c2 r2c1", givens="1_3_31312")).count == 1


@pytest.mark.parametrize("code", ["path_segments(by=region)", "segments(route(), region)"])
def test_a_cell_in_no_region_lies_in_no_segment(code):
    rules = [
        {"division": {"size": 8, "without": "r1c1"}},
        {"path": {"from": "r1c1", "to": "r1c2", "length": 2}},
    ]
    twist = {"twist": {"name": "one", "once": f"assert len({code}) == 1"}}
    assert skerry.count(make(3, "latin", *rules, twist, givens="123231312")).count == 1


@pytest.mark.parametrize(("gap", "warns"), [("<5", True), (">2", False), (3, False)])
def test_a_whisper_with_only_a_largest_gap_gets_a_warning(gap, warns):
    puzzle = make(4, "sudoku", {"whisper": {"cells": "r1c1 r1c2", "gap": gap}})
    assert any("asks nothing" in each for each in puzzle.warnings) == warns


def test_a_false_rule_about_clues_says_nothing_while_fog_could_hide_one():
    false = {"not": {"region-clues": "at-most-one"}}
    puzzle = make(3, "latin", "division", {"region-size": "r1c3 r2c2"}, false, givens="123231312")
    assert skerry.count(puzzle, limit=1).count == 1
    assert skerry.count(puzzle.visible({Cell(1, 3)}), limit=1).count == 1
