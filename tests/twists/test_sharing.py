"""Scratch layers, code and unknowns that twists share, and a value that a twist defines."""

from itertools import permutations

import pytest
from twists.helpers import FILLED, counted, refusal, twisted

import skerry
from skerry.geometry import Cell

ROWS = list(permutations(range(1, 5)))
GRIDS = [
    (*a, *b, *c, *d)
    for a in ROWS
    for b in ROWS
    if {*a[:2], *b[:2]} == {1, 2, 3, 4}
    for c in ROWS
    if all(len({*column}) == 3 for column in zip(a, b, c, strict=True))
    for d in [tuple(10 - sum(column) for column in zip(a, b, c, strict=True))]
    if {*c[:2], *d[:2]} == {1, 2, 3, 4}
]


def other(name="other", **keys):
    return {"twist": {"name": name, **keys}}


def test_a_scratch_layer_must_merely_exist():
    once = "assert all(pick(c) for c in grid[:2]) and sum(digit(c) for c in rows[0] if pick(c)) == 6"
    expected = sum(sum(g[:2]) + extra == 6 for g in GRIDS for extra in {0, g[2], g[3]})
    assert counted(scratch={"pick": "flag"}, once=once) == expected
    puzzle = twisted(scratch={"pick": "flag"}, once=once, givens=FILLED)
    [solution] = skerry.solve(puzzle).solutions
    assert list(solution.to_json()) == list(puzzle.layers) == ["digits"]
    assert skerry.check(puzzle, FILLED).status == "solved"
    assert skerry.load(skerry.convert(puzzle, "yaml").output).rules == puzzle.rules


def test_a_path_goes_through_scratch():
    once = "assert all(twice(c) == 2 * digit(c) for c in grid) and twice(grid[0]) == 2"
    puzzle = twisted(scratch={"twice": "0-9"}, once=once, givens=".... ..12 ..4. .3..".replace(" ", "\n"))
    assert skerry.path(puzzle).complete


@pytest.mark.parametrize(
    ("keys", "n"),
    [
        ({"unknowns": {"n": "3-5"}}, "n"),
        ({"scratch": {"n": "3-5"}}, "n(grid[0])"),
        ({"shared": "n = unknown(3, 5)"}, "n"),
    ],
)
def test_twists_share_a_name_unless_each_has_its_own(keys, n):
    first, second = (f"assert digit(grid[{i}]) + digit(grid[{i + 1}]) == {n}" for i in (0, 9))
    sums = [(g[0] + g[1], g[9] + g[10]) for g in GRIDS]
    assert counted("sudoku", other(once=first, **keys), once=second) == sum(
        a == b <= 5 and a > 2 for a, b in sums
    )
    apart = sum(a <= 5 and 3 <= b <= 5 for a, b in sums)
    assert counted("sudoku", other(once=first, **keys), once=second, **keys) == apart
    assert "each have a `n`" in refusal(
        other("a", once=first, **keys), other("b", once=first, **keys), once=second
    )


def test_a_stored_twist_keeps_its_own_variable():
    once = "if digit(grid[0]) == 1:\n n = 1\nassert n"
    assert counted("sudoku", other(unknowns={"n": "1-2"}, once="pass"), once=once) == 72


def test_a_shared_helper_demands_only_where_it_is_called():
    shared = "def low(c):\n assert digit(c) < 3, 'too high'\nassert digit(grid[15]) == 1"
    keys = {"shared": shared, "clues": ["r1c1", "r2c3"], "each": "if digit(grid[5]) == 4:\n low(cell)"}
    assert counted(**keys) == sum(g[15] == 1 and (g[5] != 4 or max(g[0], g[6]) < 3) for g in GRIDS)
    [reason] = skerry.check(twisted(**keys), {"digits": {"r2c2": 4, "r1c1": 3}}).violations
    assert "too high" in reason.message


def test_shared_code_runs_once(monkeypatch):
    monkeypatch.setattr("skerry.twists.language.limits.MAX_STEPS", 60_000)
    clues = [{"n": n} for n in range(50)]
    assert (
        counted(shared="x = [i for i in range(2000)]", each="assert x[clue.n] == clue.n", clues=clues) == 288
    )


CLUES = [{"cage": {"cells": "r1c1 r1c2", "sum": 1}}, {"thermo": "r2c2 r2c3"}, {"arrow": "r3c1 r4c2 r4c3"}]
VALUES = {
    "digit(cell) - cell.column": lambda g, i: g[i] - i % 4 - 1,
    "-digit(cell) if cell in marked else digit(cell)": lambda g, i: -g[i] if i == 1 else g[i],
    "if cell.row > 2:\n return digit(cell) % 3\nreturn digit(row(cell)[digit(cell) - 1]) - 2": lambda g, i: (
        g[i] % 3 if i > 7 else g[i // 4 * 4 + g[i] - 1] - 2
    ),
}


@pytest.mark.parametrize("value", VALUES)
def test_clues_read_the_value(value):
    worths = [[VALUES[value](g, i) for i in range(16)] for g in GRIDS]
    fits = [(v[0] + v[1] == 1, v[5] < v[6], v[8] == v[13] + v[14]) for v in worths]
    found = [counted("sudoku", clue, value=value, clues=["r1c2"]) for clue in CLUES]
    assert found == list(map(sum, zip(*fits, strict=True)))
    assert all(found)


def test_a_value_may_rest_on_scratch_and_on_another_twist():
    keys = {"shared": "bonus = unknown(0, 1)", "once": "assert value(grid[0]) == 4"}
    rules = "sudoku", other(**keys), {"x-sum": {"at": "left 2", "sum": 7}}

    def fits(g, b):
        return g[0] + b == 4 and g[4] + b <= 4 and sum(d + b for d in g[4 : 4 + g[4] + b]) == 7

    kept = twisted(*rules, value="digit(cell) + bonus")
    expected = sum(fits(g, 0) or fits(g, 1) for g in GRIDS)
    assert skerry.count(kept).count == counted(*rules, value="digit(cell) + bonus") == expected


@pytest.mark.parametrize("to", ["iss", "fpuzzles"])
@pytest.mark.parametrize(
    "keys",
    [{"value": "2 * digit(cell)"}, {"scratch": {"x": "3-4"}, "once": "assert digit(grid[0]) == x(grid[0])"}],
)
def test_an_export_never_drops_a_value_or_a_scratch_layer(to, keys):
    with pytest.raises(skerry.InputError, match="'mine'"):
        skerry.convert(twisted("sudoku", CLUES[1], **keys), to)


def test_a_hidden_mark_may_change_a_value():
    keys = {"value": "digit(cell) * (2 if cell in marked else 1)", "clues": ["r1c2"], "fog": {}}
    puzzle = twisted("sudoku", {"x-sum": {"at": "left 1", "sum": 8}}, **keys)
    counts = [skerry.count(puzzle.visible(frozenset(puzzle.grid.cells[:n]))).count for n in (0, 4, 16)]
    assert counts[0] > counts[1] == counts[2] == skerry.count(puzzle).count
    twin = twisted("sudoku", {"x-sum": {"at": "left 1", "sum": 8}}, **keys | {"clues": ["r3c3"]})
    assert puzzle.visible({Cell(1, 1)}) == twin.visible({Cell(1, 1)})
    with pytest.raises(skerry.InputError, match="can read only `marked`"):
        twisted(**keys | {"value": "len(clues)"}).visible(frozenset())


@pytest.mark.parametrize(
    ("rules", "keys", "cause"),
    [
        ([], {"value": "value(cell) + 1"}, "cannot depend on values"),
        ([], {"value": "x", "shared": "x = value(grid[0])"}, "needs that code"),
        ([], {"value": "cell"}, "a number is needed"),
        ([], {"value": "x = 1"}, "for the value of r1c1"),
        ([], {"value": "digit(cell) * 300"}, "it can be 1200"),
        (["doublers"], {"value": "1"}, "both change values"),
        ([other(shared="a = b")], {"shared": "b = a"}, "needs this, and this needs that code"),
        ([], {"shared": "cell = 1"}, "the name 'cell' is taken"),
        ([], {"shared": "n = 1", "scratch": {"n": "flag"}}, "the name 'n' is taken"),
    ],
)
def test_refusals(rules, keys, cause):
    assert cause in refusal("sudoku", *rules, **keys)
