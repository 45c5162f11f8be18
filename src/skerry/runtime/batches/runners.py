"""Where a batch's jobs run: on a `Pool` of worker processes, on a `Cluster`, or inline."""

import os
from collections.abc import Callable
from concurrent.futures import Future
from typing import Protocol

from skerry.runtime.batches.lines import Record
from skerry.runtime.threads import start


class Runner(Protocol):
    def submit(self, function: Callable[[], Record], *, limit: float) -> Future[Record]:
        """The future raises `Died` or `Overdue` if the job may be to blame. Anything else ends the run."""

    def capacity(self) -> int:
        """How many jobs to have pending now. Raises if none will ever finish."""

    def close(self) -> None: ...


class InlineRunner:
    """Nothing can end a job from outside, so only the job's own timeout holds."""

    def submit(self, function: Callable[[], Record], *, limit: float) -> Future[Record]:
        return start(function)

    def capacity(self) -> int:
        return 1

    def close(self) -> None:
        pass


def cores() -> int:
    """How many cores this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1
