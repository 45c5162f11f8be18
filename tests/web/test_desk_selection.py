"""What is picked on the desk is changed, reshaped, given a rule or removed."""

import pytest
from edit_support import edit, keys_of

import skerry
from skerry.errors import InputError
from skerry.formats import read_puzzle
from skerry.web.desk import verdicts, views

CLUES = """\
size: 6
rules:
  - sudoku
  - whisper: r1c1 r1c2  # first
  - whisper: r2c1 r2c2
  - cage: {cells: r4c4 r4c5, sum: 5}
  - odd: r6c1 r6c2
"""
HALF_READ = """\
size: 4
text: Frogs sit on green lines. Circles are for luck.
unread: [Frogs sit on green lines., 2 green lines, 2 white circles, 1 cage]
rules:
  - sudoku
  - drawing:
      marks:
        - {line: r1c1 r1c2 r2c2, colour: '#67f067', width: 0.3}
        - {line: r3c1 r4c1, colour: '#67f067', width: 0.3}
        - {circle: r4c4, fill: white, colour: black}
        - {circle: r3c3, fill: white, colour: black}
        - {polygon: r0.6c2.6 r0.6c4.4 r1.4c4.4 r1.4c2.6, dashed: true}
        - {text: '7', at: r0.72c2.72, size: 0.25}
        - {text: '9', at: r2c0, size: 0.5}
"""


def change(text, words, **values):
    return edit(text, "change", keys=keys_of(text, words), **values)


def recast(text, words, tool, among="marks", **figures):
    return edit(text, "recast", keys=keys_of(text, words, among), **{"$as": tool}, **figures)


def test_a_setting_is_changed_for_all_that_are_picked():
    assert change(CLUES, "whisper", gap="3") == CLUES.replace(
        "r1c1 r1c2 ", "{cells: r1c1 r1c2, gap: 3} "
    ).replace("r2c1 r2c2", "{cells: r2c1 r2c2, gap: 3}")
    assert "colour: '#ff0000'" in change(CLUES, "cage", colour="#ff0000")
    with pytest.raises(InputError, match=r"gap: .*'wide'"):
        change(CLUES, "whisper", gap="wide")


def test_a_clue_is_reshaped_and_keeps_its_figures():
    assert change(CLUES, "cage", cells="r4c4 r4c5 r5c5") == CLUES.replace("r4c5,", "r4c5 r5c5,")
    assert "odd: r5c5 r6c2" in change(CLUES, "at r6c1", cells="r5c5")


def test_clues_become_liars_and_true_again():
    lying = recast(CLUES, "whisper", "liars", among="clues")
    assert [rule.name for rule in read_puzzle(lying).rules] == ["sudoku", "cage", "odd", "liars"]
    assert read_puzzle(change(lying, "whisper", gap="2")).rules[-1].clues_[1].gap == 2
    true = edit(lying, "drop rule", keys=["rule liars 1"])
    assert set(read_puzzle(true).rules) == set(read_puzzle(CLUES).rules)


@pytest.mark.parametrize(
    ("tool", "written"),
    [
        ("renban", "renban: r2c1 r2c2"),
        ("not", "not: [{whisper: r1c1 r1c2}, {whisper: r2c1 r2c2}]"),
        ("either", "either: {options: [{whisper: r1c1 r1c2}, {whisper: r2c1 r2c2}]}"),
        ("equal-sums", "equal-sums: {groups: [r1c1 r1c2, r2c1 r2c2]}"),
    ],
)
def test_clues_are_turned_into_another_kind(tool, written):
    wanted = read_puzzle(f"size: 6\nrules:\n  - {written}").rules[0]
    assert wanted in read_puzzle(recast(CLUES, "whisper", tool, among="clues")).rules


def test_a_drawing_is_marks_that_can_be_picked():
    assert sorted((mark["words"], mark["gesture"]) for mark in views.view(HALF_READ)["marks"]) == [
        ("the cage 7 at r1c3", "area"),
        ("the green line at r1c1", "path"),
        ("the green line at r3c1", "path"),
        ("the outside clue 9 at left 2", "outside"),
        ("the white circle at r3c3", "mark"),
        ("the white circle at r4c4", "mark"),
    ]


def test_a_half_read_link_is_repaired_mark_by_mark():
    text = recast(HALF_READ, "green line", "renban")
    assert "renban: {cells: r1c1 r1c2 r2c2, colour: '#67f067'}" in text and "line: r1c1" not in text
    text = recast(recast(text, "cage", "cage"), "outside", "x-sum")
    assert "cage: {cells: r1c3 r1c4, sum: 7}" in text and "x-sum: {at: left 2, sum: 9}" in text
    text = edit(text, "decorate", keys=keys_of(text, "at r3c3", "marks"), on="yes")
    assert read_puzzle(text).reading.unread == ("Frogs sit on green lines.", "1 white circle")
    assert views.view(text)["warnings"][-1].endswith("only drawn: 1 white circle.")
    text = edit(text, "remove", keys=keys_of(text, "at r4c4", "marks"))
    assert [(mark["words"], mark["cosmetic"]) for mark in views.view(text)["marks"]] == [
        ("the white circle at r3c3", True)
    ]
    assert read_puzzle(text).reading.unread == ("Frogs sit on green lines.",)


def test_a_line_at_a_slant_has_the_cells_that_it_runs_through():
    text = "size: 6\nrules:\n  - sudoku\n  - drawing: {marks: [{line: r0.5c0.5 r6.5c2.5, colour: blue}]}\n"
    assert "distinct: {cells: r1c1 r2c1 r3c1 r4c2 r5c2 r6c2, colour" in recast(text, "line", "distinct")


def test_a_wrong_rule_is_shown_by_the_links_solution_and_can_be_taken_off_again():
    text = HALF_READ + "solution: {digits: 1234341221434321}\n"
    wrong = recast(text, "at r3c1", "whisper", gap="3")
    said = verdicts.verdict(wrong, 60)
    assert said["verdict"] == "unknown" and [each["key"] for each in said["clash"]] == keys_of(
        wrong, "whisper"
    )
    bare = edit(wrong, "decorate", keys=keys_of(wrong, "whisper"))
    assert keys_of(bare, "line at r3c1", "marks") and "whisper" not in bare


def test_a_key_outlasts_a_change_of_figures():
    assert keys_of(change(CLUES, "cage", sum="9"), "cage") == keys_of(CLUES, "cage")


def test_single_cells_become_one_set_or_a_mark_each():
    assert "counting-circles: r3c3 r4c4" in recast(HALF_READ, "circle", "counting-circles")
    assert "even: r3c3 r4c4" in recast(HALF_READ, "circle", "even")
    with pytest.raises(InputError, match=r"at r.c.: the digits are missing"):
        recast(HALF_READ, "circle", "pencilmarks")


def test_marks_become_the_clues_of_a_new_twist():
    lines = keys_of(HALF_READ, "green line", "marks")
    text = edit(
        HALF_READ, "as twist", keys=lines, name="frogs", each="assert sum(digit(x) for x in cells) < 7"
    )
    twist = next(rule for rule in read_puzzle(text).rules if rule.name == "twist")
    assert (twist.draw, twist.colour, len(twist.clues_)) == ("line", "green", 2) and "line: r1c1" not in text
    with pytest.raises(InputError, match="needs the code"):
        edit(HALF_READ, "as twist", keys=lines, name="frogs")


def twist(code, part="each", more=""):
    start = "size: 4\nrules:\n  - sudoku\n  - twist:\n      name: t\n"
    return f"{start}{more}      clues: []\n      {part}: {code!r}\n"


def tool_of(text):
    return next((tool for tool in views.view(text)["tools"] if tool["name"] == "twist t"), None)


@pytest.mark.parametrize(
    ("text", "strokes", "figures"),
    [
        (twist("assert digit(cell) > 1"), {"cells": "mark"}, {}),
        (twist("assert digit(cell) == clue.total"), {"cells": "mark"}, {"total": ("number", True)}),
        (
            twist("assert sum(digit(x) for x in cells) == clue.total"),
            {"cells": "path"},
            {"total": ("number", True)},
        ),
        (twist("assert all(digit(cell) > 1 for cell in cells)"), {"cells": "path"}, {}),
        (
            twist('assert sum(digit(x) for x in cells) > clue.get("low", 1)', more="      draw: cage\n"),
            {"cells": "area"},
            {"low": ("number", False)},
        ),
        (
            twist('assert digit(cells[0]) == clue["is"]', more="      draw: dot\n"),
            {"cells": "pair"},
            {"is": ("number", True)},
        ),
        (
            twist("assert digit(cell) == clue.first", more="      draw: outside\n"),
            {"at": "outside"},
            {"first": ("number", True)},
        ),
        (twist("assert digit(cell) in clue.allowed"), {"cells": "mark"}, {"allowed": ("list", True)}),
        (
            twist("assert digit(cell) == sum(digit(c) for c in clue.line)"),
            {"cells": "mark", "line": "path"},
            {},
        ),
        (twist("assert sum(digit(x) for x in marked) < 9", "once"), {"cells": "mark"}, {}),
        (
            twist("assert all(sum(digit(x) for x in c.cells) == c.sum for c in clues)", "once"),
            {"cells": "path"},
            {"sum": ("number", True)},
        ),
    ],
)
def test_a_twists_tool_follows_from_its_definition(text, strokes, figures):
    tool = tool_of(text)
    assert {stroke["name"]: stroke["gesture"] for stroke in tool["strokes"]} == strokes
    assert {figure["name"]: (figure["kind"], figure["required"]) for figure in tool["figures"]} == figures
    spots = {"outside": [(1, 0)], "mark": [(1, 1)]}.get(tool["gesture"], [(1, 1), (1, 2)])
    more = [[(2, 2), (2, 3)]] * (len(strokes) - 1)
    placed = edit(text, "twist t", *spots, more=more, **dict.fromkeys(figures, "3"))
    [clue] = views.view(placed)["clues"]
    assert skerry.solve(placed).verdict == "multiple"
    assert edit(placed, "change", keys=[clue["key"]], **clue["values"]) == placed


def test_a_twists_first_clue_is_not_placed_without_what_its_code_reads():
    text = twist("assert sum(digit(x) for x in cells) == clue.total")
    with pytest.raises(InputError, match="the total is missing"):
        edit(text, "twist t", (1, 1), (1, 2))
    with pytest.raises(InputError, match="'1o'"):
        edit(text, "twist t", (1, 1), (1, 2), total="1o")


def test_a_twist_that_reads_no_clues_has_no_tool():
    assert tool_of(twist("assert digit(grid[0]) == 1", "once")) is None
