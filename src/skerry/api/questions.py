"""The questions that need a search.

Each takes a `Puzzle` or anything that `load` reads. When `timeout` seconds pass, the result says that it is
unfinished. Ctrl-C raises `Interrupted`, which carries the same unfinished result.
"""

from dataclasses import replace

from skerry.analysis.doubt import doubts, with_doubt
from skerry.analysis.results import CandidatesResult, CheckResult, CountResult, SolveResult
from skerry.api.sources import AnswerSource, PuzzleSource, load, load_answer
from skerry.engine.budget import Budget
from skerry.errors import InputError
from skerry.runtime.reading import Source
from skerry.runtime.searching import Progress, search


def solve(
    puzzle: PuzzleSource,
    *,
    twists: Source | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> SolveResult:
    """Is there exactly one solution? If two, where do they differ? If none, which clues clash?"""
    from skerry.analysis.solve import solve

    loaded = load(puzzle, twists=twists)
    return search(lambda budget: with_doubt(loaded, solve(loaded, budget)), timeout, progress)


def count(
    puzzle: PuzzleSource,
    *,
    limit: int | None = None,
    twists: Source | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> CountResult:
    """How many solutions are there? Counting stops at `limit`."""
    from skerry.analysis.count import count

    if limit is not None and limit < 1:
        raise InputError(f"the limit must be at least 1, not {limit}")
    loaded = load(puzzle, twists=twists)

    def work(budget: Budget) -> CountResult:
        result = count(loaded, budget, limit)
        return replace(result, warnings=(*doubts(loaded, several=result.count > 1), *result.warnings))

    return search(work, timeout, progress)


def candidates(
    puzzle: PuzzleSource,
    answer: AnswerSource | None = None,
    *,
    twists: Source | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> CandidatesResult:
    """What can each cell be, in some solution that agrees with the answer so far?"""
    from skerry.analysis.candidates import candidates

    loaded = load(puzzle, twists=twists)
    entries = None if answer is None else load_answer(answer, loaded)
    return search(lambda budget: candidates(loaded, budget, entries), timeout, progress)


def check(
    puzzle: PuzzleSource,
    answer: AnswerSource | None = None,
    *,
    code: str | None = None,
    as_player: bool = False,
    twists: Source | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> CheckResult:
    """Is this answer, or this solution code, right? `as_player` uses only what the fog lets a player see."""
    from skerry.analysis.check import check, check_code

    loaded = load(puzzle, twists=twists)
    if answer is not None and code is None:
        entries = load_answer(answer, loaded)
        return search(lambda budget: check(loaded, entries, budget, as_player), timeout, progress)
    if code is not None and answer is None:
        return search(lambda budget: check_code(loaded, code, budget), timeout, progress)
    raise InputError(f"give an answer or a solution code to check{', not both' * (code is not None)}")
