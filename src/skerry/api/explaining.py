"""Hints, whole solves and audits, and the files that they write.

Timeouts and Ctrl-C act as for the other questions. A page is written even then, and says what is unfinished.
"""

import os
from collections.abc import Callable
from typing import Literal, TypeVar, cast

from skerry.analysis.audit_results import AuditResult
from skerry.analysis.results import Result
from skerry.analysis.steps.results import HintResult, PathResult
from skerry.api.saving import destination, save
from skerry.api.searching import Interrupted, Progress, search
from skerry.api.sources import AnswerSource, PuzzleSource, Source, load, load_answer
from skerry.errors import InputError, quoted
from skerry.formats import write_answer

Output = str | os.PathLike[str]
R = TypeVar("R", bound=Result)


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
    from skerry.analysis.hint import hint

    loaded = load(puzzle, twists=twists)
    entries = loaded.blank() if answer is None else load_answer(answer, loaded)
    return _asked(
        lambda: search(lambda budget: hint(loaded, entries, budget), timeout, progress),
        lambda result: write_answer(result.answer) if result.step else None,
        output,
        (puzzle, twists),
    )


def path(
    puzzle: PuzzleSource,
    *,
    output: Output | None = None,
    twists: Source | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> PathResult:
    """A whole solve, step by step, and how hard it is. `output` gets it as an HTML walkthrough."""
    from skerry.analysis.path import path

    loaded = load(puzzle, twists=twists)

    def page(result: PathResult) -> str:
        from skerry.reports.walkthrough import walkthrough

        if progress:
            progress("drawing the steps")
        return walkthrough(loaded, result)

    return _asked(
        lambda: search(lambda budget: path(loaded, budget), timeout, progress), page, output, (puzzle, twists)
    )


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
    from skerry.analysis.audit import audit

    if only not in (None, "fog"):
        raise InputError(f"an audit can be limited only to 'fog', not to {quoted(only)}")
    loaded = load(puzzle, twists=twists)

    def page(result: AuditResult) -> str:
        from skerry.reports.audit import audit_page

        return audit_page(loaded, result)

    return _asked(
        lambda: search(lambda budget: audit(loaded, budget, clues=only is None), timeout, progress),
        page,
        output,
        (puzzle, twists),
    )


def _asked(
    question: Callable[[], R],
    written: Callable[[R], str | None],
    output: Output | None,
    inputs: tuple[object, ...],
) -> R:
    if output is None:
        return question()
    file = destination(output, *inputs)

    def write(result: R) -> R:
        if text := written(result):
            save(file, text.encode())
        return result

    try:
        result = question()
    except Interrupted as interrupted:
        write(cast(R, interrupted.result))
        raise
    return write(result)
