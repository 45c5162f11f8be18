"""A path as a page, with the board at each step."""

import json
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from math import sqrt

from skerry.analysis.explain.results import GRADES, PathResult, Step, grade
from skerry.geometry import Cell
from skerry.model import Puzzle
from skerry.reports.boards import Artist, Frames
from skerry.reports.findings import path_finding
from skerry.reports.markup import Content, Markup, asset, card, document, key, reasons, tag


def walkthrough(puzzle: Puzzle, result: PathResult) -> str:
    """Picture 0 is the start. Without scripts, the page still shows it and lists every step."""
    artist, steps = Artist(puzzle), result.steps
    fog, blank = puzzle.fog, puzzle.blank()
    start = None if fog is None else fog.cleared_by(blank, blank, frozenset(puzzle.givens))
    pages = [artist.draw(None, start)]
    pages += [artist.draw(step.answer, step.clear, _marks(step)) for step in steps]
    frames = Frames(puzzle.grid, pages)
    board, found = frames.board(0, "The board"), card(path_finding(result))
    if (hardest := result.hardest) is None:
        body = tag("div.beside", board, tag("div", found, reasons(result.clash)))
        return document(puzzle, "Walkthrough", body, result.warnings, frames.faces)

    wall = tag(
        "div.finding",
        tag("strong", "Hardest step" + " so far" * (not result.complete)),
        tag(
            "p", tag("a", f"Step {hardest + 1}", href=f"#step-{hardest + 1}"), f", {_effort(steps[hardest])}."
        ),
    )
    items = [tag("li", tag("a", tag("b", "0"), tag("span", "The start."), href="#step-0"), id="item-0")]
    items += [_item(number, step) for number, step in enumerate(steps, 1)]
    controls = tag(
        "nav.controls",
        tag("button", "← Previous", type="button", id="previous"),
        tag("output", id="place"),
        tag("button", "Next →", type="button", id="next"),
        aria_label="Steps",
    )
    side = [controls, tag("div", id="now", aria_live="polite"), tag("ol.steps", items)]
    left = tag("div", board, key(fact="found in this step", reason="its reasons"))
    data = json.dumps({"shapes": frames.shapes, "edits": _edits(frames.contents)}, separators=(",", ":"))
    sections = [
        tag("div.findings", found, wall),
        tag("div.walk", left, tag("div.side", side)),
        _plot(steps),
        # Within a script, only `<` could end the element.
        tag("script", Markup(data.replace("<", "\\u003c")), type="application/json", id="boards"),
    ]
    return document(puzzle, "Walkthrough", sections, result.warnings, frames.faces, asset("walkthrough.js"))


def _marks(step: Step) -> dict[Cell, str]:
    marks = {cell: "reason" for reason in step.because for cell in reason.cells}
    return marks | {cell: "fact" for fact in step.facts for cell in fact.cell.cells}


def _effort(step: Step) -> str:
    return f"effort {step.effort:g}"


def _item(number: int, step: Step) -> Markup:
    link = tag("a", tag("b", str(number)), tag("span", step.text), href=f"#step-{number}")
    effort = tag(f"span.effort.{grade(step.effort)}", f"{grade(step.effort)}, {_effort(step)}")
    return tag("li", link, tag("div.why", reasons(step.because), effort), id=f"item-{number}")


def _edits(frames: Sequence[list[int]]) -> list[list[list[int]]]:
    """Each picture as splices of the one before: where, how many shapes go, and those that come."""
    edits = []
    for before, after in pairwise([[], *frames]):
        changes = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
        # From the end, so that one splice does not move the next.
        edits.append([[a, b - a, *after[c:d]] for kind, a, b, c, d in reversed(changes) if kind != "equal"])
    return edits


def _plot(steps: Sequence[Step]) -> Content:
    """Heights go by the square root, so that one wall does not flatten the rest."""
    top = max(GRADES[0][1], *(step.effort for step in steps))

    def height(effort: float) -> str:
        return f"{100 * sqrt(effort / top):.1f}%"

    bars = (
        tag(
            "a",
            tag(f"i.{grade(step.effort)}", style=f"height:{height(step.effort)}"),
            href=f"#step-{number}",
            title=f"Step {number}, {_effort(step)}",
            # The list of steps is the way for a keyboard.
            tabindex=-1,
        )
        for number, step in enumerate(steps, 1)
    )
    rulings = (tag("span.ruling", style=f"bottom:{height(most)}") for _, most in GRADES if most <= top)
    grades = [tag("span", tag(f"i.swatch.{name}"), f"{name}, to {most:g}") for name, most in GRADES]
    grades.append(tag("span", tag("i.swatch.extreme"), "extreme"))
    note = "Click a bar to go to its step. The left and right arrow keys, Home and End move along the solve."
    return tag(
        "section.efforts",
        tag("div.heading", tag("h2", "Effort along the solve"), tag("p.key", grades)),
        tag("div.plot", rulings, tag("div.bars", bars), aria_hidden="true"),
        tag("p.note", note, " Effort is a count made by Skerry, and is not calibrated against people."),
    )
