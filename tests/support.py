"""Small helpers that many tests share."""

from pathlib import Path

import pytest
import yaml

import skerry
from skerry.analysis.searching import search_on, solutions, violations
from skerry.engine.budget import Budget
from skerry.formats import read_answer, read_puzzle
from skerry.logic import State

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
SWEEPER = ["sudoku", "nurikabe", "island-distinct", "island-size-digit"]
SMALL_BOXES = {"deconstruction": {"box": "2x2"}}

needs_corpus = pytest.mark.skipif(not SHARED.is_dir(), reason="the test corpus is not beside this checkout")


class Checks(Budget):
    """It runs out after so many checks, and so at the same point on every machine."""

    def __init__(self, left):
        super().__init__()
        self.left = left

    def check(self):
        self.left -= 1
        if self.left < 0:
            self.cancel()
        super().check()


def corpus(pattern):
    """The corpus files that match, as test parameters."""
    found = [pytest.param(path, id=path.stem) for path in sorted((SHARED / "corpus").glob(pattern))]
    return found or [pytest.param(None, marks=needs_corpus)]


def puzzle_file(name):
    """The path of a puzzle whose contents tests may rely on, as they may not on a bundled one's."""
    return str(ROOT / "tests" / "puzzles" / f"{name}.yaml")


def smallest_example(*, fog):
    """Whichever is bundled first, with fog or without."""
    return next(example for example in skerry.examples() if example.fog == fog)


def make(size, *rules, **keys):
    return read_puzzle(yaml.safe_dump({"format": 1, "size": size, "rules": list(rules), **keys}))


def answer(puzzle, **layers):
    """An answer whose grids have `/` between their rows."""
    return read_answer(
        {k: v.replace("/", "\n") if isinstance(v, str) else v for k, v in layers.items()}, puzzle
    )


def faults(puzzle, rule, **layers):
    """The messages with which this rule objects to an answer."""
    board = puzzle.board
    state = board.state(board.completed(answer(puzzle, **layers)))
    return [reason.message for reason in violations(board.constraints, state) if reason.rule == rule]


def searched(board, pins=()):
    """Every solution that the search finds, as the values of the deciding unknowns."""
    with search_on(board, Budget()) as search:
        for pin in pins:
            search.require(pin)
        return sorted(tuple(s.options(v)[0] for v in board.deciding) for s in solutions(search, board))


def brute_force(claims, unknowns, pinned=None):
    """Every state in which the claims evaluate as true, found without any encoding."""
    domains = dict(pinned or {})
    free = [var for var in unknowns if var not in domains]

    def extend(place, open_claims):
        state = State(domains)
        if any(state.truth(claim) is False for claim in open_claims):
            return
        open_claims = [claim for claim in open_claims if state.truth(claim) is None]
        if place == len(free):
            assert not open_claims
            yield State(dict(domains))
            return
        for value in free[place].values:
            domains[free[place]] = (value,)
            yield from extend(place + 1, open_claims)
        del domains[free[place]]

    return extend(0, list(claims))
