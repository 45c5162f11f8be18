"""`skerry audit`."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

import skerry
from skerry.cli import exits
from skerry.cli.question import Question
from skerry.cli.streams import print_json

if TYPE_CHECKING:
    from skerry.cli.terminal import Terminal


class Part(StrEnum):
    FOG = "fog"


Only = Annotated[Part | None, typer.Option("--only", help="Do not look for spare clues.")]
Output = Annotated[
    str | None, typer.Option("--output", "-o", metavar="FILE", help="Write an HTML report with pictures.")
]


def audit(question: Question, only: Only = None, output: Output = None) -> int:
    """Check that a puzzle is fit to publish.

    It proves that there is one solution and that the fog forces no guess, and lists the spare clues.
    """
    loaded = question.load()
    file = question.checked_output(output)
    result = question.ask(skerry.audit, loaded, only="fog" if only else None, output=file)
    if question.as_json:
        print_json(result.to_json())
    else:
        _show(loaded, result, output)
    return exits.BY_OUTCOME[result.outcome]


def _show(puzzle: "skerry.Puzzle", result: "skerry.AuditResult", output: str | None) -> None:
    from skerry.cli.grids import show_answers
    from skerry.cli.terminal import Terminal
    from skerry.reports import findings

    terminal, solved = Terminal(), result.solved
    terminal.heading(puzzle)
    if result.verdict == "multiple":
        answers = dict(zip(("Solution 1", "Solution 2"), solved.solutions, strict=True))
        show_answers(terminal, puzzle, answers, set(solved.differences), "the two differ here")
    terminal.finding(findings.uniqueness(solved))
    if result.fog:
        terminal.line()
        _show_fog(terminal, puzzle, result.fog)
    elif result.verdict == "unique" and not result.spare:
        terminal.say("The puzzle has no fog.")
    for finding in findings.spare_clues(result):
        terminal.line()
        terminal.finding(finding)
    if output is not None:
        terminal.say(f"Wrote {output}")
    terminal.warnings(result.warnings)


def _show_fog(terminal: "Terminal", puzzle: "skerry.Puzzle", fog: "skerry.FogAudit") -> None:
    from skerry.cli.grids import show_answers
    from skerry.reports import findings

    terminal.finding(findings.fairness(fog))
    for number, stage in enumerate(fog.stages, 1):
        effort = f" [{findings.stage_effort(stage)}]"
        terminal.say((f"  Stage {number}: ", "cyan"), findings.stage_words(stage), (effort, "dim"), hang=4)
    if fog.fillings:
        last = fog.stages[-1]
        view = puzzle.visible(last.clear)
        terminal.line()
        show_answers(terminal, view, {"The board by then": last.answer}, set(fog.freeing), "light this")
        answers = dict(zip(("Filling 1", "Filling 2"), fog.fillings, strict=True))
        show_answers(terminal, view, answers, set(fog.differences), "both fit, and differ here")
        terminal.say(findings.remedy(fog))
