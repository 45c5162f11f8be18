"""`skerry path`."""

from typing import Annotated

import typer

import skerry
from skerry.cli import exits
from skerry.cli.question import Question
from skerry.cli.streams import print_json

Output = Annotated[
    str | None, typer.Option("--output", "-o", metavar="FILE", help="Write the steps as an HTML walkthrough.")
]


def path(question: Question, output: Output = None) -> int:
    """Solve a puzzle step by step, and say how hard it is.

    Under fog, each step uses only what is in sight by then.
    """
    from skerry.reports.findings import path_finding

    loaded = question.load()
    file = question.checked_output(output)
    result = question.ask(skerry.path, loaded, output=file)
    if question.as_json:
        print_json(result.to_json())
    else:
        _show(loaded, result, output)
    return exits.BY_OUTCOME[path_finding(result).outcome]


def _show(puzzle: "skerry.Puzzle", result: "skerry.PathResult", output: str | None) -> None:
    from skerry.cli.grids import show_answers
    from skerry.cli.plot import show_efforts
    from skerry.cli.terminal import Terminal
    from skerry.reports.findings import path_finding

    terminal, steps = Terminal(), result.steps
    terminal.heading(puzzle)
    if steps and output is None:
        width = len(str(len(steps)))
        for number, step in enumerate(steps, 1):
            effort = f" [{step.effort:g}]"
            terminal.say((f"{number:>{width}}. ", "cyan"), step.text, (effort, "dim"), hang=width + 2)
        terminal.line()
    if (hardest := result.hardest) is not None:
        last = steps[-1]
        view = puzzle if last.clear is None or result.complete else puzzle.visible(last.clear)
        show_answers(terminal, view, {"": last.answer})
        show_efforts(terminal, [step.effort for step in steps], hardest)
        step, so_far = steps[hardest], " so far" * (not result.complete)
        terminal.say((f"Hardest{so_far}: step {hardest + 1}, effort {step.effort:g}. ", "bold"), step.text)
        terminal.reasons(step.because)
        terminal.line()
    terminal.finding(path_finding(result))
    if output is not None:
        terminal.say(f"Wrote {output}")
    terminal.warnings(result.warnings)
