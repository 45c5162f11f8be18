"""`skerry draw`."""

from typing import Annotated

import typer

import skerry
from skerry.cli import exits
from skerry.cli.question import Question
from skerry.cli.streams import print_json

Output = Annotated[
    str, typer.Option("--output", "-o", metavar="FILE", help="The picture: .svg, .png or .pdf.")
]
Solution = Annotated[bool, typer.Option("--solution", help="Solve the puzzle and draw its solution.")]
NoFog = Annotated[bool, typer.Option("--no-fog", help="Show the clues that lie under the fog.")]


def draw(question: Question, output: Output, solution: Solution = False, no_fog: NoFog = False) -> int:
    """Draw a puzzle or its solution as SVG, PNG or PDF."""
    loaded = question.load()
    result = question.ask(skerry.draw, loaded, output, solution=solution, fog=not no_fog)
    if question.as_json:
        print_json(result.to_json())
    else:
        _show(result)
    return exits.GOOD if result.file else exits.BY_OUTCOME[result.verdict or "unknown"]


def _show(result: "skerry.DrawResult") -> None:
    from skerry.cli.terminal import Terminal

    terminal = Terminal()
    if result.file:
        terminal.say(f"Wrote {result.file}")
    terminal.warnings(result.warnings)
