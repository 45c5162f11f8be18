"""Checking a published puzzle without spoiling it."""

import time
from dataclasses import dataclass
from typing import Any

from skerry.analysis.doubt import with_doubt
from skerry.analysis.results import Result, Verdict
from skerry.api.sources import PuzzleSource, load
from skerry.engine.budget import Budget
from skerry.model import Answer, Puzzle
from skerry.runtime.reading import Source
from skerry.runtime.searching import Progress, search


@dataclass(frozen=True)
class VerifyResult(Result):
    verdict: Verdict
    matches: bool | None = None
    """Whether the only solution is the stored one. None without a stored solution, or unless it is unique."""
    seconds: float = 0.0

    def _keys(self) -> dict[str, Any]:
        withheld: dict[str, Any] = {"solutions": [], "differences": [], "code": None, "clash": []}
        return {
            "verdict": self.verdict,
            "matches": self.matches,
            **withheld,
            "seconds": round(self.seconds, 4),
        }


def verify(
    puzzle: PuzzleSource,
    *,
    twists: Source | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> VerifyResult:
    """Is there exactly one solution, and is it the stored one? The result holds no entry of either."""
    from skerry.analysis.solve import decide

    loaded = load(puzzle, twists=twists)

    def work(budget: Budget) -> VerifyResult:
        start = time.perf_counter()
        verdict, found = decide(loaded.board, budget)
        matches = agrees(loaded, found[0]) if verdict == "unique" and loaded.solution else None
        result = VerifyResult(verdict, matches, time.perf_counter() - start, warnings=loaded.warnings)
        return with_doubt(loaded, result)

    return search(work, timeout, progress)


def agrees(puzzle: Puzzle, solution: Answer) -> bool:
    """Whether every entry of the stored solution is in this one."""
    board = puzzle.board
    state = board.state(board.completed(solution))
    stored = board.facts(puzzle.solution or puzzle.blank())
    return all(state.truth(board.claim(fact)) is not False for fact in stored)
