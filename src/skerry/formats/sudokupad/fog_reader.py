"""The fog of an `scl` puzzle."""

from skerry.formats.importing import Import
from skerry.formats.sudokupad.values import Part, cells, parts, words
from skerry.geometry import Cell, Grid
from skerry.model import Fog, Trigger


def is_light(cage: Part) -> bool:
    """Whether a cage only says where the fog starts clear."""
    return words(cage.get("value")).lower().partition(":")[0] == "foglight"


def read_fog(data: Part, grid: Grid, imp: Import) -> Fog | None:
    lights = list(filter(is_light, parts(data, "cages")))
    listed, triggered = (isinstance(data.get(key), list) for key in ("foglight", "triggereffect"))
    if not (lights or listed or triggered):
        return None
    lit = set(cells(data["foglight"], grid, imp) if listed else ())
    for cage in lights:
        value, own = words(cage["value"]).lower(), cells(cage.get("cells"), grid, imp)
        lit.update(own, cells(value, grid, imp))
    triggers = _triggers(data, grid, lit, imp) if triggered else None
    return Fog(tuple(sorted(lit)), triggers=triggers)


def _triggers(data: Part, grid: Grid, lit: set[Cell], imp: Import) -> tuple[Trigger, ...]:
    triggers = []
    for item in parts(data, "triggereffect"):
        cause, effect = item.get("trigger"), item.get("effect")
        if not (isinstance(cause, dict) and isinstance(effect, dict) and effect.get("type") == "foglight"):
            continue
        if cause.get("type", "cellvalue") != "cellvalue":
            imp.unsupported(f"the fog trigger '{words(cause.get('type'))[:40]}'")
            continue
        when, clear = (cells(words(raw), grid, imp) for raw in (cause.get("cell"), effect.get("cells")))
        if when and clear:
            triggers.append(Trigger(when, clear))
        else:
            lit.update(clear)
    return tuple(triggers)
