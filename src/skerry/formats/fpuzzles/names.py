"""What f-puzzles calls cells and rules."""

import re

from skerry.drawing.shapes import Point
from skerry.errors import InputError, quoted
from skerry.formats.loose_json import Fields, items, text
from skerry.geometry import Cell

MAX_SIZE = 16

SWITCHES = {"antiknight": "anti-knight", "antiking": "anti-king", "disjointgroups": "disjoint-groups"}
DIAGONALS = {"diagonal+": "rising", "diagonal-": "falling"}
CELL_MARKS = ("odd", "even", "minimum", "maximum")
INDEXERS = {"rowindexer": "row-indexer", "columnindexer": "column-indexer", "boxindexer": "box-indexer"}
OUTSIDE = {
    "sandwichsum": ("sandwich", "sum"),
    "xsum": ("x-sum", "sum"),
    "skyscraper": ("skyscraper", "count"),
    "numberedroom": ("numbered-room", "digit"),
}
"""Our rule, and its argument that takes the number."""
LINES = {
    "thermometer": "thermo",
    "palindrome": "palindrome",
    "betweenline": "between",
    "renban": "renban",
    "whispers": "whisper",
    "regionsumline": "region-sum",
    "entropicline": "entropic",
    "modularline": "modular",
    "nabner": "nabner",
    "doublearrow": "double-arrow",
    "zipperline": "zipper",
    "slowthermometer": "slow-thermo",
    "lockout": "lockout",
}
NATIVE = frozenset(
    (
        *CELL_MARKS,
        *("killercage", "littlekillersum", "sandwichsum", "extraregion", "clone", "quadruple", "arrow"),
        *("difference", "ratio", "xv", "thermometer", "palindrome", "betweenline"),
    )
)
"""The clues that f-puzzles draws by itself. A userscript adds a cosmetic twin to each of the others."""
ALIASES = {"regionsum": "regionsumline", "germanwhispers": "whispers"}
"""Other userscripts' keys for the same clues."""
HEADINGS = {"UL": (-1, -1), "UR": (-1, 1), "DL": (1, -1), "DR": (1, 1)}


def read_cell(raw: object) -> Cell:
    """A cell, or a position off the grid."""
    if not (found := re.fullmatch(r"R(-?\d{1,2})C(-?\d{1,2})", text(raw).upper(), re.ASCII)):
        raise InputError(f"expected a cell such as R1C1, found {quoted(raw)}")
    return Cell(int(found[1]), int(found[2]))


def read_cells(raw: object) -> list[Cell]:
    return [read_cell(item) for item in items(raw)]


def read_point(raw: object) -> Point:
    """The place of a cosmetic, which SudokuPad lets lie between cells: `R1.5C2`."""
    number = r"(-?\d{1,2}(?:\.\d{0,20})?)"
    if not (found := re.fullmatch(f"R{number}C{number}", text(raw).upper(), re.ASCII)):
        raise InputError(f"expected a cell such as R1C1, found {quoted(raw)}")
    return Point(float(found[2]) - 0.5, float(found[1]) - 0.5)


def places(entry: Fields) -> frozenset[str]:
    """The names of all the cells that a clue or a cosmetic lies on."""
    lines = entry.get("lines")
    groups = ([entry.get("cell")], entry.get("cells"), *(lines if isinstance(lines, list) else ()))
    return frozenset(text(raw).upper() for group in groups if isinstance(group, list) for raw in group if raw)


def name(cell: Cell) -> str:
    return str(cell).upper()
