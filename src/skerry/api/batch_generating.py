"""`generate_many`: a puzzle for each of a run of seeds."""

import re
from collections.abc import Callable, Generator, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from skerry.api.generating import checked_seed, generate, prepare
from skerry.api.sources import PuzzleSource
from skerry.errors import InputError
from skerry.formats import write_puzzle
from skerry.formats.limits import MAX_SEED
from skerry.generation.results import GenerateResult
from skerry.geometry import notation
from skerry.model import Puzzle
from skerry.rulesets import RULESETS
from skerry.runtime.batches.folders import PuzzleFolder
from skerry.runtime.batches.inputs import Loader, portable
from skerry.runtime.batches.journal import Journal
from skerry.runtime.batches.lines import Batch, BatchLine, Job, Record, digest
from skerry.runtime.batches.running import Plan, run
from skerry.runtime.reading import STANDARD_INPUT, Source, read_puzzle_source
from skerry.runtime.saving import Output, destination
from skerry.runtime.searching import Progress

GENERATE_SECONDS = 900.0


def generate_many(
    ruleset: PuzzleSource,
    count: int,
    *,
    size: int | None = None,
    seed: int | None = None,
    difficulty: str | None = None,
    add: str | Iterable[str] | None = None,
    output: Output | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    retry: bool = False,
    twists: Source | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> Batch:
    """What `generate` gives for `seed`, `seed + 1` and so on. Iterate over the result to do the work.

    `output` is a `.jsonl` file, or else a folder. It is resumed as `batch` resumes; without a `seed`, from
    the first seed that the same request had there. `timeout` is for each puzzle, by default 900 seconds.
    """
    if not isinstance(count, int) or not 1 <= count <= MAX_SEED // 2:
        raise InputError(f"the count must be a whole number, 1 or more, not {count}")
    if checked_seed(seed) + count - 1 > MAX_SEED:
        raise InputError(f"the last seed would pass the limit of {MAX_SEED}")
    seconds = GENERATE_SECONDS if timeout is None else timeout
    plan = Plan("generate", seconds, jobs, scheduler, retry, progress, _unfinished)
    add = add if add is None or isinstance(add, str) else ",".join(add)
    subject, stem, source = _subject(ruleset, size, difficulty, add, twists)
    folder = None if output is None else PuzzleFolder.named(output)
    path = folder.journal if folder else destination(output, ruleset, twists)

    def job(seed: int) -> Job:
        call = partial(
            generate_one, subject, size=size, seed=seed, difficulty=difficulty, add=add, timeout=seconds
        )
        return Job(f"{stem}-{seed}", source, digest(source, str(seed)), call, keys={"seed": seed})

    def lines() -> Generator[BatchLine, None, None]:
        if folder:
            folder.make()
        with Journal(path, plan.command) as journal:
            first = checked_seed(journal.first_seeds.get(source) if seed is None else seed)
            seeds = range(first, first + count)
            yield from run(map(job, seeds), replace(plan, about={"first_seed": first}), journal, folder)

    return Batch(lines(), lambda: count)


def generate_one(subject: str | Callable[[], Puzzle], **options: Any) -> Record:
    return _record(generate(subject if isinstance(subject, str) else subject(), **options))


def _record(result: GenerateResult) -> Record:
    record = {"outcome": result.outcome, **result.to_json()}
    text = record.pop("puzzle")
    return record | ({"input": text} if text else {})


def _unfinished(job: Job, warning: str) -> Record:
    return _record(GenerateResult("unknown", job.keys["seed"], warnings=(warning,)))


def _subject(
    ruleset: PuzzleSource, size: int | None, difficulty: str | None, add: str | None, twists: Source | None
) -> tuple[str | Callable[[], Puzzle], str, str]:
    """The ruleset or a reader of the draft; how its puzzles are named; and what identifies the request."""
    from skerry.generation.new import briefs

    if isinstance(ruleset, str) and (name := notation.keyword(ruleset)) in RULESETS:
        prepare(name, size, difficulty, add, twists)
        brief = briefs.Brief.of(name, size, difficulty)
        stem = f"{name}-{brief.size}-{brief.difficulty}"
        return name, stem, stem
    loader = Loader.of(twists)
    draft = (
        (write_puzzle(ruleset), "") if isinstance(ruleset, Puzzle) else portable(*read_puzzle_source(ruleset))
    )
    read = partial(loader.puzzle, *draft)
    prepare(read(), size, difficulty, add, None)
    named = draft[1] and ruleset != STANDARD_INPUT
    stem = re.sub(r"[^\w-]+", "-", Path(draft[1]).stem).strip("-")[:50] if named else ""
    return read, stem or "draft", f"draft {loader.digest(draft[0], add or '')}"
