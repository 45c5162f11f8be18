"""What f-puzzles calls cells and rules."""

import re

from skerry.errors import InputError, quoted
from skerry.formats.loose_json import items, text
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
HEADINGS = {"UL": (-1, -1), "UR": (-1, 1), "DL": (1, -1), "DR": (1, 1)}


def read_cell(raw: object) -> Cell:
    """A cell, or a position off the grid."""
    if not (found := re.fullmatch(r"R(-?\d{1,2})C(-?\d{1,2})", text(raw).upper(), re.ASCII)):
        raise InputError(f"expected a cell such as R1C1, found {quoted(raw)}")
    return Cell(int(found[1]), int(found[2]))


def read_cells(raw: object) -> list[Cell]:
    return [read_cell(item) for item in items(raw)]


def name(cell: Cell) -> str:
    return str(cell).upper()
