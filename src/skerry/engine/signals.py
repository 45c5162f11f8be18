"""Leaving Ctrl-C to Python while a search runs on the main thread."""

from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace


@contextmanager
def without_solver_handler() -> Iterator[None]:
    """On the main thread PySAT installs a handler that jumps out of the solver and leaves it damaged.

    It has no option against that, so it is told that no thread is the main one.
    """
    from pysat import solvers

    before, solvers.MainThread = solvers.MainThread, SimpleNamespace(check=lambda: False)
    try:
        yield
    finally:
        solvers.MainThread = before
