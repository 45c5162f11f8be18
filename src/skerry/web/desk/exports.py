"""A draft as it leaves the desk. None of these passes off a stored solution as right without proof."""

from base64 import b64encode
from dataclasses import replace
from typing import Any

from skerry.api.converting import convert
from skerry.drawing.render import font_cautions, render
from skerry.errors import InputError
from skerry.model.picture import cautions, picture
from skerry.web.desk.rewriting import with_solution
from skerry.web.desk.searching import search_route
from skerry.web.desk.verdicts import solved_afresh, standing
from skerry.web.reading import puzzle_from

_DOUBTS = {
    "multiple": "The draft has more than one solution",
    "none": "The draft has no solution",
    "unknown": "The search was stopped before it reached a verdict",
}


def file(text: str, seconds: float, to_play: bool) -> dict[str, Any]:
    """The text to save or to play. Only its `solution` may differ from the draft's."""
    puzzle = puzzle_from(text)
    if puzzle.solution is None and not to_play:
        return {"text": text, "warnings": puzzle.warnings}
    solved = solved_afresh(puzzle, seconds)
    stored, doubt, notes = standing(puzzle, solved), _DOUBTS.get(solved.verdict), []
    if solved.doubt:
        doubt = "Some marks or sentences have no rule yet, so there is no verdict"
        if stored != "wrong" or puzzle.reading:
            # It is all that is left of the missing rules, and what keeps the copy in doubt too.
            return {
                "text": text,
                "warnings": [
                    f"{doubt}{'; the stored solution is unproved' * bool(stored)}.",
                    *puzzle.warnings,
                ],
            }
    if stored == "wrong" and not doubt:
        text = with_solution(text, puzzle, solved.solutions[0])
        notes.append("The stored solution was out of date, so this copy has the right one.")
    elif stored and doubt:
        text = with_solution(text, puzzle, None)
        notes.append(f"{doubt}, so this copy sets the stored solution aside.")
    elif doubt:
        notes.append(f"{doubt}.")
    return {"text": text, "warnings": [*notes, *puzzle.warnings]}


def link(text: str, seconds: float) -> dict[str, Any]:
    puzzle = puzzle_from(text)
    made = convert(puzzle if puzzle.reading else replace(puzzle, solution=None), "sudokupad", timeout=seconds)
    return {"link": made.output.strip(), "warnings": made.warnings}


def image(text: str, seconds: float, suffix: str, solution: bool, fog: bool) -> dict[str, Any]:
    puzzle, answer = puzzle_from(text), None
    notes = [] if solution else cautions(puzzle, fog=fog)
    if solution:
        solved = solved_afresh(puzzle, seconds)
        if solved.doubt:
            raise InputError(f"There is no solution to draw: {solved.doubt}")
        if solved.verdict in ("none", "unknown"):
            raise InputError(f"{_DOUBTS[solved.verdict]}, so there is no solution to draw.")
        answer = solved.solutions[0]
        notes += [f"{_DOUBTS['multiple']}; the picture shows one."] * (solved.verdict == "multiple")
    drawn = picture(puzzle, answer, fog=fog and not solution)
    notes += font_cautions(drawn, suffix)
    return {"base64": b64encode(render(drawn, suffix)).decode(), "warnings": [*notes, *puzzle.warnings]}


ROUTES = [
    search_route("file", file, "search", to_play=bool),
    search_route("link", link, "search"),
    search_route("picture", image, "search", suffix=str, solution=bool, fog=bool),
]
