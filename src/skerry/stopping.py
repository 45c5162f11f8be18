"""Lets long work that knows no budget, such as running a twist, be stopped with the search that needs it."""

from collections.abc import Callable
from contextvars import ContextVar

stop_check: ContextVar[Callable[[], None] | None] = ContextVar("stop_check", default=None)


def check_stop() -> None:
    """Raises whatever the present search raises when it is to stop."""
    if check := stop_check.get():
        check()
