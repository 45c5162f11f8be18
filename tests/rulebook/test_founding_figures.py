"""The figures published with the two founding puzzles, and our readings of what they leave open."""

import pytest
from support import SMALL_BOXES, SWEEPER, answer, faults, make

from skerry.analysis.candidates import candidates
from skerry.engine.budget import Budget
from skerry.geometry import Cell
from skerry.rulebook.shading.edge_sweeper import coast


def padded(rows, size, blank="?"):
    rows = [row.split() for row in rows.split("/")] + [[]] * size
    return "/".join(" ".join(row + [blank] * (size - len(row))) for row in rows[:size])


@pytest.mark.parametrize(
    ("shading", "cell", "expected"),
    [
        ("# # / . #", Cell(1, 1), 3),
        ("# . / . #", Cell(1, 1), 5),
        ("# . . / # . #", Cell(1, 2), 6),
        ("# . # / # . #", Cell(1, 2), 7),
        (". # . / # # # / . # .", Cell(2, 2), 4),
        ("? # . . / ? # . #", Cell(1, 3), 6),
    ],
)
def test_a_circle_counts_the_coast(shading, cell, expected):
    puzzle = make(6, *SWEEPER)
    state = puzzle.board.state(answer(puzzle, shading=padded(shading, 6)))
    assert state.value(coast(puzzle.board, cell)) == expected


@pytest.mark.parametrize(("row", "total"), [("- 3 5", 8), ("5 8 2 - 3", 18), ("- - 1", 0), ("- - 2 9", 0)])
def test_an_x_sum_from_the_edge(row, total):
    for clue in (total, total + 1):
        rules = [
            "deconstruction",
            "void-x-sums",
            {"thermo": "r1c4 r2c4"},
            {"x-sum": {"at": "left 1", "sum": clue}},
        ]
        numbers = {"r1c4": 10} if total == 18 else {}
        found = faults(make(11, *rules), "x-sum", digits=padded(row, 11), numbers=numbers)
        assert [message.endswith(f"to {total}, not {clue}") for message in found] == [True] * (clue != total)


def test_a_line_without_a_digit_has_no_x_sum():
    puzzle = make(5, SMALL_BOXES, {"x-sum": {"at": "left 1", "sum": 0}})
    assert faults(puzzle, "x-sum", digits=padded("- - - - -", 5)) == [
        "the X-sum left of row 1 meets no digit"
    ]


def test_a_void_number_looks_only_at_a_box_beside_it():
    puzzle = make(11, "deconstruction", "void-x-sums", {"thermo": "r1c4 r2c4"})
    digits = padded("7 5 3 - - 9 1 2", 11)
    assert faults(puzzle, "void-x-sums", digits=digits, numbers={"r1c4": 15}) == []
    assert faults(puzzle, "void-x-sums", digits=digits, numbers={"r1c4": 14}) == [
        "the X-sum to the left from the void at r1c4 adds 3 cells to 15, not 14"
    ]


def test_x_may_not_reach_past_the_edge():
    puzzle = make(11, "deconstruction", "void-x-sums", {"thermo": "r5c7 r4c6"})
    for x in range(1, 10):
        digits = padded(f"////? ? ? ? ? ? - {x}", 11)
        subject = "the X-sum to the right from the void at r5c7"
        message = f"{subject} starts with {x} but has only 4 cells before the edge"
        assert faults(puzzle, "void-x-sums", digits=digits) == [message] * (x > 4)


def test_the_invalid_case_of_the_small_example():
    puzzle = make(5, SMALL_BOXES, "void-x-sums", {"thermo": "r3c5 r3c4"})
    assert faults(puzzle, "void-x-sums", digits=padded("//? ? ? ? -/? ? ? ? 4", 5)) == [
        "the X-sum downwards from the void at r3c5 starts with 4 but has only 2 cells before the edge"
    ]


@pytest.mark.parametrize(("rule", "most"), [("void-x-sums", 10), ({"void-x-sums": {"max": 30}}, 30)])
def test_the_range_of_a_void_number_with_no_box_beside_it(rule, most):
    puzzle = make(5, SMALL_BOXES, rule, {"thermo": "r1c1"}, {"void": "r1c1 r1c2 r2c1"})
    assert candidates(puzzle, Budget())["numbers"][Cell(1, 1)] == tuple(range(1, most + 1))


def test_an_island_names_its_size():
    puzzle = make(6, *SWEEPER)
    layers = {"digits": padded("/? ? 1 2/? ? 3 5", 6), "shading": padded("/# # . ./# # . .", 6, "#")}
    assert faults(puzzle, "island-size-digit", **layers) == ["the island at r2c3 has 4 cells but no 4"]


def test_islands_may_touch_at_a_corner():
    puzzle = make(4, *SWEEPER)
    layers = {"digits": padded("1/? 1", 4), "shading": padded("./# .", 4, "#")}
    assert faults(puzzle, "island-distinct", **layers) == faults(puzzle, "island-size-digit", **layers) == []
