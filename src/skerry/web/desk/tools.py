"""The tools that a draft's rules allow. A rule's placement gives the gesture, and its arguments the rest."""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, field
from typing import Any, Literal

from skerry.geometry import Cell, Grid
from skerry.model import Puzzle, Rule
from skerry.model.arguments import MAX_CELLS, Cells, Digits, Number, Words, declared, figures, place_argument
from skerry.model.catalogue import catalogue
from skerry.model.givens import Given
from skerry.model.placement import Gesture
from skerry.rulebook.houses.sudoku import Sudoku
from skerry.rulebook.marks.cell_mark import CellMark
from skerry.twists.clues import CellList, Clue
from skerry.twists.looks import look_of
from skerry.twists.twist import Twist, TwistClue, twist_key

LIT, ERASER = "lit", "eraser"
_TYPED: dict[type, Any] = {Number: "number", Digits: "digits", Words: "text"}
_LOOKS: dict[str, Gesture] = {
    "outside": "diagonal",
    "dot": "pair",
    "line": "path",
    "thermo": "path",
    "arrow": "path",
    "cage": "area",
}


@dataclass(frozen=True)
class Figure:
    """An argument that the setter types for each clue."""

    name: str
    kind: Literal["number", "digits", "text"]
    required: bool


@dataclass(frozen=True)
class Tool:
    name: str
    label: str
    gesture: Gesture
    sentence: str
    figures: tuple[Figure, ...] = ()
    least: int = 1
    most: int = MAX_CELLS
    note: str = ""
    """What the order of its cells means."""
    rule: type[Rule] | None = None
    twist: Twist | None = None
    place: str = "cells"
    """The key under which a clue says where it is."""
    fixed: Mapping[str, object] = field(default_factory=dict)
    """What a new clue of a twist has in common with its first."""


def tools(puzzle: Puzzle) -> dict[str, Tool]:
    """Every tool that the draft can use, by name."""
    found = [Tool(Given.name, "Digit", "digit", "A given digit.")]
    found += filter(None, (_of_twist(rule, puzzle.grid) for rule in puzzle.rules if isinstance(rule, Twist)))
    usable = (rule for rule in catalogue().values() if rule.is_clue and rule.needs <= puzzle.board.features)
    found += filter(None, map(_of_rule, usable))
    found.append(Tool(LIT, "Lit cell", "mark", "A cell that starts clear of the fog."))
    found.append(Tool(ERASER, "Eraser", "erase", "Removes the smallest clue in a place."))
    return {tool.name: tool for tool in found}


def own_tools(puzzle: Puzzle, among: Mapping[str, Tool]) -> set[str]:
    """Those that the draft uses, and those that its rules call for, or else a plain sudoku's."""
    usual = {tool.name for tool in among.values() if tool.rule and tool.rule.needs - Sudoku.provides}
    usual.update(*(rule.usual_clues for rule in puzzle.rules if not isinstance(rule, Sudoku)))
    used = {tool_name(rule) for rule in puzzle.rules if rule.is_clue}
    return {Given.name, LIT, ERASER, *used, *(usual or Sudoku.usual_clues)}


def tool_name(clue: Rule) -> str:
    twist = clue.twist if isinstance(clue, TwistClue) else clue
    return f"twist {twist_key(twist.name_)}" if isinstance(twist, Twist) else clue.name


def _of_rule(rule: type[Rule]) -> Tool | None:
    """None if a clue needs more than one place and a few typed figures."""
    place, typed = place_argument(rule), []
    if (where := declared(rule).get(place)) is None or where.default is not MISSING:
        return None
    for name, (_, kind, default) in figures(rule).items():
        if (word := next((word for base, word in _TYPED.items() if isinstance(kind, base)), None)) is None:
            return None
        typed.append(Figure(name, word, default is MISSING))
    cells = where.kind if isinstance(where.kind, Cells) else Cells()
    plain: Gesture = "mark" if cells.most == 1 else "path" if cells.path or cells.note else "area"
    gesture = rule.placement.gesture if rule.placement else plain
    return Tool(
        rule.name,
        _label(rule),
        gesture,
        rule.sentence,
        tuple(typed),
        max(cells.least, 2 if gesture == "path" else 1),
        cells.most,
        cells.note,
        rule=rule,
        place=place,
    )


def _label(rule: type[Rule]) -> str:
    """A mark's name in the file may not say what it looks like. Then it goes by what the reasons call it."""
    name = rule.name.replace("-", " ")
    if (
        issubclass(rule, CellMark)
        and not rule.goes_by_name
        and not set(name.split()) & set(rule.noun.split())
    ):
        name = rule.noun
    return name.capitalize().replace("X sum", "X-sum")


def _of_twist(twist: Twist, grid: Grid) -> Tool | None:
    """New clues take after the first. None if that has parts which no gesture gives."""
    if not (twist.each or twist.clues_):
        return None
    first = twist.clues_[0] if twist.clues_ else Clue((("cells", CellList((Cell(1, 1),))),))
    places = [key for key, value in first.fields if key == "at" or isinstance(value, CellList)]
    if len(places) != 1 or any(type(value) in (tuple, Clue) for _, value in first.fields):
        return None
    look, size = look_of(grid, first, twist.draw, twist.label), len(first.cells(grid))
    gesture = _LOOKS.get(look, "mark" if size == 1 else "path")
    if places == ["at"] or (look == "outside" and not twist.clues_):
        gesture, places = "outside", ["at"]
    elif look == "dot" and size > 2:
        gesture = "corner"
    fixed = {key: value for key, value in first.fields if key in ("draw", "colour", "color")}
    typed = ((key, value) for key, value in first.fields if key not in (*places, *fixed))
    least = 2 if gesture in ("pair", "path") else 1
    return Tool(
        tool_name(twist),
        twist.name_,
        gesture,
        twist.text,
        tuple(Figure(key, "number" if type(value) is int else "text", True) for key, value in typed),
        least,
        2 if gesture == "pair" else MAX_CELLS,
        twist=twist,
        place=places[0],
        fixed=fixed,
    )
