"""`skerry check`."""

from typing import Annotated

import typer

import skerry
from skerry.cli import exits
from skerry.cli.options import AnswerArgument
from skerry.cli.question import Question
from skerry.cli.streams import print_json

Code = Annotated[str | None, typer.Option("--code", metavar="TEXT", help="Check this solution code instead.")]
AsPlayer = Annotated[
    bool, typer.Option("--as-player", help="Use only the clues that the fog lets a player see.")
]


def check(
    question: Question, answer: AnswerArgument = None, code: Code = None, as_player: AsPlayer = False
) -> int:
    """Check a whole or partial answer, or a solution code.

    It names each broken rule, or else the entries that lead to no solution.
    """
    loaded, entries = question.load_with(answer)
    result = question.ask(skerry.check, loaded, entries, code=code, as_player=as_player)
    if question.as_json:
        print_json(result.to_json())
    else:
        # The grid fills in what the puzzle implies, and some of that may lie under a player's fog.
        _show(loaded, None if as_player and loaded.fog is not None else entries, result)
    return exits.BY_OUTCOME[result.status]


def _show(puzzle: "skerry.Puzzle", answer: "skerry.Answer | None", result: "skerry.CheckResult") -> None:
    from skerry.cli.grids import show_answers
    from skerry.cli.terminal import OUTCOME_STYLES, Terminal
    from skerry.geometry import listed

    terminal = Terminal()
    terminal.heading(puzzle)
    if answer is not None:
        show_answers(terminal, puzzle, {"": answer}, set(result.mistakes), "at fault")
    # The summary repeats the first violation, which the list below it gives anyway.
    summary = "Broken:" if result.violations and result.mistakes else result.message
    terminal.say((summary, OUTCOME_STYLES[exits.BY_OUTCOME[result.status]]))
    terminal.reasons(result.violations)
    if result.violations and result.mistakes:
        terminal.say(f"Look again at {listed(result.mistakes)}.")
    terminal.warnings(result.warnings)
