"""Asking a question from the command line: progress while it runs, and its result even after Ctrl-C."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar, cast

import skerry
from skerry.cli.streams import printable

R = TypeVar("R")

QUIET_SECONDS = 1.0


def ask(question: Callable[[Callable[[str], None] | None], R], *, as_json: bool) -> R:
    """Call `question` with somewhere to report its progress."""
    try:
        if as_json or not (sys.stderr and sys.stderr.isatty()):
            return question(None)
        with _progress_display() as report:
            return question(report)
    except skerry.Interrupted as interrupted:
        return cast(R, interrupted.result)


@contextmanager
def _progress_display() -> Iterator[Callable[[str], None]]:
    from rich.live import Live
    from rich.text import Text

    from skerry.cli.terminal import Terminal

    started, doing, finished = time.monotonic(), "searching", threading.Event()

    def report(now: str) -> None:
        nonlocal doing
        doing = now

    def show() -> None:
        if finished.wait(QUIET_SECONDS):
            return
        with Live(
            console=Terminal(sys.stderr), auto_refresh=False, transient=True, redirect_stdout=False
        ) as live:
            while not finished.is_set():
                clock = (f"{time.monotonic() - started:4.0f} s  ", "cyan")
                live.update(Text.assemble(clock, printable(doing), ("  (Ctrl-C stops)", "dim")), refresh=True)
                finished.wait(0.2)

    display = threading.Thread(target=show, daemon=True)
    display.start()
    try:
        yield report
    finally:
        finished.set()
        display.join()
