"""What can each cell still be, in some solution?"""

from collections.abc import Sequence

from skerry.analysis.results import CandidatesResult
from skerry.analysis.searching import search_on
from skerry.engine.budget import Budget, OutOfBudget
from skerry.engine.search import Search
from skerry.logic import State, Var, any_of, equal, negate, one_of
from skerry.model import Answer, Puzzle

Seen = dict[Var, set[int]]


def explore(search: Search, unknowns: Sequence[Var], seen: Seen) -> None:
    """Fill `seen` with the values that solutions give these unknowns. If stopped, it may lack some."""

    def note(state: State) -> None:
        for var in unknowns:
            seen[var].add(state.options(var)[0])
        search.budget.report(f"{sum(map(len, seen.values())):,} possible values so far")
        # Steering towards values not met yet makes one solution show many of them.
        unseen = ((var, next((v for v in var.values if v not in seen[var]), None)) for var in unknowns)
        search.prefer(equal(var, value) for var, value in unseen if value is not None)

    seen.update({var: set() for var in unknowns})
    while (state := search.find()) is not None:
        note(state)
        search.require(any_of(negate(one_of(var, seen[var])) for var in unknowns))


def candidates(puzzle: Puzzle, budget: Budget, answer: Answer | None = None) -> CandidatesResult:
    board, complete = puzzle.board, True
    seen: Seen = {}
    try:
        with search_on(board, budget) as search:
            for fact in board.facts(answer or puzzle.blank()):
                search.require(board.claim(fact))
            explore(search, board.all_unknowns, seen)
    except OutOfBudget:
        complete = False
    values = {
        name: {cell: tuple(sorted(seen.get(var, ()))) for cell, var in unknowns.items()}
        for name, unknowns in board.unknowns.items()
    }
    return CandidatesResult(board.layers, values, complete, warnings=puzzle.warnings)
