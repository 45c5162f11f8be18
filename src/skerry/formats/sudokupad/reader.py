"""Reading what an `scl` puzzle states as data. Its drawing and its prose are left to `formats.reading`."""

import re
from collections.abc import Mapping, Sequence

from skerry.drawing import freehand, marks
from skerry.drawing.plane import centre
from skerry.drawing.shapes import Shape, Text
from skerry.errors import InputError
from skerry.formats import limits
from skerry.formats.importing import BACKGROUND, Import, Outline
from skerry.formats.region_maps import MAX_REGIONS, box_rules
from skerry.formats.sudokupad import marks_reader
from skerry.formats.sudokupad.fog_reader import is_light, read_fog, with_named_lights
from skerry.formats.sudokupad.source import source_of
from skerry.formats.sudokupad.values import Part, cells, digit, items, parts, words
from skerry.geometry import Cell, Grid
from skerry.model import Puzzle, Rule
from skerry.model.catalogue import read_rule
from skerry.model.digits import VOID
from skerry.rulebook.cages.killer import Cage
from skerry.rulebook.houses.sudoku import Distinct
from skerry.rulebook.marks.decoration import drawing

_CHESS = {"antiknight": "anti-knight", "antiking": "anti-king"}


def read(data: object, imp: Import) -> Puzzle:
    """The grid, givens, regions and fog, and a `drawing` of the rest. `imp` gets the cages and solution."""
    if not isinstance(data, dict) or not data.get("cells"):
        raise InputError("this is no SudokuPad puzzle: it has no cells")
    imp.source, data = source_of(data), with_named_lights(data)
    grid, about = _grid(data), _metadata(data)
    if len(parts(data, "cages")) + len(items(data.get("regions"), "regions")) > limits.MAX_RULES:
        raise InputError(f"there are too many cages and regions: the limit is {limits.MAX_RULES:,}")
    givens, printed = _givens(data, grid, imp)
    imp.solution = _solution(words(about.get("solution")), grid, imp)
    digits = _digits(grid, givens)
    regions, borders = _regions(data, grid, digits, imp)
    houses = box_rules(grid, regions, lines=about.get("norowcol") is not True)
    chess = [read_rule(name, grid) for key, name in _CHESS.items() if about.get(key) is True]
    unseen = _cages(data, grid, digits, imp)
    dashes = (shape for outline in imp.outlines for shape in outline.shapes)
    if any(words(about.get(key)) for key in ("bgimage", "bgImage")):
        imp.unseen.append(BACKGROUND)
    return Puzzle(
        grid,
        digits,
        (*houses, *chess, *unseen, *drawing([*borders, *marks_reader.shapes(data), *printed, *dashes])),
        givens,
        read_fog(data, grid, imp),
        title=words(about.get("title"))[: limits.MAX_NAME].strip(),
        author=words(about.get("author"))[: limits.MAX_NAME].strip(),
        text=words(about.get("rules"))[: limits.MAX_TEXT].strip(),
    )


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


def _givens(data: Part, grid: Grid, imp: Import) -> tuple[dict[Cell, int], list[Shape]]:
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
            notes = (words(part.get(key)).replace("\n", "") for key in ("centremarks", "pencilMarks"))
            if note := " ".join(filter(None, notes)):
                imp.warn("The link's centre and corner marks are only drawn, and may be clues.")
                printed.append(Text(centre(cell), note, 0.25))
    return givens, printed


def _solution(text: str, grid: Grid, imp: Import) -> dict[Cell, int]:
    if not text.strip("0.?"):
        return {}
    if len(text) != len(grid.cells):
        imp.warn(f"The link's solution has {len(text)} entries for {len(grid.cells)} cells, and is left out.")
        return {}
    found = (digit(character, max(grid.height, grid.width)) for character in text)
    entries = {cell: value for cell, value in zip(grid.cells, found, strict=True) if value is not None}
    imp.key = entries | {cell: VOID for cell, token in zip(grid.cells, text, strict=True) if token == "."}
    return entries


def _digits(grid: Grid, givens: Mapping[Cell, int]) -> range:
    """As many as a row has cells, unless the givens show otherwise."""
    low = 0 if 0 in givens.values() else 1
    side = max(grid.height, grid.width)
    return range(low, min(max(low + side - 1, *givens.values(), 1), limits.MAX_DIGIT) + 1)


def _regions(
    data: Part, grid: Grid, digits: range, imp: Import
) -> tuple[Sequence[Sequence[Cell]], list[Shape]]:
    """Those in which no digit need repeat, and the outlines of the others."""
    found = [own for raw in items(data.get("regions"), "regions") if (own := cells(raw or [], grid, imp))]
    # A single region round everything is only a frame.
    found = [own for own in found if len(own) < len(grid.cells) or len(found) > 1]
    regions = [own for own in found if len(own) <= len(digits)]
    if len({cell for own in regions for cell in own}) < sum(map(len, regions)) or len(regions) > MAX_REGIONS:
        regions = []
    return regions, [shape for own in found if own not in regions for shape in marks.outline(own)]


def _cages(data: Part, grid: Grid, digits: range, imp: Import) -> list[Rule]:
    """Give `imp` the cages that show, and return the rules of those that only make the app check repeats."""
    unseen: list[Rule] = []
    for cage in parts(data, "cages"):
        if is_light(cage) or not (own := cells(cage.get("cells"), grid, imp)):
            continue
        label, unique = words(cage.get("value")), cage.get("unique")
        if cage.get("hidden") is True or cage.get("style") in ("hidden", "") or cage.get("type") == "rowcol":
            unseen += [Distinct(cells=own)] * (unique is True and len(own) <= len(digits))
            continue
        is_whole = len(own) == len({repr(each) for each in cage["cells"]}) or isinstance(cage["cells"], str)
        if not is_whole:
            imp.warn(f"The cage at {min(own)} reaches beyond the grid, and is only drawn.")
        shapes = tuple(marks.cage(own, label))
        tint = freehand.colour(cage.get("outlineC") or cage.get("borderColor"))
        if tint and freehand.colour_word(tint) not in ("black", "grey", "white"):
            shapes = tuple(freehand.recoloured(shapes, tint))
        if is_whole:
            imp.outlines.append(Outline(own, label, shapes, _killer(own, label, unique is False, digits)))
        else:
            imp.outlines.append(Outline((), label, shapes))
    return unseen


def _killer(own: tuple[Cell, ...], label: str, repeats: bool, digits: range) -> Cage | None:
    """As in the app, a total of 0 is no total. A cage that no digits could fill is something else."""
    if not re.fullmatch(r"\d{0,5}", label, re.ASCII) or (len(own) > len(digits) and not repeats):
        return None
    if not (total := int(label or 0)):
        return None if repeats else Cage(cells=own)
    return Cage(cells=own, sum=total, repeats=repeats) if total <= len(own) * digits[-1] else None
