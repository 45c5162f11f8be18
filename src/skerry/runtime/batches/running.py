"""The loop that every batch shares: skip what is done, keep a few jobs in flight, and store each answer."""

import math
import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import closing
from dataclasses import dataclass, field, replace
from queue import Empty, SimpleQueue
from typing import Any

from skerry.errors import InputError
from skerry.runtime.batches.ledger import Ledger
from skerry.runtime.batches.lines import FORMAT, BatchLine, Job, Keys, Kind, failure
from skerry.runtime.batches.runners import Local, Runner, cores
from skerry.runtime.searching import Progress
from skerry.runtime.workers import Died, Overdue
from skerry.version import __version__

GRACE_SECONDS = 5.0
"""A job's process is ended this long, and a tenth, after its timeout."""
MAX_JOBS = 1024
_TRIES = 2
"""A process may be ended from outside, or for memory that others took, so one death proves nothing."""


@dataclass(frozen=True)
class Plan:
    """What differs between solving and generating, and how the user wants it run."""

    kind: Kind
    timeout: float
    jobs: int | None
    scheduler: str | None
    retry: bool
    progress: Progress | None
    unfinished: Callable[[Job, str], Keys]
    """The keys of a job that had to be ended, with this warning."""
    about: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not self.timeout >= 0:
            raise InputError(f"the timeout must be a number of seconds, 0 or more, not {self.timeout}")
        if self.jobs is not None and not (isinstance(self.jobs, int) and 1 <= self.jobs <= MAX_JOBS):
            raise InputError(f"the number of jobs must be from 1 to {MAX_JOBS}, not {self.jobs}")
        if self.scheduler is not None and not self.scheduler.strip():
            raise InputError("the scheduler's address is empty")

    def runner(self) -> Runner:
        if self.scheduler is None:
            return Local(self.jobs or cores())
        from skerry.runtime.batches.cluster import Cluster

        return Cluster(self.scheduler, self.jobs, self.progress)

    def resumed(self, old: Keys) -> BatchLine | None:
        """The stored line, unless this run could say more."""
        about, outcome = old["batch"], old["outcome"]
        if self.kind == "audit" and about["kind"] != "audit" and outcome != "error":
            return None
        if self.kind == "solve":
            outcome = old.get("verdict", outcome)
        had = math.inf if about.get("timeout") is None else about["timeout"]
        if (outcome == "unknown" and self.timeout > had) or (self.retry and outcome in ("unknown", "error")):
            return None
        return BatchLine(old["name"], outcome, old, resumed=True)

    def line(self, job: Job, keys: Keys) -> Keys:
        about = {
            "format": FORMAT,
            "kind": self.kind,
            "source": job.source,
            "digest": job.digest,
            "timeout": None if self.timeout == math.inf else self.timeout,
            "skerry": __version__,
            **self.about,
        }
        # A torn line is known by its first two keys.
        return {"name": job.name, "outcome": keys["outcome"], **job.keys, **keys, "batch": about}


class Keeper:
    """Whatever must be kept beside the lines."""

    def has(self, line: Keys) -> bool:
        return True

    def keep(self, job: Job, keys: Keys) -> Keys:
        return keys


Event = Job | tuple[Job, int, Future[Keys]] | Exception | None
"""The next job; a job's try that has ended; a failure to read the jobs; their end."""


def run(
    jobs: Iterable[Job], plan: Plan, ledger: Ledger, keeper: Keeper | None = None
) -> Generator[BatchLine, None, None]:
    keeper = keeper or Keeper()
    events: SimpleQueue[Event] = SimpleQueue()
    limit = plan.timeout * 1.1 + GRACE_SECONDS
    # The jobs in flight whose stored verdict must not give way to none, as when an audit has less time.
    decided: set[str] = set()

    def submit(job: Job, tries: int) -> None:
        assert job.call
        future = runner.submit(*job.call, limit=limit)
        future.add_done_callback(lambda done: events.put((job, tries, done)))

    def finish(job: Job, keys: Keys) -> BatchLine:
        line = plan.line(job, keeper.keep(job, keys))
        if job.name not in decided or _is_decided(line):
            ledger.add(line)
        decided.discard(job.name)
        return BatchLine(job.name, line["outcome"], line)

    with closing(plan.runner()) as runner, closing(_Feeder(iter(jobs), events)) as feeder:
        more, asked, flying = True, False, 0
        while more or flying:
            if flying < runner.room() and more and not asked:
                asked = True
                feeder.ask()
            try:
                # On Windows, Ctrl-C does not end a wait that has no timeout.
                event = events.get(timeout=0.1)
            except Empty:
                continue
            if event is None:
                more = False
            elif isinstance(event, Exception):
                raise event
            elif isinstance(event, Job):
                asked = False
                name, old = ledger.claim(event)
                job = replace(event, name=name)
                if old and keeper.has(old) and (line := plan.resumed(old)):
                    yield line
                elif job.call is None:
                    yield finish(job, failure(job.error))
                else:
                    if old and _is_decided(old):
                        decided.add(name)
                    flying += 1
                    submit(job, 1)
            else:
                job, tries, future = event
                if isinstance(future.exception(), Died) and tries < _TRIES:
                    submit(job, tries + 1)
                else:
                    flying -= 1
                    yield finish(job, _keys(job, future, plan))


def _is_decided(line: Keys) -> bool:
    return line.get("verdict") not in (None, "unknown")


def _keys(job: Job, future: Future[Keys], plan: Plan) -> Keys:
    try:
        return future.result()
    except Died as died:
        return failure(f"it was tried twice without an answer: its process {died}")
    except Overdue:
        warning = f"It did not stop when its {plan.timeout:g} s were over, so its process was ended."
        return plan.unfinished(job, warning)


def guarded(work: Callable[..., Keys], *arguments: object) -> Keys:
    """In a worker: whatever goes wrong with a puzzle is that puzzle's line."""
    try:
        return work(*arguments)
    except InputError as error:
        return failure(str(error))
    except MemoryError:
        raise
    except Exception as error:
        return failure(f"internal error: {type(error).__name__}: {error}. This is a bug in Skerry.")


class _Feeder:
    """Reads jobs in a thread, so that a slow pipe does not hold back the answers that are ready."""

    def __init__(self, jobs: Iterator[Job], events: "SimpleQueue[Event]") -> None:
        self._wanted: SimpleQueue[bool] = SimpleQueue()
        threading.Thread(target=self._feed, args=(jobs, events), name="skerry-inputs", daemon=True).start()

    def ask(self) -> None:
        self._wanted.put(True)

    def close(self) -> None:
        self._wanted.put(False)

    def _feed(self, jobs: Iterator[Job], events: "SimpleQueue[Event]") -> None:
        try:
            while self._wanted.get():
                events.put(next(jobs, None))
        except Exception as error:
            events.put(error)
