"""Reading f-puzzles JSON. A key that is not known here may be a userscript's rule, so it is refused."""

from skerry.errors import InputError, located, quoted
from skerry.formats import limits
from skerry.formats.builder import Builder, usual_box
from skerry.formats.fpuzzles import clues, cosmetics
from skerry.formats.fpuzzles.names import DIAGONALS, SWITCHES, read_cells
from skerry.formats.importing import Import
from skerry.formats.loose_json import Fields, fields, items, records, spanned, text, whole
from skerry.geometry import Cell, Grid
from skerry.model import Puzzle, Trigger

_FRAME = ("size", "grid", "title", "author", "ruleset", "solution", "metadata")
_FOG = ("foglight", "fogofwar", "triggereffect")
_SETTINGS = ("highlightConflicts", "disabledlogic", "truecandidatesoptions", "successMessage", "id", "url")
_KNOWN = {*_FRAME, *_FOG, *_SETTINGS, *SWITCHES, *DIAGONALS, "nonconsecutive", "negative"}


def read(data: object, imp: Import) -> Puzzle:
    with located(about="f-puzzles"):
        top = fields(data)
        builder = _read_grid(top, imp)
        builder.title, builder.author = text(top.get("title")), text(top.get("author"))
        builder.prose.append(text(top.get("ruleset")))
        solution = top.get("solution")
        if isinstance(solution, str):
            builder.note("solution", solution)
        else:
            builder.solution = items(solution)
        for key, value in fields(top.get("metadata")).items():
            builder.note(key, "true" if value is True else text(value))
        _read_switches(top, builder)
        for key, value in top.items():
            if not value or key in _KNOWN or key in cosmetics.KEYS:
                continue
            if key not in clues.READERS:
                imp.unsupported(f"the f-puzzles rule {quoted(key)}")
                continue
            with located(about=key):
                for entry in records(value):
                    clues.READERS[key](key, entry, builder)
        _read_negatives(top, builder)
        cosmetics.read(top, builder)
        _read_fog(top, builder)
        return builder.puzzle()


def _read_grid(top: Fields, imp: Import) -> Builder:
    rows = [records(row) for row in items(top.get("grid"))]
    size = whole(top.get("size"), len(rows))
    if not 1 <= size <= limits.MAX_SIDE:
        raise InputError(f"the size must be 1 to {limits.MAX_SIDE}, not {size}")
    if len(rows) != size or any(len(row) != size for row in rows):
        raise InputError(f"its grid is not {size} rows of {size} cells")
    builder, box, regions = Builder(Grid(size, size), range(1, size + 1), imp), usual_box(size), {}
    for cell in builder.grid.cells:
        entry = rows[cell.row - 1][cell.column - 1]
        usual = (cell.row - 1) // box.height * box.height + (cell.column - 1) // box.width
        if entry.get("region", usual) is not None and (region := whole(entry.get("region"), usual)) >= 0:
            regions[cell] = region
    # Rows stand in for the boxes of a prime size.
    in_rows = all(len({regions.get(cell) for cell in row}) == 1 for row in builder.grid.rows)
    needs_boxes = any(top.get(key) for key in ("disjointgroups", "regionsumline", "boxindexer"))
    rows_only = in_rows and len(set(regions.values())) == size and not needs_boxes
    builder.lay_out({} if rows_only else regions, latin=True)
    for cell in builder.grid.cells:
        entry = rows[cell.row - 1][cell.column - 1]
        if entry.get("given") and text(entry.get("value")):
            builder.give(cell, entry["value"])
        elif candidates := items(entry.get("givenPencilMarks")):
            builder.add("pencilmarks", cells=[cell], digits=sorted({whole(each) for each in candidates}))
        cosmetics.read_colour(cell, entry, builder)
    return builder


def _read_switches(top: Fields, builder: Builder) -> None:
    if directions := [direction for key, direction in DIAGONALS.items() if top.get(key)]:
        builder.add("diagonal", direction=directions[0] if len(directions) == 1 else None)
    for key, name in SWITCHES.items():
        if top.get(key):
            builder.add(name)


def _read_negatives(top: Fields, builder: Builder) -> None:
    """A dot of either colour lifts both negatives. Every ratio that some dot shows is banned elsewhere."""
    negative = [text(each) for each in items(top.get("negative"))]
    factors = sorted({whole(dot.get("value"), 2) for dot in records(top.get("ratio") or None)}) or [2]
    white, black = top.get("nonconsecutive"), "ratio" in negative
    if white and black and factors == [2]:
        builder.add("all-dots")
    else:
        if white:
            builder.add("all-white-dots" if top.get("difference") or top.get("ratio") else "non-consecutive")
        if black:
            builder.add("all-black-dots", factors=factors)
    if "xv" in negative:
        builder.add("all-xv")
    for word in negative:
        if word == "foglight":
            builder.light(())
        elif word not in ("ratio", "xv"):
            builder.imp.unsupported(f"the negative rule {quoted(word)}")


def _read_fog(top: Fields, builder: Builder) -> None:
    if lights := read_cells(top.get("foglight") or None):
        builder.light(lights)
    for lamp in read_cells(top.get("fogofwar") or None):
        builder.light((lamp, *builder.grid.touching(lamp)))
    if top.get("triggereffect") is None:
        return
    builder.triggers = []
    for link in records(top["triggereffect"]):
        trigger, effect = fields(link.get("trigger")), fields(link.get("effect"))
        if (trigger.get("type"), effect.get("type")) != ("cellvalue", "foglight"):
            builder.imp.unsupported("a trigger that is not a digit clearing fog")
        elif when := _spanned(trigger.get("cell"), builder):
            builder.triggers += [
                Trigger(when, clear) for clear in [_spanned(effect.get("cells"), builder)] if clear
            ]


def _spanned(raw: object, builder: Builder) -> tuple[Cell, ...]:
    return tuple(sorted(spanned(text(raw).lower(), builder.grid, builder.imp)))
