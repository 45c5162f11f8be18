"""`batch`: solving, or auditing, a whole collection."""

import os
import time
from collections.abc import Generator, Iterable
from dataclasses import dataclass

from skerry.analysis.audit.results import AuditResult
from skerry.analysis.results import SolveResult
from skerry.api import explaining, questions
from skerry.api.doubt import unproved_fog
from skerry.errors import InputError, quoted
from skerry.formats import read_puzzle
from skerry.formats.native.twist_library import read_library
from skerry.model import Puzzle
from skerry.runtime.batches.inputs import Input, Item, check, is_pipe, items, portable
from skerry.runtime.batches.ledger import Ledger
from skerry.runtime.batches.lines import Batch, BatchLine, Job, Keys, digest
from skerry.runtime.batches.running import Plan, guarded, run
from skerry.runtime.reading import STANDARD_INPUT, Source, is_text, read_source
from skerry.runtime.saving import Output, destination
from skerry.runtime.searching import Progress

SOLVE_SECONDS = 60.0
AUDIT_SECONDS = 300.0


@dataclass(frozen=True)
class Reading:
    """How a worker turns content into a puzzle."""

    twists: tuple[str | bytes, str] | None = None
    """A library's content and name."""
    fetch: bool = False
    ignore_unsupported: bool = False

    @classmethod
    def of(cls, twists: Source | None, fetch: bool = False, ignore_unsupported: bool = False) -> "Reading":
        library = None if twists is None else portable(*read_source(twists))
        if library:
            read_library(*library)
        return cls(library, fetch, ignore_unsupported)

    def puzzle(self, content: str | bytes, source: str = "") -> Puzzle:
        if isinstance(content, str) and not is_text(content):
            cause = "is not a puzzle, a link, a bundled example, or a path from the folder of its list"
            raise InputError(f"{quoted(content, 200)} {cause}")
        library = read_library(*self.twists) if self.twists else {}
        return read_puzzle(
            content, source, library, fetch=self.fetch, ignore_unsupported=self.ignore_unsupported
        )

    def digest(self, *parts: str | bytes) -> str:
        flags = "fetch " * self.fetch + "ignore-unsupported" * self.ignore_unsupported
        return digest(self.twists[0] if self.twists else "", flags, *parts)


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
    check(given)
    seconds = (AUDIT_SECONDS if audit else SOLVE_SECONDS) if timeout is None else timeout

    def unfinished(_: Job, warning: str) -> Keys:
        solved = SolveResult("unknown", seconds=seconds, warnings=(warning,))
        return _keys(solved, AuditResult(solved) if audit else None)

    plan = Plan("audit" if audit else "solve", seconds, jobs, scheduler, retry, progress, unfinished)
    path = None if output is None else destination(output, *given, twists)
    reading = Reading.of(twists, fetch, ignore_unsupported)

    def job(item: Item) -> Job:
        call = None if item.error else (guarded, solve_one, item.content, reading, audit, seconds)
        return Job(item.name, item.source, reading.digest(item.content, item.error), call, item.error)

    def lines() -> Generator[BatchLine, None, None]:
        with Ledger(path, plan.kind) as ledger:
            yield from run(map(job, items(given, (path, twists))), plan, ledger)

    def total() -> int | None:
        return None if any(map(is_pipe, given)) else sum(1 for _ in items(given, (path, twists)))

    return Batch(lines(), total)


def solve_one(content: str | bytes, reading: Reading, audit: bool, timeout: float) -> Keys:
    start = time.monotonic()
    puzzle = reading.puzzle(content)
    solved = questions.solve(puzzle, timeout=timeout)
    if not audit:
        return _keys(solved, None)
    if solved.verdict == "unique":
        return _keys(solved, explaining.audit(puzzle, timeout=max(0, start + timeout - time.monotonic())))
    return _keys(solved, AuditResult(solved, fog=unproved_fog(puzzle, solved)))


def _keys(solved: SolveResult, audited: AuditResult | None) -> Keys:
    keys = {"outcome": audited.outcome if audited else solved.verdict, **solved.to_json()}
    return (
        keys | {key: value for key, value in audited.to_json().items() if key not in keys}
        if audited
        else keys
    )
