"""Rules along a line that the solver finds, and the words with which a twist asks about one."""

import random
from functools import cache
from itertools import combinations, pairwise

import pytest
from rulebook import plain_paths
from rulebook.plain_paths import box, cells_of, found, name, pieces, steps_of
from support import SMALL_BOXES, make

import skerry

walks, rings = cache(plain_paths.walks), cache(plain_paths.rings)
REGIONS = {"regions": "A A B B\nA A B B\nC C D D\nC C D D"}
ENDS = {"from": "r1c1", "to": "r3c4"}
PATHS = [w for w in walks(4) if (w[0], w[-1]) == ((1, 1), (3, 4))]


def each_step(holds):
    return lambda values: all(holds(a, b) for a, b in pairwise(values))


def in_turn(group, span):
    return lambda values: all(
        group(a) != group(b) for n in range(1, span) for a, b in zip(values, values[n:], strict=False)
    )


def lockout(values):
    low, high = sorted((values[0], values[-1]))
    return high - low >= 1 and not any(low <= v <= high for v in values[1:-1])


STEPWISE = {
    "whisper": ({"gap": 2}, each_step(lambda a, b: abs(a - b) >= 2)),
    "thermo": ({}, each_step(lambda a, b: a < b)),
    "slow-thermo": ({}, each_step(lambda a, b: a <= b)),
    "same-parity": ({}, each_step(lambda a, b: a % 2 == b % 2)),
    "relation": (
        {"allows": "1 2 3 > 2 3 4 5; 4 5 6 > 1 2 6"},
        each_step(lambda a, b: b in ((2, 3, 4, 5) if a < 4 else (1, 2, 6))),
    ),
    "white-dot": ({}, each_step(lambda a, b: abs(a - b) == 1)),
    "greater": ({}, each_step(lambda a, b: a > b)),
    "difference": ({"gap": "<3"}, each_step(lambda a, b: abs(a - b) < 3)),
    "modular": ({}, in_turn(lambda v: v % 3, 3)),
    "entropic": ({}, in_turn(lambda v: (v - 1) // 2, 3)),
    "sequence": ({}, lambda values: len({b - a for a, b in pairwise(values)}) <= 1),
    "same-difference": ({}, lambda values: len({abs(b - a) for a, b in pairwise(values)}) <= 1),
}
AS_SETS = {
    "renban": ({}, lambda values: sorted(values) == list(range(min(values), min(values) + len(values)))),
    "nabner": ({}, lambda values: all(abs(a - b) > 1 for a, b in combinations(values, 2))),
}
BY_ENDS = {
    "between": ({}, lambda v: all(min(v[0], v[-1]) < x < max(v[0], v[-1]) for x in v[1:-1])),
    "lockout": ({"gap": 1}, lockout),
}
RULES = STEPWISE | AS_SETS | BY_ENDS


def obeys(rule, line, digits):
    """A ring is read far enough round for each run of it to be met."""
    if len(line) > 1 and line[0] == line[-1]:
        line = line[:-1] if rule in AS_SETS else [*line, line[1]]
    return RULES[rule][1]([digits[cell] for cell in line])


def grid_with(lines, holds, rng):
    """Random digits, of which some of these lines make the rule true. The boxes repeat no digit."""
    for _ in range(3000):
        order = {corner: rng.sample(range(1, 7), 4) for corner in map(box, cells_of(4))}
        digits = {cell: order[box(cell)].pop() for cell in cells_of(4)}
        if kept := [line for line in lines if holds(line, digits)]:
            return digits, kept
    raise AssertionError("no grid suits the rule")


def assert_finds(rules, lines, holds, seed, layer="path"):
    digits, kept = grid_with(lines, holds, random.Random(seed))
    puzzle = make(
        4, REGIONS, *rules, digits="1-6", givens={name(cell): digit for cell, digit in digits.items()}
    )
    assert found(puzzle, layer) == set(map(steps_of, kept))


@pytest.mark.parametrize("rule", RULES)
def test_along_a_path_with_a_free_end(rule):
    lines = [w for w in walks(4, True, most=4) if w[0] == (2, 2) and len(w) > 2]
    given = {"from": "r2c2", "diagonal": True, "length": "3-4", "as": {rule: RULES[rule][0]}}
    assert_finds([{"path": given}], lines, lambda line, digits: obeys(rule, line, digits), rule)


@pytest.mark.parametrize(
    "rule", ["whisper", "relation", "same-parity", "modular", "same-difference", "renban"]
)
def test_along_a_loop(rule):
    loop = {"loop": {"as": {rule: RULES[rule][0]}}}
    assert_finds([loop], rings(4), lambda line, digits: obeys(rule, line, digits), rule, "loop")


@pytest.mark.parametrize("rule", STEPWISE | AS_SETS)
@pytest.mark.parametrize("kind", ["loop", "path"])
def test_along_each_segment(kind, rule):
    def holds(line, digits):
        return all(obeys(rule, piece, digits) for piece in pieces(line))

    given = {"segments": {rule: RULES[rule][0]}} | (ENDS if kind == "path" else {})
    assert_finds([{kind: given}], PATHS if kind == "path" else rings(4), holds, rule, kind)


def equal_sums(line, digits, by=box):
    return len({sum(digits[cell] for cell in set(piece)) for piece in pieces(line, by)}) == 1


@pytest.mark.parametrize("seed", range(3))
def test_a_region_sum_line(seed):
    assert_finds([{"path": {**ENDS, "as": "region-sum"}}], PATHS, equal_sums, seed)
    assert_finds([{"loop": {"as": "region-sum"}}], rings(4), equal_sums, seed, "loop")


def test_a_teleport_cuts_the_rule():
    lines = [w for w in walks(4, teleports=(((1, 3), (4, 1)),)) if w[0] == (1, 1) and len(w) == 7]

    def holds(line, digits):
        return (4, 1) in line and all(obeys("renban", piece, digits) for piece in pieces(line, bool))

    given = {"from": "r1c1", "teleports": "r1c3 r4c1", "as": "renban", "length": 7}
    assert_finds([{"path": given}, {"on-path": "r4c1"}], lines, holds, 1)


def solutions_of(puzzle):
    return skerry.count(puzzle).count


def test_it_reads_values():
    """With one possible line, the count is that of the drawn one."""
    for others in (["sudoku", "doublers"], ["sudoku", "negators"], ["latin", "chaos-construction"]):
        for rule in ("thermo", "renban", "region-sum"):
            path = {"path": {"from": "r2c1", "to": "r2c3", "length": 3, "as": rule}}
            laid, drawn = (
                make(4, *others, each, givens="1234............") for each in (path, {rule: "r2c1 r2c2 r2c3"})
            )
            assert solutions_of(laid) == solutions_of(drawn), (others, rule)


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (["sudoku", {"loop": {"as": "palindrome"}}], "'palindrome' cannot be laid along a loop or path"),
        (["sudoku", {"loop": {"as": "between"}}], "'between' cannot be laid along the loop"),
        (["sudoku", {"path": {"as": {"thermo": {"bulb": False}}}}], "'thermo' cannot be laid along the path"),
        (["sudoku", {"loop": {"as": {"whisper": {"gap": "?"}}}}], "with a wildcard"),
        (["sudoku", {"loop": {"as": {"whisper": "r1c1 r1c2"}}}], "and no cells"),
        (["latin", {"loop": {"segments": "renban"}}], "has no boxes"),
        (
            [{"deconstruction": {**SMALL_BOXES["deconstruction"], "count": 2}}, {"loop": {"as": "renban"}}],
            "in a deconstruction",
        ),
    ],
)
def test_what_cannot_be_laid_is_refused_by_name(rules, message):
    with pytest.raises(skerry.InputError, match=message):
        make(4, *rules)


def cells(line):
    return line[:-1] if line[0] == line[-1] else line


def bends(line):
    """For each cell with two neighbours on the line, whether it turns there."""
    line = [*line, line[1]] if line[0] == line[-1] else line
    return {
        b: (a[0] + c[0], a[1] + c[1]) != (2 * b[0], 2 * b[1])
        for a, b, c in zip(line, line[1:], line[2:], strict=False)
    }


def after(line, cell):
    return dict(pairwise(line)).get(cell)


TWISTS = {
    "assert all(digit(a) + digit(b) > 4 for a, b in links())": lambda w, d: all(
        d[a] + d[b] > 4 for a, b in pairwise(w)
    ),
    "assert all(digit(a) - digit(b) != 1 for a, b in steps())": lambda w, d: all(
        d[a] - d[b] != 1 for a, b in pairwise(w)
    ),
    "assert linked(X, cell_at(2, 3))": lambda w, d: frozenset({(2, 2), (2, 3)}) in steps_of(w),
    "assert next_cell(X) == cell_at(3, 2)": lambda w, d: after(w, (2, 2)) == (3, 2),
    "assert previous_cell(X) is None": lambda w, d: after(w[::-1], (2, 2)) is None,
    "assert sum(map(turns, grid)) == 4 and straight(X)": lambda w, d: (
        sum(bends(w).values()) == 4 and bends(w).get((2, 2)) is False
    ),
    "assert position(X) == digit(X)": lambda w, d: (2, 2) in w and w.index((2, 2)) + 1 == d[2, 2],
    "assert len(route()) == 6 and digit(route()[2]) > 3": lambda w, d: len(cells(w)) == 6 and d[w[2]] > 3,
    "assert digit(route()[-2]) == 2": lambda w, d: d[cells(w)[-2]] == 2,
    "assert len(segment(X, by=box)) == 3": lambda w, d: any(
        (2, 2) in p and len({*p}) == 3 for p in pieces(w)
    ),
    "assert len(path_segments(by=box)) in (4, 5)": lambda w, d: len(pieces(w)) in (4, 5),
    "assert all(len(s) > 1 for s in path_segments(by=lambda c: digit(c) % 2))": lambda w, d: all(
        len(p) > 1 for p in pieces(w, lambda c: d[c] % 2)
    ),
}


@pytest.mark.parametrize("code", TWISTS)
@pytest.mark.parametrize("kind", ["loop", "path"])
def test_the_words_of_a_twist(kind, code):
    twist = {"twist": {"name": "test", "once": f"X = cell_at(2, 2)\n{code}"}}
    rule, lines = ({"path": ENDS}, PATHS) if kind == "path" else ("loop", rings(4))
    assert_finds([twist, rule], lines, TWISTS[code], code, kind)


def test_a_twist_finds_the_ends_of_a_named_path():
    code = "assert all(digit(c) == 1 for c in grid if is_start(c, red)) and is_end(cell_at(2, 2), 'red')"
    rules = [{"path": {"name": "red", "length": 4}}, {"twist": {"name": "test", "once": code}}]
    lines = [w for w in walks(4, most=4) if len(w) == 4]
    assert_finds(rules, lines, lambda w, d: d[w[0]] == 1 and w[-1] == (2, 2), 1, "red")


@pytest.mark.parametrize(
    ("rules", "code", "message"),
    [
        ([], "assert links()", "this puzzle has no loop or path"),
        (["loop", "path"], "assert links()", "say which line is meant"),
        (["paths"], "assert route()", "there are several paths"),
        (["loop"], "assert links(digit)", "no loop or path is called 'digit'"),
    ],
)
def test_a_twist_must_say_which_line(rules, code, message):
    with pytest.raises(skerry.InputError, match=message):
        skerry.solve(make(4, "sudoku", *rules, {"twist": {"name": "test", "once": code}}))
