"""A link checks the right answer, or says that it checks none."""

from dataclasses import replace

import pytest
from pad_support import content_of
from support import ROOT, answer, make

import skerry

GRID = "1 2 3 4/3 4 1 2/2 1 4 3/4 3 2 1"


def example(name):
    return skerry.load(ROOT / "examples" / "puzzles" / f"{name}.yaml")


def published(puzzle):
    result = skerry.convert(puzzle, "sudokupad")
    data = content_of(result.output.strip())
    return data, str(data["metadata"].get("solution", "")), " ".join(result.warnings)


@pytest.mark.parametrize(("name", "lines"), [("twodoku", 16), ("holes", 12), ("samurai", 90)])
def test_holes_stay_empty_and_the_app_gets_the_true_houses(name, lines):
    puzzle = example(name)
    data, key, warned = published(puzzle)
    digits = puzzle.solution["digits"]
    assert key == "".join(str(digits.get(cell, ".")) for cell in puzzle.grid.rectangle.cells) and not warned
    houses = [cage["cells"] for cage in data["cages"] if cage.get("type") == "rowcol"]
    assert data["metadata"]["norowcol"] and len(houses) == lines
    for house in houses + data["regions"]:
        assert len({digits[row + 1, column + 1] for row, column in house}) == len(house)
    read = skerry.load(skerry.convert(puzzle, "sudokupad").output)
    assert (read.grid, read.rules, read.solution["digits"]) == (puzzle.grid, puzzle.rules, digits)


def test_a_cell_with_two_digits_is_passed_over_with_a_warning():
    puzzle = example("schroedinger-means")
    data, key, warned = published(puzzle)
    solution = skerry.solve(puzzle).solutions[0]
    for cell, entry in zip(puzzle.grid.cells, key, strict=True):
        two = solution["schroedinger"][cell] >= 0
        assert entry == ("?" if two else str(solution["digits"][cell])) and (str(cell) in warned) == two
    assert "passes over it" in data["metadata"]["rules"]


def test_solutions_that_differ_only_in_a_loop_have_one_key():
    _, key, warned = published(make(4, "sudoku", "loop", givens=GRID.replace("/", "\n")))
    assert key == "1234341221434321" and "all have the same digits" in warned


@pytest.mark.parametrize("givens", [{}, {"r1c1": 2}, {"r1c1": 1, "r1c2": 1}])
def test_without_one_solution_a_stored_one_is_checked_only_if_it_fits(givens):
    puzzle = make(4, "sudoku", givens=givens)
    _, key, warned = published(puzzle)
    assert not key and "no solution check" in warned
    _, key, warned = published(replace(puzzle, solution=answer(puzzle, digits=GRID)))
    assert bool(key) == (not givens)
    assert ("will reject the other solutions" if key else "no solution check") in warned
