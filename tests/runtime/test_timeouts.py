"""One timeout covers all that a call does. The clock here moves only when a test says so."""

import sys
from types import SimpleNamespace

import pytest
from batch_support import UNIQUE

import skerry
from skerry.api import sources
from skerry.engine.budget import OutOfBudget
from skerry.rulebook.houses.sudoku import Sudoku
from skerry.runtime import searching


@pytest.fixture
def wait(monkeypatch):
    passed = []
    fake = SimpleNamespace(monotonic=lambda: sum(passed))
    for module in ("stopping", "engine.budget", "model.board", "reports.boards"):
        monkeypatch.setattr(f"skerry.{module}.time", fake)
    return passed.append


@pytest.fixture
def given(monkeypatch):
    """The seconds that each search gets."""
    seconds, make = [], searching.MemoryBudget
    monkeypatch.setattr(searching, "MemoryBudget", lambda *both: seconds.append(both[0]) or make(*both))
    return seconds


@pytest.mark.parametrize(("reading", "left"), [(4, 6), (60, 0.25)])
def test_reading_counts(monkeypatch, wait, given, reading, left):
    read = sources.read_puzzle
    monkeypatch.setattr(sources, "read_puzzle", lambda *a, **k: wait(reading) or read(*a, **k))
    assert skerry.solve(UNIQUE, timeout=10).verdict == "unique"
    assert given == [left]


def test_waiting_for_a_pipe_does_not_count(monkeypatch, wait, given):
    pipe = SimpleNamespace(read=lambda _: wait(60) or UNIQUE.encode())
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=pipe))
    skerry.solve("-", timeout=10)
    assert given == [10]


def test_the_searches_of_one_call_share_it(wait, given):
    puzzle = UNIQUE.replace("[sudoku]", "[sudoku, loop]")
    skerry.convert(puzzle, "sudokupad", timeout=100, progress=lambda _: wait(1))
    assert len(given) == 2 and given[1] < given[0] == 100


def test_a_few_rules_that_are_slow_to_state(monkeypatch, wait):
    stated, constraints = [], Sudoku.constraints

    def slowly(*arguments):
        for each in constraints(*arguments):
            wait(1)
            stated.append(each)
            yield each

    monkeypatch.setattr(Sudoku, "constraints", slowly)
    # With two digits in a cell, the rules are stated as the puzzle is read, too.
    puzzle = {"size": 9, "digits": "0-9", "rules": ["sudoku", "schroedinger"]}
    assert skerry.solve(puzzle, timeout=2).verdict == "unknown"
    assert len(stated) <= 5


@pytest.mark.parametrize(
    ("question", "early"),
    [
        (skerry.generate, "generation.pipeline.Finishing"),
        (skerry.hint, "analysis.explain.hint._in_view"),
    ],
)
def test_a_stop_outside_the_search_itself_is_no_error(monkeypatch, question, early):
    def stop(*_):
        raise OutOfBudget

    monkeypatch.setattr(f"skerry.{early}", stop)
    assert "unknown" in question(UNIQUE).to_json().values()


@pytest.mark.parametrize("seconds", [0, 60])
def test_a_late_walkthrough_has_every_step_but_not_every_picture(tmp_path, wait, seconds):
    file = tmp_path / "path.html"
    result = skerry.path(
        "sweeper-6-easy", output=file, timeout=10, progress=lambda doing: wait(seconds * ("drawing" in doing))
    )
    page = file.read_text("utf-8")
    assert result.complete and f'id="step-{len(result.steps)}"' in page
    assert ("Not drawn" in page, len(result.warnings)) == (bool(seconds), bool(seconds))
