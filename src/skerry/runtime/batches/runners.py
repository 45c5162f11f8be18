"""Where a batch's jobs run."""

import os
from collections.abc import Callable
from concurrent.futures import Future
from typing import Protocol

from skerry.runtime.batches.lines import Keys
from skerry.runtime.workers import Pool


class Runner(Protocol):
    def submit(self, function: Callable[..., Keys], *arguments: object, limit: float) -> Future[Keys]:
        """The future raises `Died` or `Overdue` if the job may be to blame. Anything else ends the run."""

    def room(self) -> int:
        """How many jobs to have in flight now. Raises if none will ever finish."""

    def close(self) -> None: ...


class Local(Pool):
    def room(self) -> int:
        return 4 * self._size


def cores() -> int:
    """Those that this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1
