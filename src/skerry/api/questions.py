"""The questions that need a search.

Each takes a `Puzzle` or anything that `load` reads. When `timeout` seconds pass, the result says that it is
unfinished. Ctrl-C raises `Interrupted`, which carries the same unfinished result.
"""

from functools import partial

from skerry.analysis.doubt import honestly
from skerry.analysis.results import CandidatesResult, CheckResult, CountResult, SolveResult
from skerry.api.sources import AnswerSource, PuzzleSource, load, load_answer
from skerry.errors import InputError
from skerry.runtime.reading import Source
from skerry.runtime.searching import Progress, search
from skerry.stopping import timed

_SAMPLES = 400


@timed
def solve(
    puzzle: PuzzleSource,
    *,
    twists: Source | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> SolveResult:
    """Is there exactly one solution? If two, where do they differ? If none, which clues clash?"""
    from skerry.analysis.solve import solve, undecided

    loaded = load(puzzle, twists=twists)
    return search(honestly(loaded, partial(solve, loaded), partial(undecided, loaded)), timeout, progress)


@timed
def count(
    puzzle: PuzzleSource,
    *,
    limit: int | None = None,
    estimate: bool = False,
    samples: int | None = None,
    twists: Source | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> CountResult:
    """How many solutions are there? Counting stops at `limit`.

    With `estimate` or `samples`, a number too large to count is estimated from random samples: so many, or
    else as many as the timeout allows, or else 400.
    """
    from skerry.analysis.count import count, count_or_estimate

    if limit is not None and limit < 1:
        raise InputError(f"the limit must be at least 1, not {limit}")
    if samples is not None and samples < 1:
        raise InputError(f"the number of samples must be at least 1, not {samples}")
    if (estimate := estimate or samples is not None) and limit is not None:
        raise InputError("give a limit or ask for an estimate, not both")
    loaded, samples = load(puzzle, twists=twists), samples or (_SAMPLES if timeout is None else None)
    question = (
        partial(count_or_estimate, loaded, samples=samples)
        if estimate
        else partial(count, loaded, limit=limit)
    )
    return search(honestly(loaded, question), timeout, progress)


@timed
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
    return search(honestly(loaded, partial(candidates, loaded, answer=entries)), timeout, progress)


@timed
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
        question = partial(check, loaded, entries, as_player=as_player)
        return search(honestly(loaded, question, answer=entries, as_player=as_player), timeout, progress)
    if code is not None and answer is None:
        return search(honestly(loaded, partial(check_code, loaded, code)), timeout, progress)
    raise InputError(f"give an answer or a solution code to check{', not both' * (code is not None)}")
