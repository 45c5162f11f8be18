"""Reading SudokuMaker's lines. To its editor, strokes of one constraint that touch are one line."""

from collections.abc import Iterator
from itertools import pairwise

from skerry.formats import editor_clues
from skerry.formats.builder import Builder
from skerry.formats.line_graphs import branches, components, walk
from skerry.formats.loose_json import Fields, items, records, whole
from skerry.formats.sudokumaker import places
from skerry.formats.sudokumaker.clues import Reader
from skerry.geometry import Cell
from skerry.rulebook.lines.digit_groups import thirds

Graph = dict[Cell, list[Cell]]

_WITH_ENDS = {403: "between", 407: "lockout", 409: "double-arrow"}
_UNBRANCHED = {402: "palindrome", 405: "sequence"}


def _strokes(raw: object, builder: Builder) -> list[list[Cell]]:
    strokes = []
    for stroke in items(raw):
        with builder.apart("a SudokuMaker line"):
            strokes.append(places.cells(stroke, builder.grid))
    return list(filter(None, strokes))


def _joined(part: Fields, builder: Builder) -> Iterator[Graph]:
    """Each connected line, as the neighbours of its cells."""
    graph: Graph = {}
    for stroke in _strokes(part.get("lines"), builder):
        graph.setdefault(stroke[0], [])
        for a, b in pairwise(stroke):
            if a != b and b not in graph[a]:
                graph[a].append(b)
                graph.setdefault(b, []).append(a)
    return components(graph)


def _thermometers(kind: int, part: Fields, builder: Builder) -> None:
    for cells in _strokes(part.get("thermometers"), builder):
        editor_clues.line(builder, "slow-thermo" if part.get("slow") else "thermo", cells)


def _renbans(kind: int, part: Fields, builder: Builder) -> None:
    for line in _joined(part, builder):
        editor_clues.line(builder, "renban", walk(line))


def _whispers(kind: int, part: Fields, builder: Builder) -> None:
    for cells in _strokes(part.get("lines"), builder):
        editor_clues.line(builder, "whisper", cells, gap=whole(part.get("minDifference"), 5))


def _with_ends(kind: int, part: Fields, builder: Builder) -> None:
    gap = len(builder.digits) // 2 if _WITH_ENDS[kind] == "lockout" else None
    for cells in _strokes(part.get("lines"), builder):
        editor_clues.line(builder, _WITH_ENDS[kind], cells, gap=gap)


def _unbranched(kind: int, part: Fields, builder: Builder) -> None:
    for line in _joined(part, builder):
        if len(cells := walk(line)) == len(line) and not branches(line):
            editor_clues.line(builder, _UNBRANCHED[kind], cells)
        else:
            builder.imp.unsupported(
                f"the {_UNBRANCHED[kind]} line through {cells[0]}, which branches or loops"
            )


def _region_sums(kind: int, part: Fields, builder: Builder) -> None:
    for line in _joined(part, builder):
        cells = walk(line)
        if not all(cell in builder.boxed for cell in cells):
            builder.unread("region-sum", cells, "", "it leaves the regions")
        elif not branches(line):
            whole_boxes = part.get("singleRegionTotals") and _comes_back(line, builder)
            builder.add("box-total" if whole_boxes else "region-sum", cells=cells)
        elif part.get("singleRegionTotals") or not _comes_back(line, builder):
            builder.add("box-total", cells=cells)
        else:
            builder.imp.unsupported(f"the region-sum line through {cells[0]}, which branches and comes back")


def _comes_back(line: Graph, builder: Builder) -> bool:
    """Whether the line lies in some box in several pieces."""
    boxed = builder.boxed
    within = {cell: [each for each in near if boxed[each] == boxed[cell]] for cell, near in line.items()}
    return len(list(components(within))) > len({boxed[cell] for cell in line})


def _entropic(kind: int, part: Fields, builder: Builder) -> None:
    groups = sorted(
        tuple(d for d in group if d in builder.digits) for group in places.digit_groups(part.get("groups"))
    )
    count, digits = len(groups), sorted(digit for group in groups for digit in group)
    for line in _joined(part, builder):
        cells = walk(line)
        if digits != list(builder.digits) or not all(groups):
            builder.imp.unsupported("entropic lines whose groups do not share out the digits")
        elif branches(line) and count > 2:
            builder.imp.unsupported(f"the entropic line through {cells[0]}, which branches")
        elif count > 1 and groups == [tuple(builder.digits[start::count]) for start in range(count)]:
            builder.add("modular", cells=cells, modulus=count)
        else:
            builder.add(
                "entropic", cells=cells, groups=None if tuple(groups) == thirds(builder.digits) else groups
            )


def _arrows(kind: int, part: Fields, builder: Builder) -> None:
    for bulb in records(part.get("bulbsWithArrows")):
        with builder.apart("a SudokuMaker arrow"):
            cells = places.cells(bulb.get("bulbCells"), builder.grid)
            editor_clues.arrow(builder, cells, _strokes(bulb.get("arrows"), builder))


READERS: dict[int, Reader] = {
    300: _thermometers,
    400: _renbans,
    401: _whispers,
    404: _region_sums,
    406: _entropic,
    408: _arrows,
    **dict.fromkeys(_WITH_ENDS, _with_ends),
    **dict.fromkeys(_UNBRANCHED, _unbranched),
}
