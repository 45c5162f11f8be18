"""`batch`: solving, or auditing, a whole collection."""

import os
import time
from collections.abc import Generator, Iterable
from functools import partial

from skerry.analysis.audit.results import AuditResult
from skerry.analysis.doubt import unproved_fog
from skerry.analysis.results import SolveResult
from skerry.api import explaining, questions
from skerry.errors import InputError
from skerry.runtime.batches.inputs import Input, Item, Loader, check_inputs, is_pipe, items
from skerry.runtime.batches.journal import Journal
from skerry.runtime.batches.lines import Batch, BatchLine, Job, Record
from skerry.runtime.batches.running import Plan, run
from skerry.runtime.reading import STANDARD_INPUT, Source
from skerry.runtime.saving import Output, destination
from skerry.runtime.searching import Progress

SOLVE_SECONDS = 60.0
AUDIT_SECONDS = 300.0


def batch(
    inputs: Input | Iterable[Input],
    *,
    output: Output | None = None,
    audit: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    retry: bool = False,
    twists: Source | None = None,
    fetch: bool = False,
    ignore_unsupported: bool = False,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> Batch:
    """Solve every puzzle in these folders, files and JSON Lines. Iterate over the result to do the work.

    `output` gets each line as it comes. What it holds already is not done again, but comes as `resumed`;
    `retry` does the `error` and `unknown` lines again. `timeout` is for each puzzle: by default 60 seconds,
    or 300 with `audit`; `math.inf` is none. `scheduler` is the address of a Dask cluster.
    """
    given = [inputs] if isinstance(inputs, str | os.PathLike) else list(inputs)
    if [*given, twists].count(STANDARD_INPUT) > 1:
        raise InputError("standard input can be read only once")
    check_inputs(given)
    seconds = (AUDIT_SECONDS if audit else SOLVE_SECONDS) if timeout is None else timeout

    def unfinished(_: Job, warning: str) -> Record:
        solved = SolveResult("unknown", seconds=seconds, warnings=(warning,))
        return _record(solved, AuditResult(solved) if audit else None)

    plan = Plan("audit" if audit else "solve", seconds, jobs, scheduler, retry, progress, unfinished)
    path = destination(output, *given, twists)
    loader = Loader.of(twists, fetch, ignore_unsupported)

    def job(item: Item) -> Job:
        call = None if item.error else partial(solve_one, item.content, loader, audit, seconds)
        return Job(item.name, item.source, loader.digest(item.content, item.error), call, item.error)

    def lines() -> Generator[BatchLine, None, None]:
        with Journal(path, plan.command) as journal:
            yield from run(map(job, items(given, (path, twists))), plan, journal)

    def total() -> int | None:
        return None if any(map(is_pipe, given)) else sum(1 for _ in items(given, (path, twists)))

    return Batch(lines(), total)


def solve_one(content: str | bytes, loader: Loader, audit: bool, timeout: float) -> Record:
    start = time.monotonic()
    puzzle = loader.puzzle(content)
    solved = questions.solve(puzzle, timeout=timeout)
    if not audit:
        return _record(solved, None)
    if solved.verdict == "unique":
        return _record(solved, explaining.audit(puzzle, timeout=max(0, start + timeout - time.monotonic())))
    return _record(solved, AuditResult(solved, fog=unproved_fog(puzzle, solved)))


def _record(solved: SolveResult, audited: AuditResult | None) -> Record:
    record = {"outcome": audited.outcome if audited else solved.verdict, **solved.to_json()}
    more = audited.to_json() if audited else {}
    return record | {key: value for key, value in more.items() if key not in record}
