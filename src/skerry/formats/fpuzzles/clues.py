"""Reading one entry of each kind of f-puzzles clue."""

from collections.abc import Callable

from skerry.drawing import marks, palette
from skerry.errors import InputError, quoted
from skerry.formats.builder import Builder
from skerry.formats.fpuzzles.names import (
    CELL_MARKS,
    HEADINGS,
    INDEXERS,
    LINES,
    OUTSIDE,
    read_cell,
    read_cells,
)
from skerry.formats.loose_json import Fields, as_whole, items, text, whole

_WHISPERS = {"whispers": 0, "germanwhispers": 0, "dutchwhispers": 1}
"""How far each one's usual gap is below half the size, rounded up."""


def _figure(key: str, entry: Fields, builder: Builder) -> int | None:
    """The clue's number. A blank one says nothing, and any other text is a rule that we lack."""
    written = text(entry.get("value"))
    if (number := as_whole(written)) is not None and number >= 0:
        return number
    if written not in ("", "?"):
        builder.imp.unsupported(f"the {key} clue {quoted(written)}")
    return None


def _cell_mark(key: str, entry: Fields, builder: Builder) -> None:
    builder.add(key, cells=[read_cell(entry.get("cell"))])


def _indexer(key: str, entry: Fields, builder: Builder) -> None:
    if cells := read_cells(entry.get("cells")):
        builder.add(INDEXERS[key], cells=cells)


def _outside(key: str, entry: Fields, builder: Builder) -> None:
    name, argument = OUTSIDE[key]
    if (number := _figure(key, entry, builder)) is not None:
        builder.add(name, at=builder.outside(read_cell(entry.get("cell"))), **{argument: number})


def _little_killer(key: str, entry: Fields, builder: Builder) -> None:
    if (heading := HEADINGS.get(text(entry.get("direction")))) is None:
        raise InputError(f"expected the direction UL, UR, DL or DR, found {quoted(entry.get('direction'))}")
    if number := _figure(key, entry, builder):
        builder.add(
            "little-killer", cells=builder.grid.ray(read_cell(entry.get("cell")), heading), sum=number
        )


def _cage(key: str, entry: Fields, builder: Builder) -> None:
    cells, label = read_cells(entry.get("cells")), text(entry.get("value"))
    if label.upper() in ("FOW", "FOGLIGHT") or ": " in label:
        builder.cosmetic_cage(cells, label)
    elif cells:
        repeats = entry.get("unique") is False
        builder.add("cage", cells=cells, sum=_figure(key, entry, builder) or None, repeats=repeats)


def _extra_region(key: str, entry: Fields, builder: Builder) -> None:
    if cells := read_cells(entry.get("cells")):
        builder.add("distinct", cells=cells)


def _dot(key: str, entry: Fields, builder: Builder) -> None:
    value = whole(entry.get("value"), 2 if key == "ratio" else 1)
    builder.dot(read_cells(entry.get("cells")), black=key == "ratio", value=value)


def _xv(key: str, entry: Fields, builder: Builder) -> None:
    letter = text(entry.get("value")).lower()
    if letter in ("x", "v"):
        builder.add(letter, cells=read_cells(entry.get("cells")))
    elif letter:
        builder.imp.unsupported(f"the xv clue {quoted(entry['value'])}")


def _clone(key: str, entry: Fields, builder: Builder) -> None:
    cells, copy = read_cells(entry.get("cells")), read_cells(entry.get("cloneCells"))
    if cells != copy:
        builder.add("clone", cells=cells, copy=copy)


def _quad(key: str, entry: Fields, builder: Builder) -> None:
    cells, digits = read_cells(entry.get("cells")), [whole(each) for each in items(entry.get("values"))]
    if digits:
        builder.add("quad", cells=cells, digits=digits)
    elif cells:
        builder.draw(marks.quad(cells, ""))


def _arrow(key: str, entry: Fields, builder: Builder) -> None:
    builder.arrow(read_cells(entry.get("cells")), [read_cells(line) for line in items(entry.get("lines"))])


def _line(key: str, entry: Fields, builder: Builder) -> None:
    size, gap = builder.grid.width, None
    if key in _WHISPERS:
        gap = whole(entry.get("value"), (size + 1) // 2 - _WHISPERS[key])
    elif key == "lockout":
        gap = whole(entry.get("value"), size // 2)
    elif text(entry.get("value")):
        builder.imp.unsupported(f"the {key} with the value {quoted(entry['value'])}")
        return
    for cells in filter(None, map(read_cells, items(entry.get("lines")))):
        if len(cells) == 1 and key in ("lockout", "doublearrow"):
            builder.draw(marks.line(cells, palette.GREY))
        elif key == "regionsumline" and not builder.boxed.keys() >= set(cells):
            builder.imp.unsupported(f"the region-sum line from {cells[0]}, which leaves the regions")
        else:
            builder.add(LINES.get(key, "whisper"), cells=cells, gap=gap)


READERS: dict[str, Callable[[str, Fields, Builder], None]] = {
    **dict.fromkeys(CELL_MARKS, _cell_mark),
    **dict.fromkeys(INDEXERS, _indexer),
    **dict.fromkeys(OUTSIDE, _outside),
    **dict.fromkeys([*LINES, *_WHISPERS], _line),
    "littlekillersum": _little_killer,
    "killercage": _cage,
    "extraregion": _extra_region,
    "difference": _dot,
    "ratio": _dot,
    "xv": _xv,
    "clone": _clone,
    "quadruple": _quad,
    "arrow": _arrow,
}
