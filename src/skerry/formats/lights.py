"""Fog lights and triggers as SudokuPad reads them, whichever editor wrote the link."""

from collections.abc import Iterable, Sequence

from skerry.errors import quoted
from skerry.formats.importing import Import
from skerry.formats.loose_json import Fields, spanned, text
from skerry.geometry import Cell, Grid
from skerry.model import Trigger


def is_light(label: str, size: int) -> bool:
    """Whether a cage of this many cells only says where the fog starts clear."""
    return label.lower().partition(":")[0].strip() == "foglight" or (label.lower() == "fow" and size == 1)


def lit_by(label: str, cells: Sequence[Cell], grid: Grid, imp: Import) -> set[Cell]:
    """`FOW` lights a 3x3. `FOGLIGHT` lights its own cells, and any that it lists after a colon."""
    if label.lower() == "fow":
        return {near for cell in cells for near in (cell, *grid.touching(cell)) if near in grid}
    return {*(cell for cell in cells if cell in grid), *spanned(label.lower(), grid, imp)}


def read_triggers(links: Iterable[Fields], grid: Grid, imp: Import) -> tuple[list[Trigger], set[Cell]]:
    """The items of `triggereffect`, and the cells that are clear at once since their trigger has no cell."""
    triggers, lit = [], set[Cell]()
    for link in links:
        cause, effect = link.get("trigger"), link.get("effect")
        if not (isinstance(cause, dict) and isinstance(effect, dict) and effect.get("type") == "foglight"):
            imp.warn("A trigger that does not clear fog is left out.")
        elif cause.get("type", "cellvalue") != "cellvalue":
            imp.unsupported(f"the fog trigger {quoted(cause['type'])}")
        else:
            when, clear = (
                spanned(_written(raw), grid, imp) for raw in (cause.get("cell"), effect.get("cells"))
            )
            if when and clear:
                triggers.append(Trigger(when, clear))
            else:
                lit.update(clear)
    return triggers, lit


def _written(raw: object) -> str:
    return "".join(map(text, raw if isinstance(raw, list) else [raw])).lower()
