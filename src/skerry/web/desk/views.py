"""A draft as the page shows it, before any search, and the edits that need none."""

from dataclasses import asdict
from typing import Any

from skerry.errors import InputError
from skerry.formats import read_answer
from skerry.geometry import Cell
from skerry.model import DIGITS, Puzzle, Rule
from skerry.model.picture import picture
from skerry.web.desk import prose
from skerry.web.desk.clues import argument_of, key_of, spots
from skerry.web.desk.edits import Edit, clue_at, edited
from skerry.web.desk.rewriting import rewritten, with_item, with_solution
from skerry.web.desk.starters import twist_starter
from skerry.web.desk.tools import Tool, own_tools, tool_name, tools
from skerry.web.reading import puzzle_from
from skerry.web.shapes import page_json, shape_json

TWIST, SOLUTION = "twist", "solution"
"""Edits of the text alone: a twist to start from, and a stored solution put in or set aside."""
_SAMPLES: dict[str, tuple[tuple[Cell, ...], tuple[float, ...]]] = {
    "mark": ((Cell(1, 1),), (0, 0, 1, 1)),
    "area": ((Cell(1, 1),), (0, 0, 1, 1)),
    "pair": ((Cell(1, 1), Cell(1, 2)), (0.7, 0.2, 0.6, 0.6)),
    "path": ((Cell(2, 1), Cell(1, 2)), (0, 0.1, 1.9, 1.9)),
}


def view(text: str) -> dict[str, Any]:
    puzzle = puzzle_from(text)
    every = tools(puzzle)
    own, digits = own_tools(puzzle, every), puzzle.layers[DIGITS]
    blank = [] if digits.blank is None else [digits.blank]
    return {
        "title": puzzle.title,
        "page": page_json(picture(puzzle, fog=False, caption=False)),
        "entries": [str(digits.shown(value)) for value in (*puzzle.digits, *blank)],
        "blank": digits.choices(blank),
        "lit": puzzle.fog and puzzle.fog.lit,
        "tools": [_tool_json(puzzle, tool, tool.name in own) for tool in every.values()],
        "clues": [_clue_json(puzzle, clue, every.get(tool_name(clue))) for clue in puzzle.board.removable],
        "warnings": puzzle.warnings,
        "prose": prose.view(puzzle),
        "stores_solution": puzzle.solution is not None,
    }


def edit(text: str, asked: Edit) -> dict[str, Any]:
    """The new text with its view, and perhaps the tool to go on with."""
    puzzle, tool = puzzle_from(text), None
    if asked.tool == TWIST:
        name, item = twist_starter(puzzle)
        changed, tool = with_item(text, item), f"twist {name}"
    elif asked.tool == SOLUTION:
        answer = asked.figures.get("answer")
        changed = with_solution(text, puzzle, read_answer(answer, puzzle) if answer else None)
    elif asked.tool in prose.EDITS:
        changed = rewritten(text, puzzle, prose.EDITS[asked.tool](puzzle, asked.figures))
    else:
        changed = rewritten(text, puzzle, prose.followed(puzzle, edited(puzzle, asked)))
    return {"text": changed, "view": view(changed), "tool": tool}


def _tool_json(puzzle: Puzzle, tool: Tool, own: bool) -> dict[str, Any]:
    shown = ("name", "label", "gesture", "sentence", "least", "most", "note")
    return {key: getattr(tool, key) for key in shown} | {
        "own": own,
        "figures": [asdict(figure) for figure in tool.figures],
        "sample": _sample(puzzle, tool) if own else None,
    }


def _sample(puzzle: Puzzle, tool: Tool) -> dict[str, Any] | None:
    """A small clue of its kind as the rule draws it, for the tool's button."""
    if tool.gesture not in _SAMPLES or not (tool.rule or tool.twist):
        return None
    cells, frame = _SAMPLES[tool.gesture]
    figures = {figure.name: str(puzzle.digits[-1]) for figure in tool.figures if figure.required}
    try:
        clue = clue_at(puzzle, tool, cells, figures)
        clue.validate(puzzle.board)
    except InputError:
        return None
    shapes = [shape_json(shape) for shape in clue.shapes(puzzle.board)]
    return {"frame": frame, "shapes": shapes} if shapes else None


def _clue_json(puzzle: Puzzle, clue: Rule, tool: Tool | None) -> dict[str, Any]:
    figures = {figure.name: _typed(argument_of(clue, figure.name)) for figure in tool.figures} if tool else {}
    return {
        "tool": tool_name(clue),
        "words": str(clue),
        "key": key_of(str(clue), clue.covers(puzzle.grid)),
        "spots": spots(clue, puzzle.grid),
        "figures": figures,
    }


def _typed(value: object) -> str:
    if isinstance(value, tuple):
        return " ".join(map(str, value))
    return "" if value is None else str(value)
