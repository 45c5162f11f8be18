"""What is to be found, as named layers, and an answer that fills them wholly or in part."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any

from skerry.geometry import Cell, Grid, named
from skerry.logic import Fact

DIGITS, SHADING, BOXES, NUMBERS = "digits", "shading", "boxes", "numbers"

VOID = -1
"""The entry of a void cell in the digits layer. It is not the digit 0, which some puzzles use."""


class Form(Enum):
    """How a layer is written in a file."""

    VALUES = "a grid of numbers"
    FLAGS = "a grid of '#' (1) and '.' (0)"
    MARKS = "a list of the cells that hold 1"
    SPARSE = "a mapping from cell to number, which leaves out the cells that hold 0"


@dataclass(frozen=True)
class Layer:
    """One thing to find in each of some cells."""

    name: str
    cells: tuple[Cell, ...]
    values: tuple[int, ...]
    form: Form = Form.VALUES
    counts: bool = True
    """Whether it is part of a solution. Boxes are not: they follow from the voids."""
    words: tuple[str, ...] = ()
    """What a solver calls each of the values, such as island and ocean."""

    def shown(self, value: int) -> int | bool | str:
        """A value as JSON has it."""
        if self.form in (Form.FLAGS, Form.MARKS):
            return bool(value)
        return "-" if self.name == DIGITS and value == VOID else value


@dataclass(frozen=True)
class Answer:
    """Entries for a puzzle's layers. A cell without an entry is not decided yet."""

    grid: Grid
    layers: Mapping[str, Layer] = field(repr=False, compare=False)
    entries: Mapping[str, Mapping[Cell, int]] = field(default_factory=dict)
    excluded: Mapping[str, Mapping[Cell, frozenset[int]]] = field(default_factory=dict)

    def __getitem__(self, layer: str) -> Mapping[Cell, int]:
        return self.entries.get(layer, {})

    def ruled_out(self, layer: str, cell: Cell) -> frozenset[int]:
        return self.excluded.get(layer, {}).get(cell, frozenset())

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
        """The cells whose entries differ in a layer that counts."""
        names = [name for name, layer in self.layers.items() if layer.counts]
        return tuple(c for c in self.grid.cells if any(self[n].get(c) != other[n].get(c) for n in names))

    def to_json(self) -> dict[str, Any]:
        """The answer in the shape of a file's `solution`."""
        data = {name: written for name in self.layers if (written := self._written(self.layers[name]))}
        excluded = {
            name: ruled_out for name in self.layers if (ruled_out := self._exclusions(self.layers[name]))
        }
        return data | ({"excluded": excluded} if excluded else {})

    def token(self, name: str, cell: Cell) -> str:
        """What stands for a cell in the grid of a layer."""
        layer, value = self.layers[name], self[name].get(cell)
        if value is None:
            return "+" if name == DIGITS and VOID in self.ruled_out(name, cell) else "?"
        return ".#"[value] if layer.form is Form.FLAGS else str(layer.shown(value))

    def _written(self, layer: Layer) -> object:
        marked = sorted((cell, value) for cell, value in self[layer.name].items() if value)
        if layer.form is Form.MARKS:
            return named(cell for cell, _ in marked)
        if layer.form is Form.SPARSE:
            # That a cell in a box holds no number goes without saying.
            entries = sorted(self[layer.name].items())
            return {str(c): value for c, value in entries if value or self.token(DIGITS, c) in "?-"}
        return "".join(" ".join(self.token(layer.name, c) for c in row) + "\n" for row in self.grid.rows)

    def _exclusions(self, layer: Layer) -> dict[str, list[int | bool | str]]:
        out = {cell: set(values) for cell, values in self.excluded.get(layer.name, {}).items()}
        if layer.name == DIGITS:
            out = {
                c: values - {VOID} if self.token(DIGITS, c) == "+" else values for c, values in out.items()
            }
        if layer.form is Form.MARKS:
            # A list of marked cells has no place for "not here".
            for cell, value in self[layer.name].items():
                if not value:
                    out.setdefault(cell, set()).add(1)
        return {str(cell): [layer.shown(v) for v in sorted(out[cell])] for cell in sorted(out) if out[cell]}


def narrowed(answer: Answer, layer: str, cell: Cell) -> list[int]:
    """The values that an answer leaves open, or none if it says nothing of the cell."""
    if cell in answer[layer]:
        return [answer[layer][cell]]
    out = answer.ruled_out(layer, cell)
    return [value for value in answer.layers[layer].values if value not in out] if out else []


def known(answer: Answer, layer: str, cell: Cell) -> int | None:
    """The value that an answer enters, or the only one that it does not rule out."""
    left = narrowed(answer, layer, cell)
    return left[0] if len(left) == 1 else None
