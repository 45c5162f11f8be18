"""The rating, and the grades that follow from it."""

import pytest
from support import answer, make

import skerry
from skerry.analysis.explain.rating import work
from skerry.analysis.explain.results import PathResult, Step, grade
from skerry.analysis.results import Reason
from skerry.geometry import Cell
from skerry.model import Fact

BLANK = answer(make(4, "sudoku"), digits="..../..../..../....")


def step(technique, effort, reasons, search):
    facts, because = (Fact(Cell(1, 1), "digits", 1),), (Reason("sudoku", (), ""),) * reasons
    return Step(facts, because, "", effort, answer=BLANK, technique=technique, search=search)


def test_the_rating_weighs_each_step_by_how_hard_it_is_to_find_and_to_follow():
    steps = step("hidden-single", 1, 3, 40), step("counting", 5, 2, 10), step("supposition", 30, 20, 2)
    work = 40 + 0.3 * (10 * 5 * 2**2 + 2 * 12 * 12**2)
    assert PathResult("unique", steps, complete=True).rating == pytest.approx(2.6 * work**0.24, abs=0.01)
    assert PathResult("unique", steps).rating is None


def test_bookkeeping_adds_nothing_to_the_rating():
    steps = skerry.path("deconstructed-5-easy").steps
    line = next(each for each in steps if each.technique == "thermometer")
    thought = [r for r in line.because if "overlap" not in r.message and "if it is void" not in r.message]
    assert 0 < len(thought) < len(line.because)
    assert work(line) == pytest.approx(line.search * line.effort * len(thought) ** 2)


def test_a_theorem_counts_as_one_reason():
    steps = skerry.path("sweeper-6-hard").steps
    coast = next(each for each in steps if each.technique == "coast-and-2x2" and len(each.because) > 1)
    assert work(coast) == pytest.approx(coast.search * coast.effort)


def test_a_single_is_harder_to_find_where_there_are_fewer():
    puzzle = make(4, "sudoku", givens="123.\n3.12\n2143\n4321")
    sparse = make(4, "sudoku", givens="1...\n..1.\n.2..\n...3")
    assert [each.search for each in skerry.path(puzzle).steps[1:]] == [1, 1]
    assert skerry.path(sparse).to_json()["rating"] > skerry.path(puzzle).to_json()["rating"]


@pytest.mark.parametrize(
    ("effort", "rating", "name"),
    [(6, 30, "easy"), (6.5, 10, "medium"), (1, 31, "medium"), (11, 10, "hard"), (1, 51, "extreme")],
)
def test_the_grade_allows_both_the_hardest_step_and_the_rating(effort, rating, name):
    assert grade(effort, rating) == name


def test_a_long_solve_of_easy_steps_is_not_easy():
    steps = (step("sum", 3, 4, 60),) * 81
    assert PathResult("unique", steps, complete=True).difficulty == "medium"
