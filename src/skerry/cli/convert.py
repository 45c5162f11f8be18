"""`skerry convert`."""

from enum import StrEnum
from typing import Annotated

import typer

import skerry
from skerry.cli import exits
from skerry.cli.question import Question
from skerry.cli.streams import complain, print_file, print_json, printable


class Format(StrEnum):
    YAML = "yaml"
    SUDOKUPAD = "sudokupad"
    FPUZZLES = "fpuzzles"
    ISS = "iss"
    TEXT = "text"
    SITE = "site"


To = Annotated[Format, typer.Option("--to", case_sensitive=False, help="The format to write.")]
Site = Annotated[
    str | None,
    typer.Option("--site", metavar="URL", help="With --to site, the address of Skerry's site."),
]


def convert(question: Question, to: To, site: Site = None) -> int:
    """Write a puzzle as YAML, a link, an ISS string or the text of a post.

    Warnings go to standard error. A link to another tool checks the solution, so the puzzle is solved first.
    """
    loaded = question.load()
    result = question.ask(skerry.convert, loaded, to.value, site=site)
    if question.as_json:
        print_json(result.to_json())
    else:
        _write(result.output, to)
        for warning in result.warnings:
            complain(f"warning: {warning}")
    return exits.UNDECIDED if result.verdict == "unknown" and not result.doubt else exits.GOOD


def _write(output: str, to: Format) -> None:
    lines = output.rstrip("\n").split("\n")
    print_file(map(printable, lines) if to is Format.TEXT else lines)
