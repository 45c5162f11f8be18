"""`generate_many`: a puzzle for each of a run of seeds."""

import os
import re
from collections.abc import Generator, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from skerry.api.batch_solving import Reading
from skerry.api.generating import checked_seed, generate, order
from skerry.api.sources import PuzzleSource
from skerry.errors import InputError
from skerry.formats import write_puzzle
from skerry.formats.limits import MAX_SEED
from skerry.generation.results import GenerateResult
from skerry.geometry import notation
from skerry.model import Puzzle
from skerry.rulesets import RULESETS
from skerry.runtime.batches.inputs import portable
from skerry.runtime.batches.ledger import Ledger
from skerry.runtime.batches.lines import Batch, BatchLine, Job, Keys, digest, failure
from skerry.runtime.batches.running import Keeper, Plan, guarded, run
from skerry.runtime.reading import STANDARD_INPUT, Source, read_puzzle_source
from skerry.runtime.saving import Output, destination, save
from skerry.runtime.searching import Progress

GENERATE_SECONDS = 900.0
JOURNAL = ".skerry-batch.jsonl"
"""The lines of a run into a folder, which are kept there."""
_LINE_SUFFIXES = (".jsonl", ".ndjson", ".json")


@dataclass(frozen=True)
class Request:
    """All that a worker needs but the seed."""

    ruleset: str | None
    draft: tuple[str | bytes, str] | None
    reading: Reading
    size: int | None
    difficulty: str | None
    add: str | None

    def subject(self) -> PuzzleSource:
        return self.reading.puzzle(*self.draft) if self.draft else str(self.ruleset)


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
    request, stem, source = _request(ruleset, size, difficulty, add, twists)
    folder = None if output is None else _folder(output)
    path = folder / JOURNAL if folder else None if output is None else destination(output, ruleset, twists)

    def job(seed: int) -> Job:
        call = (guarded, generate_one, request, seed, seconds)
        return Job(f"{stem}-{seed}", source, digest(source, str(seed)), call, keys={"seed": seed})

    def lines() -> Generator[BatchLine, None, None]:
        keeper = _Files(folder) if folder else None
        with Ledger(path, plan.kind) as ledger:
            first = checked_seed(ledger.first_seeds.get(source) if seed is None else seed)
            seeds = range(first, first + count)
            yield from run(map(job, seeds), replace(plan, about={"first_seed": first}), ledger, keeper)

    return Batch(lines(), lambda: count)


def generate_one(request: Request, seed: int, timeout: float) -> Keys:
    size, difficulty, add = request.size, request.difficulty, request.add
    return _keys(
        generate(request.subject(), size=size, seed=seed, difficulty=difficulty, add=add, timeout=timeout)
    )


def _keys(result: GenerateResult) -> Keys:
    keys = {"outcome": result.outcome, **result.to_json()}
    text = keys.pop("puzzle")
    return keys | ({"input": text} if text else {})


def _unfinished(job: Job, warning: str) -> Keys:
    return _keys(GenerateResult("unknown", job.keys["seed"], warnings=(warning,)))


def _request(
    ruleset: PuzzleSource,
    size: int | None,
    difficulty: str | None,
    add: str | Iterable[str] | None,
    twists: Source | None,
) -> tuple[Request, str, str]:
    """The request, checked; how its puzzles' names begin; and what tells it from any other request."""
    from skerry.generation.new import briefs

    kinds = add if add is None or isinstance(add, str) else ",".join(add)
    if isinstance(ruleset, str) and (name := notation.keyword(ruleset)) in RULESETS:
        order(name, size, difficulty, kinds, twists)
        brief = briefs.Brief.of(name, size, difficulty)
        stem = f"{name}-{brief.size}-{brief.difficulty}"
        return Request(name, None, Reading(), size, difficulty, None), stem, stem
    reading = Reading.of(twists)
    draft = (
        (write_puzzle(ruleset), "") if isinstance(ruleset, Puzzle) else portable(*read_puzzle_source(ruleset))
    )
    request = Request(None, draft, reading, size, difficulty, kinds)
    order(request.subject(), size, difficulty, kinds, None)
    named = draft[1] and ruleset != STANDARD_INPUT
    stem = re.sub(r"[^\w-]+", "-", Path(draft[1]).stem).strip("-")[:50] if named else ""
    return request, stem or "draft", f"draft {reading.digest(draft[0], kinds or '')}"


def _folder(output: Output) -> Path | None:
    """The folder that `output` names, or None if it names JSON Lines."""
    path = Path(output)
    if os.path.isdir(path) or os.fspath(output).endswith(("/", os.sep)):  # noqa: PTH112
        return path
    if path.suffix.lower() in (".yaml", ".yml"):
        raise InputError("several puzzles go to a folder or a .jsonl file", source=str(path))
    return None if path.suffix.lower() in _LINE_SUFFIXES or os.path.exists(path) else path  # noqa: PTH110


class _Files(Keeper):
    """A puzzle file for each line. One that is there may be a setter's work, and is never replaced."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot make the folder: {error.strerror}", source=str(folder)) from None

    def has(self, line: Keys) -> bool:
        return "input" not in line or os.path.lexists(self._folder / f"{line['name']}.yaml")

    def keep(self, job: Job, keys: Keys) -> Keys:
        if "input" in keys:
            path, content = self._folder / f"{job.name}.yaml", keys["input"].encode()
            if not os.path.lexists(path):
                save(path, content)
            elif not path.is_file() or path.read_bytes() != content:
                return failure(f"{path}: another file has this name, and is left as it is")
        return keys
