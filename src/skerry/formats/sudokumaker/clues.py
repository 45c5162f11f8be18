"""Reading SudokuMaker's general rules, and its clues other than lines."""

import re
from collections.abc import Callable

from skerry.drawing import marks
from skerry.errors import quoted
from skerry.formats.builder import Builder
from skerry.formats.loose_json import Fields, items, records, text, whole
from skerry.formats.sudokumaker import places
from skerry.geometry import Cell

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


def _edges(kind: int, part: Fields, builder: Builder) -> None:
    for clue in records(part.get("clues")):
        cells = places.edge(clue.get("edge"), builder.grid)
        if kind != XV:
            builder.dot(cells, black=kind == RATIO, value=whole(clue.get("value"), 2 if kind == RATIO else 1))
        elif (total := whole(clue.get("value"))) in (5, 10):
            builder.add("x" if total == 10 else "v", cells=cells)
        else:
            builder.imp.unsupported(f"an XV mark with the sum {total}")


def _cages(kind: int, part: Fields, builder: Builder) -> None:
    for cage in records(part.get("cages")):
        if cells := places.cells(cage.get("cells"), builder.grid):
            builder.add("cage", cells=cells, sum=whole(cage.get("value"), 0) or None)


def _look_and_say(kind: int, part: Fields, builder: Builder) -> None:
    for cage in records(part.get("cages")):
        cells, clue = places.cells(cage.get("cells"), builder.grid), text(cage.get("value"))
        if not (clue and cells):
            builder.draw(marks.cage(set(cells)))
        elif re.fullmatch(r"(\d\d){1,26}", clue, re.ASCII):
            builder.add("look-and-say", cells=cells, says=[int(figure) for figure in clue])
        else:
            builder.imp.unsupported(f"the look-and-say clue {quoted(clue)}")


def _clones(kind: int, part: Fields, builder: Builder) -> None:
    """Each group is cells that hold one digit. Those that lie the same step apart make one clone."""
    by_step: dict[tuple[int, int], list[Cell]] = {}
    for group in items(part.get("groups")):
        cells = places.cells(group, builder.grid)
        for copy in cells[1:]:
            by_step.setdefault((copy.row - cells[0].row, copy.column - cells[0].column), []).append(cells[0])
    for step, cells in by_step.items():
        builder.add("clone", cells=cells, copy=[cell.moved(step) for cell in cells])


def _quads(kind: int, part: Fields, builder: Builder) -> None:
    for clue in records(part.get("clues")):
        cells = places.corner(clue.get("corner"), builder.grid)
        if len(cells) != 4:
            builder.imp.unsupported("a quadruple on the edge of the grid")
        elif digits := [whole(digit) for digit in items(clue.get("digits"))]:
            builder.add("quad", cells=cells, digits=digits)
        else:
            builder.draw(marks.quad(cells, ""))


def _little_killers(kind: int, part: Fields, builder: Builder) -> None:
    for clue in records(part.get("clues")):
        if clue.get("value") is None:
            continue
        start, slope = places.outer(clue.get("outerCell"), builder.grid), whole(clue.get("diagonal"))
        headings = ((-1, 1), (1, -1)) if slope > 0 else ((1, 1), (-1, -1))
        cells = [cell for heading in headings for cell in builder.grid.ray(start, heading)]
        builder.add("little-killer", cells=cells, sum=whole(clue["value"]))


def _outside(kind: int, part: Fields, builder: Builder) -> None:
    name, argument = _OUTSIDE[kind]
    for clue in records(part.get("clues")):
        if clue.get("value") is not None:
            at = builder.outside(places.outer(clue.get("outerCell"), builder.grid))
            builder.add(name, at=at, **{argument: whole(clue["value"])})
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
    **dict.fromkeys((DIFFERENCE, RATIO, XV), _edges),
    301: _cages,
    302: _clones,
    303: _quads,
    304: _look_and_say,
    500: _little_killers,
    **dict.fromkeys(_OUTSIDE, _outside),
}
