"""The arguments and flags that commands share."""

from typing import Annotated

import typer


def output_option(purpose: str) -> object:
    return typer.Option("--output", "-o", metavar="FILE", help=purpose)


PuzzleArgument = Annotated[
    str,
    typer.Argument(
        metavar="PUZZLE",
        help="A puzzle file, a link in quotes, - for standard input, or a bundled example's name.",
    ),
]
AnswerArgument = Annotated[
    str | None,
    typer.Argument(metavar="ANSWER", help="A file with a whole or partial answer, or - for standard input."),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Timeout = Annotated[
    float | None,
    typer.Option("--timeout", metavar="SECONDS", help="Stop then, and say what is not yet known."),
]
Twists = Annotated[
    str | None, typer.Option("--twists", metavar="FILE", help="A library that defines the puzzle's twists.")
]
Fetch = Annotated[bool, typer.Option("--fetch", help="Ask SudokuPad for the puzzle behind a short link.")]
IgnoreUnsupported = Annotated[
    bool,
    typer.Option("--ignore-unsupported", help="Go on without the rules that cannot be read, and say which."),
]
NoProse = Annotated[
    bool, typer.Option("--no-prose", help="Read only what a link states as data, and not its sentences.")
]
Ruleset = Annotated[
    str | None,
    typer.Option(
        "--as", metavar="RULESET", help="Read a link's drawing as nurikabe-sweeper or deconstructed-fog."
    ),
]
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs", "-j", metavar="N", help="How many puzzles at once. By default, one for each core."
    ),
]
Scheduler = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Work on this Dask cluster.")
]
Retry = Annotated[
    bool, typer.Option("--retry", help="Do again what the output has as an error or as unknown.")
]
