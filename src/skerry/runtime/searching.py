"""Running a search so that a timeout or Ctrl-C ends it with what it has found so far."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from skerry.analysis.results import Result
from skerry.engine.budget import Budget
from skerry.errors import InputError
from skerry.stopping import stop_check

Progress = Callable[[str], None]
"""Is told what the search is doing, from the search's own thread."""

R = TypeVar("R", bound=Result)

# Expressions are compiled and evaluated recursively. Windows refuses a stack of 256 MB or more.
_STACK_BYTES = 128 * 2**20
_RECURSION_LIMIT = 50_000

_lock = threading.Lock()
_limits_before: list[int] = []


class Interrupted(KeyboardInterrupt):
    """Ctrl-C ended a search. `result` is what it had by then, marked as unfinished."""

    def __init__(self, result: Result) -> None:
        super().__init__()
        self.result = result


def search(work: Callable[[Budget], R], timeout: float | None, progress: Progress | None) -> R:
    """Do the work in a thread of its own.

    On the main thread PySAT would install its own handler for Ctrl-C, and jump out of the solver with it.
    """
    if timeout is not None and not timeout >= 0:
        raise InputError(f"the timeout must be a number of seconds, 0 or more, not {timeout}")
    budget = Budget(timeout, progress)
    results: list[R] = []
    errors: list[BaseException] = []
    done = threading.Event()

    def run() -> None:
        try:
            stop_check.set(budget.check)
            results.append(work(budget))
        except BaseException as error:
            errors.append(error)
        finally:
            done.set()

    worker = threading.Thread(target=run, name="skerry-search", daemon=True)
    with _deep_recursion():
        try:
            _start(worker)
            _wait(done)
        except KeyboardInterrupt:
            if worker.ident is None:
                raise
            budget.cancel()
            _wait(done)
            if results:
                raise Interrupted(results[0]) from None
            raise
        finally:
            # Any other exception, such as a signal handler's, must not leave the search running.
            budget.cancel()
    if errors:
        raise errors[0]
    return results[0]


def _start(worker: threading.Thread) -> None:
    with _lock:
        before = threading.stack_size(_STACK_BYTES)
        try:
            worker.start()
        finally:
            threading.stack_size(before)


def _wait(done: threading.Event) -> None:
    # On Windows, Ctrl-C does not end a wait that has no timeout.
    while not done.wait(0.05):
        pass


@contextmanager
def _deep_recursion() -> Iterator[None]:
    """The limit is the whole interpreter's, so the last search to end restores what the first one met."""
    with _lock:
        _limits_before.append(sys.getrecursionlimit())
        sys.setrecursionlimit(max(_limits_before[-1], _RECURSION_LIMIT))
    try:
        yield
    finally:
        with _lock:
            sys.setrecursionlimit(_limits_before.pop())
