"""The kinds of argument that rules take: how each is read, written and described."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from skerry.errors import InputError
from skerry.grid import Cell, Grid, Outside, named, notation

MAX_CELLS = 1_000


class Kind(Protocol):
    def read(self, raw: object, grid: Grid) -> Any: ...
    def write(self, value: Any) -> object: ...
    def describe(self) -> str: ...


def argument(kind: Kind, default: Any = dataclasses.MISSING, *, keyword: bool = False) -> Any:
    """Declare a field of a rule that the puzzle file gives. Without a default it is required."""
    return dataclasses.field(default=default, kw_only=keyword, metadata={"kind": kind})


def declared(rule: type[Any]) -> Mapping[str, tuple[Kind, Any]]:
    """The kind and the default (or `MISSING`) of each argument of a rule."""
    fields = sorted(dataclasses.fields(rule), key=lambda f: f.kw_only is True)
    return {f.name: (f.metadata["kind"], f.default) for f in fields if f.metadata}


@dataclass(frozen=True)
class Cells:
    """A list of cells. In a `path` their order matters and one may come twice; otherwise each counts once."""

    least: int = 1
    most: int = MAX_CELLS
    path: bool = False
    note: str = ""

    def read(self, raw: object, grid: Grid) -> tuple[Cell, ...]:
        cells = notation.read_cells(raw, grid)
        if not self.path:
            cells = tuple(dict.fromkeys(cells))
        if not self.least <= len(cells) <= self.most:
            bound = "at least" if len(cells) < self.least else "at most"
            limit = self.least if len(cells) < self.least else self.most
            wanted = f"{'exactly' if self.least == self.most else bound} {limit}"
            raise InputError(f"needs {wanted} cell{'s' * (limit > 1)}, not {len(cells)}", at=raw)
        return cells

    def write(self, value: tuple[Cell, ...]) -> str:
        return named(value)

    def describe(self) -> str:
        count = f"{self.least} cell{'s' * (self.least > 1)}" if self.least == self.most else "cells"
        return f"{count}, {self.note}" if self.note else count


@dataclass(frozen=True)
class Number:
    least: int = 0
    most: int = notation.MAX_NUMBER

    def read(self, raw: object, grid: Grid) -> int:
        return notation.read_number(raw, self.least, self.most)

    def write(self, value: int) -> int:
        return value

    def describe(self) -> str:
        return "a number" if self.most == notation.MAX_NUMBER else f"{self.least} to {self.most}"


class Place:
    def read(self, raw: object, grid: Grid) -> Outside:
        return notation.read_outside(raw, grid)

    def write(self, value: Outside) -> str:
        return str(value)

    def describe(self) -> str:
        return "a side and a line, such as left 3"


class BoxShape:
    def read(self, raw: object, grid: Grid) -> Grid:
        return notation.read_shape(raw)

    def write(self, value: Grid) -> str:
        return str(value)

    def describe(self) -> str:
        return "rows x columns, such as 2x3"


class Flag:
    def read(self, raw: object, grid: Grid) -> bool:
        return notation.read_flag(raw)

    def write(self, value: bool) -> bool:
        return value

    def describe(self) -> str:
        return "true or false"


@dataclass(frozen=True)
class Choice:
    words: tuple[str, ...]

    def read(self, raw: object, grid: Grid) -> str:
        return notation.read_choice(raw, self.words, "choice")

    def write(self, value: str) -> str:
        return value

    def describe(self) -> str:
        return ", ".join(self.words)
