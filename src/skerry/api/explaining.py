"""Hints, whole solves and audits, and the files that they write.

Timeouts and Ctrl-C act as for the other questions. A page is written even then, and says what is unfinished.
"""

from functools import partial
from typing import Literal

from skerry.analysis.audit.results import AuditResult
from skerry.analysis.doubt import honestly
from skerry.analysis.explain.results import HintResult, PathResult
from skerry.analysis.results import SolveResult
from skerry.api.sources import AnswerSource, PuzzleSource, load, load_answer
from skerry.errors import InputError, quoted
from skerry.formats import write_answer
from skerry.runtime.reading import Source
from skerry.runtime.saving import Output, destination, search_and_save
from skerry.runtime.searching import Progress, or_else
from skerry.stopping import timed


@timed
def hint(
    puzzle: PuzzleSource,
    answer: AnswerSource | None = None,
    *,
    output: Output | None = None,
    twists: Source | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> HintResult:
    """What is the easiest next step? If there is one, `output` gets the answer with it applied."""
    from skerry.analysis.explain.hint import hint

    file = destination(output, puzzle, twists)
    loaded = load(puzzle, twists=twists)
    entries = loaded.blank() if answer is None else load_answer(answer, loaded)
    undecided = partial(HintResult, "unknown", entries)
    stopped = partial(undecided, message="The search was stopped before it found a step.")
    return search_and_save(
        honestly(
            loaded,
            or_else(partial(hint, loaded, entries), stopped),
            undecided,
            answer=entries,
            as_player=True,
        ),
        timeout,
        progress,
        lambda result: write_answer(result.answer) if result.step else None,
        file,
    )


@timed
def path(
    puzzle: PuzzleSource,
    *,
    output: Output | None = None,
    twists: Source | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> PathResult:
    """A whole solve, step by step, and how hard it is. `output` gets it as an HTML walkthrough."""
    from skerry.analysis.explain.path import path

    file = destination(output, puzzle, twists)
    loaded = load(puzzle, twists=twists)

    def page(result: PathResult) -> str:
        from skerry.reports.walkthrough import walkthrough

        if progress:
            progress("drawing the steps")
        return walkthrough(loaded, result)

    work = honestly(loaded, partial(path, loaded), lambda: PathResult("unknown"))
    return search_and_save(work, timeout, progress, page, file)


@timed
def audit(
    puzzle: PuzzleSource,
    *,
    only: Literal["fog"] | None = None,
    output: Output | None = None,
    twists: Source | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> AuditResult:
    """Is it unique, which clues are spare, and does its fog force a guess? `output` gets an HTML report.

    `only="fog"` leaves out the spare clues.
    """
    from skerry.analysis.audit.auditing import audit

    if only not in (None, "fog"):
        raise InputError(f"an audit can be limited only to 'fog', not to {quoted(only)}")
    file = destination(output, puzzle, twists)
    loaded = load(puzzle, twists=twists)

    def page(result: AuditResult) -> str:
        from skerry.reports.audit import audit_page

        return audit_page(loaded, result)

    work = honestly(
        loaded, partial(audit, loaded, clues=only is None), lambda: AuditResult(SolveResult("unknown"))
    )
    return search_and_save(work, timeout, progress, page, file)
