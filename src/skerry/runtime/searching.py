"""Running a search so that a timeout or Ctrl-C ends it with what it has found so far."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar, copy_context
from functools import partial
from typing import Any, TypeVar

from skerry.analysis.results import Result
from skerry.engine.budget import Budget
from skerry.engine.signals import without_solver_handler
from skerry.errors import InputError
from skerry.runtime.threads import is_inline, join, start
from skerry.stopping import stop_check

Progress = Callable[[str], None]
"""Is told what the search is doing, from the thread that searches."""

R = TypeVar("R", bound=Result)

new_budget: ContextVar[Callable[[float | None, Progress | None], Budget]] = ContextVar("new_budget")
"""Makes each search's budget in place of `Budget`, for a caller with no second thread to watch it."""

# Expressions are compiled and evaluated recursively. Windows refuses a stack of 256 MB or more.
_STACK_BYTES = 128 * 2**20
_RECURSION_LIMIT = 50_000
_INLINE_RECURSION_LIMIT = 15_000
"""The caller's stack cannot be enlarged, and is commonly 8 MB."""

_lock = threading.Lock()
_limits_before: list[int] = []


class Interrupted(KeyboardInterrupt):
    """Ctrl-C ended a search. `result` is what it had by then, marked as unfinished."""

    def __init__(self, result: Result) -> None:
        super().__init__()
        self.result = result


def check_timeout(timeout: float | None) -> None:
    if timeout is not None and not timeout >= 0:
        raise InputError(f"the timeout must be a number of seconds, 0 or more, not {timeout}")


def search(work: Callable[[Budget], R], timeout: float | None, progress: Progress | None) -> R:
    """The work's result. The first Ctrl-C cancels its budget, and a second one does not wait for it."""
    check_timeout(timeout)
    budget, context = new_budget.get(Budget)(timeout, progress), copy_context()
    context.run(stop_check.set, budget.check)
    with _ctrl_c_cancels(budget) as interruptions:
        outcome = (_inline if is_inline() else _in_thread)(partial(context.run, work, budget))
    if interruptions:
        raise KeyboardInterrupt if outcome.exception() else Interrupted(outcome.result())
    return outcome.result()


def _inline(work: Callable[[], R]) -> Future[R]:
    with _recursion_limit(_INLINE_RECURSION_LIMIT), without_solver_handler() if _is_main() else nullcontext():
        return start(work)


def _in_thread(work: Callable[[], R]) -> Future[R]:
    """A new thread can have a deep stack, and PySAT leaves Ctrl-C alone outside the main thread."""
    with _recursion_limit(_RECURSION_LIMIT):
        with _lock:
            before = threading.stack_size(_STACK_BYTES)
            try:
                outcome = start(work)
            finally:
                threading.stack_size(before)
        join(outcome)
    return outcome


@contextmanager
def _ctrl_c_cancels(budget: Budget) -> Iterator[list[KeyboardInterrupt]]:
    interruptions: list[KeyboardInterrupt] = []
    before: Any = signal.getsignal(signal.SIGINT)

    def handle(*arguments: object) -> None:
        # The caller's own handler decides whether the signal interrupts.
        try:
            before(*arguments)
        except KeyboardInterrupt as interruption:
            if interruptions:
                raise
            interruptions.append(interruption)
            budget.cancel()

    if handled := callable(before) and _is_main():
        signal.signal(signal.SIGINT, handle)
    try:
        yield interruptions
    finally:
        # No exception, such as another signal handler's, may leave the search running.
        budget.cancel()
        if handled:
            signal.signal(signal.SIGINT, before)


def _is_main() -> bool:
    return threading.current_thread() is threading.main_thread()


@contextmanager
def _recursion_limit(depth: int) -> Iterator[None]:
    """The limit is the whole interpreter's, so the last search to end restores what the first one met."""
    with _lock:
        _limits_before.append(sys.getrecursionlimit())
        sys.setrecursionlimit(max(_limits_before[-1], depth))
    try:
        yield
    finally:
        with _lock:
            sys.setrecursionlimit(_limits_before.pop())
