"""`skerry hint`."""

from typing import Annotated

import typer

import skerry
from skerry.cli import exits
from skerry.cli.options import AnswerArgument
from skerry.cli.question import Question
from skerry.cli.streams import print_json

Output = Annotated[
    str | None,
    typer.Option(
        "--output", "-o", metavar="FILE", help="Write the new answer here. It may be ANSWER itself."
    ),
]


def hint(question: Question, answer: AnswerArgument = None, output: Output = None) -> int:
    """Give the easiest next step, and why it follows.

    Under fog it uses only what the player can see. If the answer has gone wrong, it says so instead.
    """
    loaded, entries = question.load_with(answer)
    file = question.checked_output(output)
    result = question.ask(skerry.hint, loaded, entries, output=file)
    code = exits.BY_OUTCOME[result.status]
    if question.as_json:
        print_json(result.to_json())
    else:
        _show(loaded, result, code, output)
    return code


def _show(puzzle: "skerry.Puzzle", result: "skerry.HintResult", code: int, output: str | None) -> None:
    from skerry.cli.grids import show_answers
    from skerry.cli.terminal import OUTCOME_STYLES, Terminal
    from skerry.geometry import cells_at, listed

    terminal, step = Terminal(), result.step
    terminal.heading(puzzle)
    view = puzzle if puzzle.fog is None else puzzle.visible(result.clear or frozenset(puzzle.fog.lit))
    if step:
        show_answers(
            terminal, view, {"": result.answer}, {*cells_at(f.cell for f in step.facts)}, "this step"
        )
        terminal.outcome(code, "Hint", step.text)
        terminal.reasons(step.because)
    else:
        show_answers(terminal, view, {"": result.answer}, set(result.mistakes), "at fault")
        # The message repeats the first violation, which the list below it gives anyway.
        terminal.say(("Broken:" if result.violations else result.message, OUTCOME_STYLES[code]))
        terminal.reasons(result.violations)
        if result.violations and result.mistakes:
            terminal.say(f"Look again at {listed(result.mistakes)}.")
    if output is not None:
        terminal.say(
            f"Wrote {output}" if step else f"There is no step to apply, so {output} was not written."
        )
    elif step:
        terminal.say(
            ("To go on, keep this with `-o FILE`, and give that file as the answer next time.", "dim")
        )
    terminal.warnings(result.warnings)
