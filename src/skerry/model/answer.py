"""An answer, which fills a puzzle's layers wholly or in part."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from skerry.geometry import Cell, Grid, Place, cells_at
from skerry.logic import Fact
from skerry.model.layer import Layer


@dataclass(frozen=True)
class Answer:
    """Entries by layer and place. A place without an entry is not decided yet."""

    grid: Grid
    layers: Mapping[str, Layer[Any]] = field(repr=False, compare=False)
    entries: Mapping[str, Mapping[Any, int]] = field(default_factory=dict)
    excluded: Mapping[str, Mapping[Any, frozenset[int]]] = field(default_factory=dict)

    def __getitem__(self, layer: str) -> Mapping[Any, int]:
        return self.entries.get(layer, {})

    def ruled_out(self, layer: str, cell: Place) -> frozenset[int]:
        return self.excluded.get(layer, {}).get(cell, frozenset())

    def left(self, layer: str, place: Place) -> list[int]:
        """The values that it leaves open, or none if it says nothing of the place."""
        if place in self[layer]:
            return [self[layer][place]]
        out = self.ruled_out(layer, place)
        return [value for value in self.layers[layer].values if value not in out] if out else []

    def known(self, layer: str, place: Place) -> int | None:
        """The value that it enters, or the only one that it does not rule out."""
        left = self.left(layer, place)
        return left[0] if len(left) == 1 else None

    def facts(self) -> Iterator[Fact]:
        for layer, entries in self.entries.items():
            yield from (Fact(cell, layer, value) for cell, value in entries.items())
        for layer, excluded in self.excluded.items():
            for cell, values in excluded.items():
                yield from (Fact(cell, layer, value, False) for value in sorted(values))

    def with_facts(self, facts: Iterable[Fact]) -> "Answer":
        """This answer and more. An entry replaces the one before it and the exclusions that it implies."""
        entries = {layer: dict(cells) for layer, cells in self.entries.items()}
        excluded = {layer: dict(cells) for layer, cells in self.excluded.items()}
        for cell, layer, value, holds in facts:
            out = excluded.setdefault(layer, {})
            if holds:
                entries.setdefault(layer, {})[cell] = value
                if value not in out.get(cell, ()):
                    out.pop(cell, None)
            elif entries.get(layer, {}).get(cell, value) == value:
                out[cell] = out.get(cell, frozenset()) | {value}
        return replace(self, entries=entries, excluded={name: out for name, out in excluded.items() if out})

    def differences(self, other: "Answer") -> tuple[Cell, ...]:
        """The cells at which the entries differ, in a layer that decides."""
        pairs = ((self[name], other[name]) for name, layer in self.layers.items() if layer.decides)
        return cells_at(place for own, theirs in pairs for place, _ in own.items() ^ theirs.items())

    def differences_off_grid(self, other: "Answer") -> list[Place]:
        """Likewise the places that touch no cell, such as a cipher's letters."""
        pairs = ((self[name], other[name]) for name, layer in self.layers.items() if layer.decides)
        return sorted({at for own, theirs in pairs for at, _ in own.items() ^ theirs.items() if not at.cells})

    def to_json(self) -> dict[str, Any]:
        """The answer in the shape of a file's `solution`."""
        data = {name: written for name, layer in self.layers.items() if (written := layer.write(self))}
        excluded: dict[str, dict[str, list[int | bool | str]]] = {}
        for name, layer in self.layers.items():
            for place, values in sorted(layer.unwritten(self).items()):
                if values:
                    excluded.setdefault(name, {})[str(place)] = list(map(layer.shown, sorted(values)))
        return data | ({"excluded": excluded} if excluded else {})
