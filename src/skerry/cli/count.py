"""`skerry count`."""

from typing import Annotated

import typer

import skerry
from skerry.cli import exits
from skerry.cli.question import Question
from skerry.cli.streams import print_json

Limit = Annotated[int | None, typer.Option("--limit", metavar="N", help="Stop once this many are found.")]


def count(question: Question, limit: Limit = None) -> int:
    """Count a puzzle's solutions."""
    loaded = question.load()
    result = question.ask(skerry.count, loaded, limit=limit)
    code = exits.UNDECIDED if result.out_of_time else exits.GOOD
    if question.as_json:
        print_json(result.to_json())
    else:
        _show(result, code)
    return code


def _show(result: "skerry.CountResult", code: int) -> None:
    from skerry.cli.terminal import Terminal

    terminal = Terminal()
    solutions = f"{result.count} solution{'s' * (result.count != 1)}"
    if result.complete:
        terminal.say((solutions, "bold"), ".")
    elif result.out_of_time:
        terminal.outcome(code, "Unfinished", f"stopped after finding {solutions}; there may be more.")
    else:
        terminal.say((f"At least {solutions}", "bold"), ": the count stopped at the limit.")
    terminal.warnings(result.warnings)
