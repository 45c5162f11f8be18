"""Reading an `scl` puzzle: a drawing, with its rules in prose."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from skerry.drawing.plane import centre
from skerry.drawing.shapes import Shape, Text
from skerry.errors import InputError
from skerry.formats import limits
from skerry.formats.importing import Import
from skerry.formats.sudokupad import marks_reader
from skerry.formats.sudokupad.fog_reader import is_light, read_fog
from skerry.formats.sudokupad.houses import Group, Known, Outline, cage_rules, house_rules
from skerry.formats.sudokupad.padding import Window
from skerry.formats.sudokupad.values import Part, cells, digit, items, parts, words
from skerry.geometry import Cell, Grid
from skerry.model import DIGITS, Fact, Puzzle, Rule
from skerry.model.catalogue import read_rule
from skerry.rulebook.marks.decoration import drawing

IN_WORDS = "A SudokuPad link gives its rules only in words"
"""How the warning starts that a named ruleset makes needless."""

_TAKEN = {
    "sudoku": "rows, columns and boxes",
    "latin": "rows and columns",
    "regions": "regions",
    "cage": "killer cages",
}
_CHESS = {"antiknight": "anti-knight", "antiking": "anti-king"}


def read(data: object, imp: Import) -> Puzzle:
    """The grid, givens, regions, cages, fog and solution. All other marks become a `drawing`."""
    if not isinstance(data, dict) or not data.get("cells"):
        raise InputError("this is no SudokuPad puzzle: it has no cells")
    whole, about = _grid(data), _metadata(data)
    if len(parts(data, "cages")) + len(items(data.get("regions"), "regions")) > limits.MAX_RULES:
        raise InputError(f"there are too many cages and regions: the limit is {limits.MAX_RULES:,}")
    givens, printed = _givens(data, whole)
    solution = _solution(words(about.get("solution")), whole, imp)
    regions = [own for raw in items(data.get("regions"), "regions") if (own := cells(raw or [], whole, imp))]
    # A single region round everything is only a frame.
    regions = [group for group in regions if len(group) < len(whole.cells) or len(regions) > 1]
    outlines = _outlines(data, whole, imp)

    window = _window(whole, regions, outlines, {c: d for c, d in solution.items() if c not in givens})
    shapes = [*marks_reader.shapes(data), *printed, *window.printed(givens)]
    fog = window.fog(read_fog(data, whole, imp), whole, shapes, imp)
    grid, givens, solution = window.grid, window.entries(givens), window.entries(solution)
    regions = [window.cells(group) for group in regions]
    outlines = [each._replace(cells=window.cells(each.cells)) for each in outlines]

    known = Known(grid, _digits(grid, regions, givens, solution), solution | givens)
    houses, borders = house_rules(known, regions, about.get("norowcol") is not True)
    cages, dashes = cage_rules(known, outlines)
    chess = [read_rule(name, grid) for key, name in _CHESS.items() if about.get(key) is True]
    rules = (*houses, *chess, *cages)
    _warn(rules, bool(solution) and len(known.entries) < len(grid.cells), imp)
    puzzle = Puzzle(
        grid,
        known.digits,
        (*rules, *drawing([*borders, *window.shapes(shapes), *dashes])),
        dict(sorted(givens.items())),
        fog,
        title=words(about.get("title"))[: limits.MAX_NAME].strip(),
        author=words(about.get("author"))[: limits.MAX_NAME].strip(),
        text=words(about.get("rules"))[: limits.MAX_TEXT].strip(),
    )
    if not solution:
        return puzzle
    facts = (Fact(cell, DIGITS, value) for cell, value in sorted((givens | solution).items()))
    return replace(puzzle, solution=puzzle.blank().with_facts(facts))


def _grid(data: Part) -> Grid:
    rows = items(data["cells"], "cells")
    grid = Grid(len(rows), max(len(items(row or [], "rows of cells")) for row in rows))
    if not grid.width or max(grid.height, grid.width) > limits.MAX_SIDE:
        raise InputError(f"a {grid} grid cannot be read: a side has 1 to {limits.MAX_SIDE} cells")
    return grid


def _metadata(data: Part) -> dict[str, object]:
    """From cages without cells, valued `key: text`, and then from the keys made for it."""
    about: dict[str, object] = {}
    rules = []
    for cage in parts(data, "cages"):
        key, colon, text = words(cage.get("value")).partition(":")
        if colon and cage.get("cells") in (None, [], [{}]):
            about[key] = text
            rules += [text] * (key == "rules")
    about["rules"] = rules
    for key in ("metaData", "metadata"):
        about |= data[key] if isinstance(data.get(key), dict) else {}
    return about


def _givens(data: Part, grid: Grid) -> tuple[dict[Cell, int], list[Shape]]:
    """The given digits, and whatever else is printed in the cells."""
    givens: dict[Cell, int] = {}
    printed: list[Shape] = []
    for row, raw in zip(grid.rows, data["cells"], strict=True):
        for cell, part in zip(row, raw or (), strict=False):
            if not isinstance(part, dict):
                continue
            text = words(part.get("value"))
            if (value := digit(text, max(grid.height, grid.width))) is not None:
                givens[cell] = value
            elif text:
                printed.append(Text(centre(cell), text, 0.6))
            notes = (words(part.get(key)).replace("\n", "") for key in ("pencilMarks", "centremarks"))
            printed += [Text(centre(cell), note, 0.25) for note in notes if note]
    return givens, printed


def _solution(text: str, grid: Grid, imp: Import) -> dict[Cell, int]:
    if not text.strip("0.?"):
        return {}
    if len(text) != len(grid.cells):
        imp.warn(f"The link's solution has {len(text)} entries for {len(grid.cells)} cells, and is left out.")
        return {}
    found = (digit(character, max(grid.height, grid.width)) for character in text)
    return {cell: value for cell, value in zip(grid.cells, found, strict=True) if value is not None}


def _outlines(data: Part, grid: Grid, imp: Import) -> list[Outline]:
    return [
        Outline(
            own,
            words(cage.get("value")),
            cage["unique"] if isinstance(cage.get("unique"), bool) else None,
            cage.get("hidden") is True or cage.get("style") in ("hidden", "") or cage.get("type") == "rowcol",
        )
        for cage in parts(data, "cages")
        if not is_light(cage) and (own := cells(cage.get("cells"), grid, imp))
    ]


def _window(
    whole: Grid, regions: Sequence[Group], outlines: Sequence[Outline], entered: Mapping[Cell, int]
) -> Window:
    """The rectangle that the regions fill, if a solver has nothing to enter outside it."""
    inside = {cell for group in regions for cell in group}
    if not inside or len(inside) < len((window := Window.around(inside)).grid.cells):
        return Window(whole)
    used = [cell for cell, value in entered.items() if value] + [c for each in outlines for c in each.cells]
    square = window.grid.height == window.grid.width == len(regions)
    return window if square and inside.issuperset(used) else Window(whole)


def _digits(
    grid: Grid, regions: Sequence[Group], givens: Mapping[Cell, int], solution: Mapping[Cell, int]
) -> range:
    """As many as a row has cells, unless a solution shows otherwise."""
    seen, side = {*givens.values(), *solution.values()}, max(grid.height, grid.width)
    low = 0 if 0 in seen else 1
    if len(solution) * 2 > len(grid.cells) or (solution and not regions):
        return range(low, max(seen) + 1)
    return range(low, min(max(low + side - 1, *seen, 1), limits.MAX_DIGIT) + 1)


def _warn(rules: Sequence[Rule], gaps: bool, imp: Import) -> None:
    taken = list(dict.fromkeys(_TAKEN.get(rule.name, rule.name) for rule in rules))
    read = f"takes from it only: {'; '.join(taken)}" if taken else "takes no rule from it"
    imp.warn(
        f"{IN_WORDS}, which Skerry cannot read. It {read}. Add any other rule to the puzzle file before you "
        "trust a verdict."
        + " The link's solution leaves some cells open, but Skerry puts a digit in each."
        * gaps
    )
