"""Holes and overlapping squares, against enumerations in plain Python."""

import random
from itertools import product

import pytest
from support import ROOT, faults, make

import skerry
from skerry.errors import InputError
from skerry.formats import read_puzzle, write_puzzle
from skerry.geometry import Cell, Grid, groups, named
from skerry.geometry.holes import read_holes, written_holes

TWISTED = {
    "twist": {
        "name": "halves",
        "once": "assert connected(filter(shaded, grid)) and connected(filter(unshaded, grid))\n"
        "assert not any(same(map(shaded, block)) for block in blocks())",
    }
}
TWO = {"sudoku": {"at": "r1c1 r3c3", "size": 4}}


def houses(top, left, size, box=None):
    cells = list(product(range(size), repeat=2))
    ways = [lambda r, c: r, lambda r, c: c, *[lambda r, c: (r // box[0], c // box[1])] * bool(box)]
    keys = [(way, key) for way in ways for key in {way(*cell) for cell in cells}]
    return [{(top + r, left + c) for r, c in cells if way(r, c) == key} for way, key in keys]


def fillings(every, most, holes=(), filled=None):
    filled, cells = filled or {}, sorted(set().union(*every) - set(holes))
    if len(filled) == len(cells):
        yield filled
        return
    cell = cells[len(filled)]
    seen = {filled.get(other) for house in every if cell in house for other in house}
    for digit in set(range(1, most(cell) + 1)) - seen:
        yield from fillings(every, most, holes, filled | {cell: digit})


def counted(size, *rules, **keys):
    return skerry.count(make(size, *rules, **keys), limit=10_000).count


@pytest.mark.parametrize(
    ("size", "name", "side", "corners"),
    [
        ("4x6", "sudoku", 4, [(1, 1), (1, 3)]),
        ("5x5", "sudoku", 4, [(1, 1), (2, 2)]),
        ("4x5", "sudoku", 4, [(1, 1), (1, 2)]),
        ("5x5", "latin", 3, [(1, 1), (3, 3), (1, 3)]),
        ("3x7", "latin", 3, [(1, 1), (1, 5)]),
    ],
)
def test_squares_count(size, name, side, corners):
    every = [house for corner in corners for house in houses(*corner, side, name == "sudoku" and (2, 2))]
    rule = {name: {"at": named(Cell(*corner) for corner in corners), "size": side}}
    assert counted(size, rule, holes="rest") == sum(1 for _ in fillings(every, lambda cell: side))


def test_a_smaller_square_has_the_lowest_digits():
    every = houses(1, 1, 2) + houses(2, 2, 3)
    rules = [{"latin": {"at": "r1c1", "size": 2}}, {"latin": {"at": "r2c2", "size": 3}}]
    expected = sum(1 for _ in fillings(every, lambda cell: 2 if max(cell) < 3 else 3))
    assert counted(4, *rules, holes="rest") == expected


def test_whole_houses_go_on_past_a_hole():
    expected = list(fillings(houses(1, 1, 4, (2, 2)), lambda cell: 4, [(2, 2), (1, 1)]))
    assert counted(4, "sudoku", holes="r2c2 r1c1") == len(expected)
    for at, line in {"left 2": [(2, 1), (2, 3), (2, 4)], "top 1": [(2, 1), (3, 1), (4, 1)]}.items():
        fitting = [f for f in expected if f[line[0]] <= 3 and sum(map(f.get, line[: f[line[0]]])) == 6]
        assert counted(4, "sudoku", {"x-sum": {"at": at, "sum": 6}}, holes="r2c2 r1c1") == len(fitting) > 0
    inner = {"frame-sum": {"at": "left r2c3", "sum": 4}}
    assert counted(4, "sudoku", inner, holes="r2c2 r1c1") == sum(f[2, 3] + f[2, 4] == 4 for f in expected)


@pytest.mark.parametrize("holes", ["r2c2", "r1c2", "r2c3 r3c1", "r1c3 r2c3 r3c3"])
@pytest.mark.parametrize("rule", ["yin-yang", "cave", TWISTED])
def test_shading_loses_no_solution_to_a_hole(rule, holes):
    puzzle = make("3x4", "shading", rule, holes=holes, digits="1-1")
    cells, expected = set(puzzle.grid.cells), 0
    edge = {cell for cell in cells if len(puzzle.grid.neighbours(cell)) < 4}
    for shades in product((0, 1), repeat=len(cells)):
        dark = {cell for cell, shade in zip(sorted(cells), shades, strict=True) if shade}
        walls, open_ones = list(groups(dark)), list(groups(cells - dark))
        if rule == "cave":
            expected += len(open_ones) < 2 and all(edge.intersection(wall) for wall in walls)
        else:
            mixed = all(0 < len(dark.intersection(block)) < 4 for block in puzzle.grid.blocks())
            expected += mixed and len(walls) < 2 and len(open_ones) < 2
    assert skerry.count(puzzle, limit=10_000).count == expected


def test_a_cave_may_have_a_chequer_beside_an_inner_hole():
    dark = [{"shaded": "r2c2 r1c1"}, {"unshaded": "r1c2 r2c1"}]
    assert skerry.count(make(5, "cave", *dark, holes="r3c2", digits="1-1"), limit=1).count == 1


def walks(grid, walk):
    yield walk
    for near in grid.neighbours(walk[-1]):
        if near not in walk:
            yield from walks(grid, [*walk, near])


@pytest.mark.parametrize("holes", ["r2c2", "r2c2 r3c3", "r1c3 r3c2", "r2c2 r2c3"])
def test_loops_and_paths_go_round_holes(holes):
    grid, keys = make(4, holes=holes).grid, {"holes": holes, "digits": "1-1"}
    every = [walk for cell in grid.cells for walk in walks(grid, [cell])]
    rounds = [w for w in every if len(w) > 3 and w[0] == min(w) and w[0] in grid.neighbours(w[-1])]
    assert counted(4, "loop", **keys) == len(rounds) // 2
    across = [walk for walk in every if (walk[0], walk[-1]) == ((1, 1), (4, 4))]
    assert counted(4, {"path": {"from": "r1c1", "to": "r4c4"}}, **keys) == len(across)


def test_regions_are_the_boxes_of_a_square_beside_a_sudoku():
    irregular = {"regions": {"map": ["....AAAB", "....ACBB", "....CCDB", "....CDDD"]}}
    squares = {"sudoku": {"at": "r1c1", "size": 4}}, {"latin": {"at": "r1c5", "size": 4}}
    assert len(make("4x8", *squares, irregular).board.boxes) == 8


def test_a_house_is_named_with_its_square():
    puzzle = make(6, TWO, holes="rest")
    [line] = faults(puzzle, "sudoku", digits={"r3c3": 1, "r3c6": 1})
    [box] = faults(puzzle, "sudoku", digits={"r3c3": 1, "r4c4": 1})
    assert "row 3 of the grid at r3c3" in line and "the box at r3c3" in box
    assert not faults(puzzle, "sudoku", digits={"r3c1": 1, "r3c6": 1})


def test_innies_are_found_within_each_square():
    cages = [{"cage": {"cells": cells, "sum": 6}} for cells in ("r6c3 r6c4 r6c5", "r1c1 r1c2")]
    board = make(6, TWO, *cages, holes="rest").board
    assert board.has(Cell(6, 6), 4) in [implied.holds for implied in board.implied_constraints]


@pytest.mark.parametrize(
    "rows",
    [
        ["1 . . . _ _", ". . . . _ _", ". . . . . 2", ". . . . . .", "_ _ . . . .", "_ _ 3 . . ."],
        ["1...", "....", ".....2", "......", "  ....", "  3..."],
        ["1 . | . .", ". . | . .", "----+----", ". . . . . 2", ". . . . . .", ". . . .", "3 . . ."],
        ["100000", "000000", "000002", "000000", "000000", "003000"],
    ],
)
def test_givens_may_fill_the_holes_or_leave_them_out(rows):
    puzzle = make(6, TWO, holes="rest", givens="\n".join(rows))
    assert puzzle.givens == {(1, 1): 1, (3, 6): 2, (6, 3): 3}
    assert read_puzzle(write_puzzle(puzzle)) == puzzle


def test_any_holes_are_written_as_they_read():
    rng, grid = random.Random(1), Grid(5, 6)
    for _ in range(30):
        holes = frozenset(rng.sample(grid.cells, rng.randint(1, 25)))
        drawn = "\n".join("".join(".#"[cell in holes] for cell in row) for row in grid.rows)
        assert read_holes(written_holes(holes), grid) == holes == read_holes(drawn, grid)
        holed = Grid(5, 6, holes)
        assert set(holed.border) == {cell for cell in holed.cells if len(holed.neighbours(cell)) < 4}


@pytest.mark.parametrize(
    ("rules", "keys", "words"),
    [
        ([TWO], {"givens": {"r1c5": 1}}, "r1c5 is a hole"),
        ([TWO], {"givens": "....1.\n" + "......\n" * 5}, "r1c5 is a hole"),
        ([TWO, {"thermo": "r1c4 r1c5"}], {}, "r1c5 is a hole"),
        ([TWO, {"x-sum": {"at": "left r3c3", "sum": 4}}], {}, "stands off the grid or in a hole"),
        ([TWO, "disjoint-groups"], {}, "disjoint-groups: it needs whole rows"),
        ([TWO, "doublers"], {}, "doublers: it needs whole rows"),
        ([TWO, "diagonal"], {}, "as a 'distinct'"),
        ([{"sudoku": {"at": "r4c4", "size": 4}}], {}, "reaches off the 6x6 grid"),
        ([{"sudoku": {"at": "r1c1", "size": 5}}], {}, "no usual boxes"),
        ([{"sudoku": {"size": 4}}], {"holes": "r1c1"}, "goes in `at`"),
        ([{"sudoku": {"at": "r1c1 r2c2", "size": 4}}, {"region-sum": "r2c2 r2c3"}], {}, "two boxes"),
        (["sudoku"], {}, "'rest' needs a square"),
        (["sudoku"], {"holes": "r1c1-r6c6"}, "leave no cell"),
        (["sudoku"], {"holes": "r1c1-r7c1"}, "off the 6x6 grid"),
    ],
)
def test_what_is_refused(rules, keys, words):
    with pytest.raises(InputError, match=words):
        make(6, *rules, **{"holes": "rest"} | keys)


@pytest.mark.parametrize("name", ["twodoku", "holes"])
def test_it_is_explained_and_refused_by_formats_that_cannot_say_it(name):
    puzzle = skerry.load(ROOT / "examples" / "puzzles" / f"{name}.yaml")
    assert skerry.hint(puzzle).step is not None
    for other in ("iss", "fpuzzles"):
        with pytest.raises(InputError, match="cannot say `holes`"):
            skerry.convert(puzzle, other)
