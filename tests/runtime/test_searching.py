"""The questions, and how a search is run and stopped."""

import signal
import sys
import threading

import pytest
from support import puzzle_file

import skerry
from skerry.engine.budget import OutOfBudget
from skerry.runtime.searching import search

OPEN = {"size": 4, "rules": ["sudoku"]}


def test_each_question():
    solved = skerry.solve(puzzle_file("sweeper-6-a"))
    assert (solved.verdict, solved.code) == ("unique", "146235")
    assert skerry.check(puzzle_file("sweeper-6-a"), solved.solutions[0]).status == "solved"
    assert skerry.check(puzzle_file("sweeper-6-a"), code="146 235").status == "solved"
    assert skerry.check(puzzle_file("sweeper-6-a"), {"digits": {"r1c1": 1}}).status == "broken"
    assert skerry.count(OPEN).to_json() == {"count": 288, "complete": True}
    assert skerry.count(OPEN, limit=5).to_json() == {"count": 5, "complete": False}
    assert skerry.candidates(OPEN, {"r1c1": 1})["digits"][skerry.Cell(1, 2)] == (2, 3, 4)


@pytest.mark.parametrize("options", [{"limit": 0}, {"timeout": -1}, {"timeout": float("nan")}])
def test_senseless_options(options):
    with pytest.raises(skerry.InputError, match="must be"):
        skerry.count(OPEN, **options)


def test_ctrl_c_gives_the_unfinished_result():
    def work(budget):
        signal.raise_signal(signal.SIGINT)
        with pytest.raises(OutOfBudget):
            while not threading.Event().wait(0.001):
                budget.check()
        return skerry.CountResult(7, complete=False, out_of_time=True)

    with pytest.raises(skerry.Interrupted) as caught:
        search(work, timeout=60, progress=None)
    assert caught.value.result.count == 7


def test_a_search_may_recurse_deeply_and_leaves_the_limit_as_it_was():
    def depth(left):
        if sys.version_info[:2] in ((3, 12), (3, 13)):
            # These limit recursion through C code, such as `sum`, whatever the stack.
            return left and depth(left - 1) + 1
        return sum(depth(left - 1) + 1 for _ in range(min(left, 1)))

    before = sys.getrecursionlimit()
    assert search(lambda _: skerry.CountResult(depth(10_000), True), None, None).count == 10_000
    assert sys.getrecursionlimit() == before


def test_an_error_in_the_search_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        search(lambda _: 1 / 0, None, None)


def test_a_timeout_is_heeded_while_very_many_clues_are_stated():
    lines = [{"renban": f"r{r}c{c} r{r}c{c + 1} r{r + 1}c{c}"} for r in range(1, 16) for c in range(1, 16)]
    puzzle = skerry.load({"size": 16, "rules": ["sudoku", *lines]})
    assert skerry.solve(puzzle, timeout=0).verdict == "unknown"
    assert "stated" not in vars(puzzle.board)
