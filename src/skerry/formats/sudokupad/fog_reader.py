"""The fog of an `scl` puzzle."""

import math

from skerry.formats import lights
from skerry.formats.importing import Import
from skerry.formats.sudokupad.values import Part, cells, parts, point, words
from skerry.geometry import Grid
from skerry.model import Fog


def is_light(cage: Part) -> bool:
    """Whether a cage only says where the fog starts clear."""
    own = cage.get("cells")
    return lights.is_light(words(cage.get("value")), len(own) if isinstance(own, list) else 1)


def with_named_lights(data: Part) -> Part:
    """Some converters write a light's label as an overlay on a cage without a value. This puts it back."""
    overlays = parts(data, "overlays")
    labels = {_cell(o.get("center")): o for o in overlays if "FOGLIGHT" in words(o.get("text"))}
    if not labels:
        return data
    cages, taken = [], set()
    for cage in parts(data, "cages"):
        own = cage["cells"] if isinstance(cage.get("cells"), list) and "value" not in cage else []
        first = min(filter(None, map(_cell, own)), default=None)
        label = labels.pop(first, None) if first else None
        cages.append({**cage, "value": "FOGLIGHT"} if label else cage)
        taken.add(id(label))
    return {**data, "cages": cages, "overlays": [each for each in overlays if id(each) not in taken]}


def _cell(raw: object) -> tuple[int, int] | None:
    return (math.floor(at.y), math.floor(at.x)) if (at := point(raw)) else None


def read_fog(data: Part, grid: Grid, imp: Import) -> Fog | None:
    cages = list(filter(is_light, parts(with_named_lights(data), "cages")))
    holders = (each for each in (data, data.get("metadata"), data.get("metaData")) if isinstance(each, dict))
    lists = [each["foglight"] for each in holders if isinstance(each.get("foglight"), list | str)]
    triggered = isinstance(data.get("triggereffect"), list)
    if not (cages or lists or triggered):
        return None
    triggers, lit = lights.read_triggers(parts(data, "triggereffect") if triggered else (), grid, imp)
    for raw in lists:
        lit.update(cells(raw.lower() if isinstance(raw, str) else raw, grid, imp))
    for cage in cages:
        lit |= lights.lit_by(words(cage["value"]), cells(cage.get("cells"), grid, imp), grid, imp)
    return Fog(tuple(sorted(lit)), triggers=tuple(triggers) if triggered else None)
