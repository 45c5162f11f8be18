"""`skerry draw`."""

from typing import Annotated

import typer

import skerry
from skerry.cli import exits
from skerry.cli.asking import ask
from skerry.cli.options import Fetch, IgnoreUnsupported, Json, PuzzleArgument, Ruleset, Timeout, Twists, load
from skerry.cli.streams import print_json

Output = Annotated[
    str, typer.Option("--output", "-o", metavar="FILE", help="The picture: .svg, .png or .pdf.")
]
Solution = Annotated[bool, typer.Option("--solution", help="Solve the puzzle and draw its solution.")]
NoFog = Annotated[bool, typer.Option("--no-fog", help="Show the clues that lie under the fog.")]


def draw(
    puzzle: PuzzleArgument,
    output: Output,
    solution: Solution = False,
    no_fog: NoFog = False,
    twists: Twists = None,
    fetch: Fetch = False,
    ignore_unsupported: IgnoreUnsupported = False,
    ruleset: Ruleset = None,
    timeout: Timeout = None,
    as_json: Json = False,
) -> int:
    """Draw a puzzle or its solution as SVG, PNG or PDF."""
    loaded = load(puzzle, twists, fetch, ignore_unsupported, ruleset)
    result = ask(
        lambda progress: skerry.draw(
            loaded,
            output,
            solution=solution,
            fog=not no_fog,
            timeout=timeout,
            progress=progress,
        ),
        as_json=as_json,
    )
    if as_json:
        print_json(result.to_json())
    else:
        _show(result)
    return exits.GOOD if result.path else exits.BY_OUTCOME[result.verdict or "unknown"]


def _show(result: "skerry.DrawResult") -> None:
    from skerry.cli.terminal import Terminal

    terminal = Terminal()
    if result.path:
        terminal.say(f"Wrote {result.path}")
    terminal.warnings(result.warnings)
