"""How many solutions are there?"""

from skerry.analysis.results import CountResult
from skerry.analysis.searching import search_on, solutions
from skerry.engine.budget import Budget, OutOfBudget
from skerry.model import Puzzle


def count(puzzle: Puzzle, budget: Budget, limit: int | None = None) -> CountResult:
    """Counting stops at `limit`, and is then not complete."""
    found = 0
    try:
        with search_on(puzzle.board, budget) as search:
            for _ in solutions(search, puzzle.board):
                found += 1
                if limit is not None and found >= limit:
                    return CountResult(found, complete=False, warnings=puzzle.warnings)
                budget.report(f"{found:,} so far")
    except OutOfBudget:
        return CountResult(found, complete=False, out_of_time=True, warnings=puzzle.warnings)
    return CountResult(found, complete=True, warnings=puzzle.warnings)
