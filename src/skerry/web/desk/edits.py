"""What one gesture on the board does to a draft. Placing the same thing again removes it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from skerry.errors import InputError, quoted
from skerry.geometry import Cell, Grid, named, notation
from skerry.model import DIGITS, Fog, Puzzle, Rule, placement
from skerry.model.arguments import Choice, Digits, Number, declared
from skerry.model.catalogue import read_arguments
from skerry.model.givens import Given
from skerry.twists.clues import Clues
from skerry.twists.twist import TwistClue
from skerry.web.desk.clues import argument_of, key_of, margin_spot, spots
from skerry.web.desk.tools import ERASER, LIT, Tool, tool_name, tools

FOG, REMOVE = "fog", "remove"
"""Edits that no tool makes: turning the fog on or off, and removing the clue that a panel names."""


@dataclass(frozen=True)
class Edit:
    tool: str
    spots: tuple[Cell, ...] = ()
    """Cells in the order of the gesture. A place outside lies in row or column 0, or just past the last."""
    figures: Mapping[str, str] = field(default_factory=dict)

    @staticmethod
    def read(raw: Mapping[str, Any]) -> "Edit":
        tool, given, figures = raw.get("tool"), raw.get("spots", []), raw.get("figures", {})
        if not (
            isinstance(tool, str)
            and isinstance(given, list)
            and all(isinstance(spot, list) and list(map(type, spot)) == [int, int] for spot in given)
            and isinstance(figures, dict)
            and all(isinstance(figure, str) for figure in figures.values())
        ):
            raise InputError("an edit has a tool, spots such as [[1, 2]], and figures as text")
        return Edit(tool, tuple(Cell(*spot) for spot in given), figures)


def edited(puzzle: Puzzle, edit: Edit) -> Puzzle:
    if edit.tool == FOG:
        return replace(puzzle, fog=(puzzle.fog or Fog()) if edit.figures.get("on") else None)
    if edit.tool == REMOVE:
        keyed = {key_of(str(clue), clue.covers(puzzle.grid)): clue for clue in puzzle.board.removable}
        return puzzle.without(keyed[key]) if (key := edit.figures.get("key")) in keyed else puzzle
    if (tool := tools(puzzle).get(edit.tool)) is None:
        raise InputError(f"the rules of this draft have no {quoted(edit.tool)} to place")
    if not edit.spots:
        raise InputError("an edit needs a place")
    if tool.name == ERASER:
        return _erased(puzzle, edit)
    if tool.gesture != "outside":
        notation.read_cells(edit.spots, puzzle.grid)
    if tool.name == Given.name:
        return _given(puzzle, edit)
    if tool.name == LIT:
        return _lit(puzzle, edit.spots)
    strokes = [(spot,) for spot in edit.spots] if tool.gesture == "mark" else [edit.spots]
    clues = [clue_at(puzzle, tool, stroke, edit.figures) for stroke in dict.fromkeys(strokes)]
    swaps = [(clue, _displaced(puzzle, tool, clue)) for clue in clues]
    # Figures that are typed again as they were confirm their clue.
    again = not tool.figures and all(any(tool_name(old) == tool.name for old in olds) for _, olds in swaps)
    for clue, olds in swaps:
        puzzle = _placed(puzzle, tool, None if again else clue, olds)
    return puzzle


def _given(puzzle: Puzzle, edit: Edit) -> Puzzle:
    digits = puzzle.layers[DIGITS]
    value = digits.read_value(edit.figures.get("digit", ""), digits.values)
    givens = {cell: old for cell, old in puzzle.givens.items() if cell not in edit.spots}
    if any(puzzle.givens.get(cell) != value for cell in edit.spots):
        givens |= dict.fromkeys(edit.spots, value)
    return replace(puzzle, givens=givens)


def _lit(puzzle: Puzzle, cells: Sequence[Cell]) -> Puzzle:
    fog = puzzle.fog or Fog()
    if new := [cell for cell in cells if cell not in fog.lit]:
        return replace(puzzle, fog=replace(fog, lit=placement.merged(fog.lit, new)))
    return replace(puzzle, fog=replace(fog, lit=tuple(cell for cell in fog.lit if cell not in cells)))


def _erased(puzzle: Puzzle, edit: Edit) -> Puzzle:
    """The figure `between` says that the spots are the cells round one edge or corner, and not a sweep."""
    grid, every = puzzle.grid, tools(puzzle)

    def on_border(clue: Rule) -> bool:
        return (tool := every.get(tool_name(clue))) is not None and tool.gesture in ("pair", "corner")

    swept = edit.spots
    if edit.figures.get("between"):
        near = [c for c in puzzle.board.removable if on_border(c) and set(c.covers(grid)) <= set(edit.spots)]
        if near:
            return puzzle.without(max(near, key=lambda clue: len(clue.covers(grid))))
        swept = edit.spots[:1]
    # All is chosen first, so that a sweep along a line does not go on to what lay under it.
    clues, doomed, unlit = puzzle.board.removable[::-1], [], []
    for spot in swept:
        if here := [clue for clue in clues if spot in spots(clue, grid)]:
            doomed.append(min(here, key=lambda clue: (on_border(clue), len(spots(clue, grid)))))
        elif puzzle.fog and spot in puzzle.fog.lit:
            unlit.append(spot)
    for clue in doomed:
        puzzle = puzzle.without(clue)
    return _lit(puzzle, unlit) if unlit else puzzle


def clue_at(puzzle: Puzzle, tool: Tool, stroke: tuple[Cell, ...], figures: Mapping[str, str]) -> Rule:
    grid = puzzle.grid
    given: dict[str, object] = {tool.place: _place(grid, tool, stroke)}
    for figure in tool.figures:
        if typed := figures.get(figure.name, "").strip():
            # "125" is three digits, where no digit has two figures.
            spread = figure.kind == "digits" and puzzle.digits[-1] < 10 and typed.isdecimal()
            given[figure.name] = " ".join(typed) if spread else typed
        elif figure.required:
            raise InputError(f"the {figure.name} is missing")
    if tool.twist:
        [clue] = Clues().read([given | dict(tool.fixed)], grid)
        return TwistClue(replace(tool.twist, clues_=()), clue)
    assert tool.rule
    rule = read_arguments(tool.rule, given, grid, None)
    # A new whisper has the gap of the draft's own.
    like = next((old for old in reversed(puzzle.rules) if type(old) is tool.rule), None)
    typed_or_placed = {tool.place, *(figure.name for figure in tool.figures)}
    settings = (
        each.field
        for name, each in declared(tool.rule).items()
        if name not in typed_or_placed and isinstance(each.kind, Number | Choice | Digits)
    )
    return replace(rule, **{name: getattr(like, name) for name in settings if like})


def _place(grid: Grid, tool: Tool, stroke: tuple[Cell, ...]) -> str:
    if tool.gesture == "outside":
        if (at := placement.outside_at(grid, stroke[0])) is None:
            raise InputError("an outside clue goes beside a row or a column")
        return str(at)
    if tool.gesture == "diagonal":
        if not (whole := [cells for cells in placement.diagonals(grid) if cells[:2] == stroke[:2]]):
            raise InputError("start at the edge of the grid, and go one cell along the diagonal")
        return named(whole[0])
    ordered = tool.gesture in ("path", "pair") and not (tool.rule and tool.rule.placement is placement.PAIR)
    return named(stroke if ordered else sorted(set(stroke)))


def _displaced(puzzle: Puzzle, tool: Tool, clue: Rule) -> list[Rule]:
    """The clues that it replaces: one outside clue to a place, one dot to an edge, one entry to a layer."""
    grid, every = puzzle.grid, tools(puzzle)

    def printed(rule: Rule) -> dict[str, int]:
        return {fact.layer: fact.value for fact in rule.prints(puzzle.board)}

    def is_displaced(old: Rule) -> bool:
        if (spot := margin_spot(clue, grid)) is not None:
            return margin_spot(old, grid) == spot and old.covers(grid) == clue.covers(grid)
        same_tool = tool_name(old) == tool.name
        if tool.gesture == "path":
            return same_tool and argument_of(old, tool.place) == argument_of(clue, tool.place)
        if set(old.covers(grid)) != set(clue.covers(grid)) or isinstance(old, Given):
            return False
        was, now = printed(old), printed(clue)
        if was or now:
            return same_tool or any(was.get(name, v) != v for name, v in now.items())
        both_dots = tool.gesture == "pair" and getattr(every.get(tool_name(old)), "gesture", "") == "pair"
        return same_tool or both_dots

    return list(filter(is_displaced, puzzle.board.removable))


def _placed(puzzle: Puzzle, tool: Tool, clue: Rule | None, olds: Sequence[Rule]) -> Puzzle:
    if clue in olds:
        return puzzle
    rules = list(puzzle.rules)
    if clue and len(olds) == 1 and olds[0] in rules and type(olds[0]) is type(clue) and not clue.joined(clue):
        # Only its figures change: it keeps its line, and whatever else the setter wrote there.
        typed = {figure.name for figure in tool.figures}
        kept = (each.field for name, each in declared(type(clue)).items() if name not in typed)
        rules[rules.index(olds[0])] = replace(clue, **{name: getattr(olds[0], name) for name in kept})
        return replace(puzzle, rules=tuple(rules))
    for old in olds:
        rules = [rest for rule in rules if (rest := rule.without(old)) is not None]
    return replace(puzzle, rules=tuple(with_clue(rules, clue) if clue else rules))


def with_clue(rules: Sequence[Rule], clue: Rule) -> list[Rule]:
    """It joins its twist or the marks like it, or else follows the last of its kind."""
    found = list(rules)
    for place, rule in reversed(list(enumerate(found))):
        if joined := rule.joined(clue):
            found[place] = joined
            return found
    alike = [place for place, rule in enumerate(found) if type(rule) is type(clue)]
    found.insert(alike[-1] + 1 if alike else len(found), clue)
    return found
