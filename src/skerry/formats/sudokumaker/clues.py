"""Reading SudokuMaker's general rules, and its clues other than lines."""

import re
from collections.abc import Callable

from skerry.drawing import marks
from skerry.formats import editor_clues, looks
from skerry.formats.builder import Builder
from skerry.formats.loose_json import Fields, as_whole, fields, items, text, whole
from skerry.formats.sudokumaker import places
from skerry.geometry import Cell, Step

Reader = Callable[[int, Fields, Builder], None]

NON_CONSECUTIVE, DIFFERENCE, RATIO, XV = 15, 200, 201, 202
_DIAGONALS = {10: "falling", 11: "rising"}
_MOVES = {12: "anti-king", 13: "anti-knight"}
_CELL_SETS = {
    100: "even",
    101: "odd",
    102: "maximum",
    103: "minimum",
    305: "distinct",
    306: "counting-circles",
    600: "row-indexer",
    601: "column-indexer",
}
_OUTSIDE = {
    501: ("sandwich", "sum"),
    502: ("x-sum", "sum"),
    503: ("skyscraper", "count"),
    504: ("numbered-room", "digit"),
}


def _disjoint_groups(kind: int, part: Fields, builder: Builder) -> None:
    if len({len(box) for box in builder.boxed.values()}) == 1:
        builder.add("disjoint-groups")
    else:
        builder.imp.unsupported("disjoint groups without regions of one size")


def _global_entropy(kind: int, part: Fields, builder: Builder) -> None:
    if groups := [group for group in places.digit_groups(part.get("groups")) if group]:
        builder.add("global-entropy", groups=groups)


def _cell_set(kind: int, part: Fields, builder: Builder) -> None:
    name, cells = _CELL_SETS[kind], places.cells(part.get("cells"), builder.grid)
    if cells and name.endswith("indexer") and builder.digits[0] != 1:
        builder.imp.unsupported("indexers whose digits do not start at 1")
    elif cells:
        builder.add(name, cells=cells)


def _each(key: str, read: Reader) -> Reader:
    """A reader of the clues listed under this key, of which a damaged one spoils no other."""

    def read_each(kind: int, part: Fields, builder: Builder) -> None:
        for clue in items(part.get(key)):
            with builder.apart(f"a SudokuMaker clue of type {kind}"):
                read(kind, fields(clue), builder)

    return read_each


def _edge(kind: int, clue: Fields, builder: Builder) -> None:
    cells, label = places.edge(clue.get("edge"), builder.grid), text(clue.get("value"))
    if kind != XV:
        editor_clues.dot(builder, cells, label, black=kind == RATIO)
    elif letter := {5: "V", 10: "X"}.get(as_whole(label) or 0):
        builder.clue(letter.lower(), cells, letter)
    else:
        builder.unread("xv", cells, label)


def _cage(kind: int, cage: Fields, builder: Builder) -> None:
    """The editor writes 0 for a cage without a total."""
    editor_clues.killer_cage(
        builder, places.cells(cage.get("cells"), builder.grid), text(cage.get("value") or "")
    )


def _look_and_say(kind: int, cage: Fields, builder: Builder) -> None:
    cells, label = places.cells(cage.get("cells"), builder.grid), text(cage.get("value"))
    if re.fullmatch(r"(\d\d){1,26}", label, re.ASCII):
        builder.clue("look-and-say", cells, label, says=[int(figure) for figure in label])
    else:
        builder.unread("look-and-say", cells, label)


def _clones(kind: int, part: Fields, builder: Builder) -> None:
    """Each group is cells that hold one digit. Those that lie the same step apart make one clone."""
    by_step: dict[tuple[int, int], list[Cell]] = {}
    for group in items(part.get("groups")):
        cells = places.cells(group, builder.grid)
        if len(cells) == 1:
            builder.unread("clone", cells, "", "it has no copy")
        for copy in cells[1:]:
            by_step.setdefault((copy.row - cells[0].row, copy.column - cells[0].column), []).append(cells[0])
    for step, cells in by_step.items():
        builder.add("clone", cells=cells, copy=[cell.moved(step) for cell in cells])


def _quad(kind: int, clue: Fields, builder: Builder) -> None:
    cells, digits = places.corner(clue.get("corner"), builder.grid), items(clue.get("digits"))
    inside = [cell for cell in cells if cell in builder.grid]
    if inside == cells:
        editor_clues.quad(builder, cells, digits)
    else:
        look = marks.quad(cells, " ".join(map(text, digits)))
        builder.unread("quad", inside or cells, "", "it is on the edge of the grid", look)


def _little_killer(kind: int, clue: Fields, builder: Builder) -> None:
    start = places.outer(clue.get("outerCell"), builder.grid)
    editor_clues.little_killer(builder, start, _heading(start, clue, builder), text(clue.get("value")))


def _heading(start: Cell, clue: Fields, builder: Builder) -> Step:
    """A clue gives only the slope of its diagonal, which runs into the grid one way or the other."""
    headings = ((-1, 1), (1, -1)) if whole(clue.get("diagonal"), -1) > 0 else ((1, 1), (-1, -1))
    return max(headings, key=lambda heading: start.moved(heading) in builder.grid)


def _outside(kind: int, clue: Fields, builder: Builder) -> None:
    name, argument = _OUTSIDE[kind]
    cell, label = places.outer(clue.get("outerCell"), builder.grid), text(clue.get("value"))
    if name == "x-sum" and clue.get("diagonal"):
        look = looks.diagonal(cell, _heading(cell, clue, builder), label)
        builder.unread(name, [cell], label, "it runs along a diagonal", look)
        return
    editor_clues.outside(builder, name, argument, cell, label)
    if name == "skyscraper" and builder.digits[0] == 0:
        builder.imp.warn("A 0 in the first cell is counted as a skyscraper.")


READERS: dict[int, Reader] = {
    **dict.fromkeys(_DIAGONALS, lambda kind, _, builder: builder.add("diagonal", direction=_DIAGONALS[kind])),
    **dict.fromkeys(_MOVES, lambda kind, _, builder: builder.add(_MOVES[kind])),
    14: _disjoint_groups,
    # It is read with the other negatives, once all the dots are known.
    NON_CONSECUTIVE: lambda *_: None,
    16: _global_entropy,
    **dict.fromkeys(_CELL_SETS, _cell_set),
    **dict.fromkeys((DIFFERENCE, RATIO, XV), _each("clues", _edge)),
    301: _each("cages", _cage),
    302: _clones,
    303: _each("clues", _quad),
    304: _each("cages", _look_and_say),
    500: _each("clues", _little_killer),
    **dict.fromkeys(_OUTSIDE, _each("clues", _outside)),
}
