"""Lets work that knows no budget heed a timeout, be it running a twist or drawing a report."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from math import inf
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
R = TypeVar("R")

_LEAST_SECONDS = 0.25
"""A search gets so much of its timeout however long reading took, since an easy puzzle needs no more."""
_OVERTIME = 0.3
"""Seconds past the timeout in which a result may still be drawn."""

stop_check: ContextVar[Callable[[], None] | None] = ContextVar("stop_check", default=None)


def check_stop() -> None:
    """Raises whatever the present search raises when it is to stop."""
    if check := stop_check.get():
        check()


class Clock:
    """One timeout for all that a command does: reading, each of its searches, and writing."""

    def __init__(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds
        self.lacks_pictures = False
        """Whether a report had to do without some."""

    def share(self, timeout: float) -> float:
        """The seconds that are left for a piece of work with this timeout."""
        return min(timeout, max(_LEAST_SECONDS, self._deadline - time.monotonic()))

    def allows(self, seconds: float = 0) -> bool:
        """Whether there is time for work that can be done without, if so many seconds must follow it."""
        return time.monotonic() + seconds <= self._deadline + _OVERTIME

    @contextmanager
    def paused(self) -> Iterator[None]:
        start = time.monotonic()
        yield
        self._deadline += time.monotonic() - start


_clock: ContextVar[Clock | None] = ContextVar("clock", default=None)


def clock() -> Clock:
    return _clock.get() or Clock(inf)


@contextmanager
def timing(timeout: float | None) -> Iterator[None]:
    """Start the clock, unless a caller has."""
    token = _clock.set(_clock.get() or (None if timeout is None else Clock(timeout)))
    try:
        yield
    finally:
        _clock.reset(token)


def timed(function: Callable[P, R]) -> Callable[P, R]:
    """Its keyword `timeout` counts from when it is called."""

    @wraps(function)
    def call(*arguments: P.args, **named: P.kwargs) -> R:
        with timing(cast(float | None, named.get("timeout"))):
            return function(*arguments, **named)

    return call
