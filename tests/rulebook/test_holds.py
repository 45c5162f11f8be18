"""A twist asks whether a built-in clue holds."""

import pytest
from rulebook.test_clues_in_doubt import GRIDS, counted, true
from support import make

import skerry
from skerry.errors import InputError


def row(grid, number):
    return [grid[number, column] for column in range(1, 5)]


@pytest.mark.parametrize(
    ("code", "plain"),
    [
        ('holds("thermo", row(1)[:3])', lambda g: true("thermo", "r1c1 r1c2 r1c3", g)),
        (
            'holds("odd", grid[0]) != holds("odd", row(2)[2:])',
            lambda g: g[1, 1] % 2 != (g[2, 3] * g[2, 4]) % 2,
        ),
        ('holds("cage", row(1)[:2], sum=digit(grid[-1]))', lambda g: g[1, 1] + g[1, 2] == g[4, 4]),
        ('holds("cage", row(1)[1:3], sum="<5")', lambda g: g[1, 2] + g[1, 3] < 5),
        (
            'holds("quad", blocks()[1], digits=[1, 1])',
            lambda g: (row(g, 1)[1:3] + row(g, 2)[1:3]).count(1) == 2,
        ),
        ('holds("x-sum", row(2)[::-1], sum=5)', lambda g: sum(row(g, 2)[::-1][: g[2, 4]]) == 5),
        ('holds("x-sum", "right 2", sum=5)', lambda g: sum(row(g, 2)[::-1][: g[2, 4]]) == 5),
        (
            'holds("renban", row(2)[:digit(grid[0])])',
            lambda g: true("renban", [(2, column + 1) for column in range(g[1, 1])], g),
        ),
        (
            'holds("white-dot", [c for c in row(1) if digit(c) > digit(grid[-1])])',
            lambda g: g[4, 4] == 2,
        ),
        (
            'holds("v" if digit(grid[-1]) > 2 else "black-dot", row(1)[:2])',
            lambda g: true("v" if g[4, 4] > 2 else "black-dot", "r1c1 r1c2", g),
        ),
    ],
)
def test_it_agrees_with_plain_python(code, plain):
    expected = sum(map(plain, GRIDS))
    assert 0 < expected < len(GRIDS)
    for claim, count in ((code, expected), (f"not ({code})", len(GRIDS) - expected)):
        assert counted({"twist": {"name": "t", "once": f"assert {claim}"}}) == count


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ('holds("thermos", row(1))', "did you mean 'thermo'"),
        ('holds("cage", row(1), total=3)', "unknown argument 'total'"),
        ('holds("white-dot", row(1))', "needs exactly 2 cells"),
        ('holds("maximum", grid[0])', "'maximum' depends on which other cells are marked"),
        ('holds("anti-king", grid)', "'anti-king' is no kind of clue"),
        ('holds("shaded", grid[0])', "shaded needs"),
        ('holds("x-sum", row(1)[:2], sum=3)', "a whole row or column"),
        ('holds("thermo", [1, 2])', "is not a cell"),
        ('holds("thermo", 7)', "is not a cell"),
        ('holds("renban", [c for c in grid if digit(c) > 2])', "more than 2,000 different clues"),
        ('holds("renban", row(1)[:digit(grid[0])], gap=2)', "unknown argument 'gap'"),
    ],
)
def test_a_mistake_is_named(code, cause):
    with pytest.raises(InputError, match=cause):
        skerry.solve(make(4, "sudoku", {"twist": {"name": "t", "once": f"assert {code}"}}))
