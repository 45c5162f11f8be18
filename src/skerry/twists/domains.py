"""A twist's layers and unknowns, as the file gives them."""

import keyword
import re
from dataclasses import dataclass

from skerry.errors import InputError, located, quoted
from skerry.geometry import Grid, notation
from skerry.twists.clues import identifier
from skerry.twists.language import limits

Domains = tuple[tuple[str, range | None], ...]
"""Names, each with its range, or `None` for a flag."""


@dataclass(frozen=True)
class Unknowns:
    most: int

    def read(self, raw: object, grid: Grid) -> Domains:
        if not isinstance(raw, dict) or len(raw) > self.most:
            raise InputError(f"expected up to {self.most} names, like {{doubler: flag, height: 0-9}}", at=raw)
        return tuple((self._name(key), self._values(value, key)) for key, value in raw.items())

    def _name(self, raw: object) -> str:
        name = identifier(raw)
        if not re.fullmatch(r"[A-Za-z]\w{0,40}", name, re.ASCII) or keyword.iskeyword(name):
            raise InputError(f"{quoted(raw)} cannot be a name; use letters, digits and _", at=raw)
        return name

    def _values(self, raw: object, key: object) -> range | None:
        with located(key):
            if notation.scalar(raw, "flag, or a range such as 0-9").lower() == "flag":
                return None
            values = notation.read_range(raw, -notation.MAX_NUMBER, notation.MAX_NUMBER)
            if len(values) > limits.MAX_VALUES:
                raise InputError(f"an unknown may have at most {limits.MAX_VALUES:,} values", at=raw)
        return values

    def write(self, value: Domains) -> object:
        return {name: "flag" if values is None else f"{values[0]}-{values[-1]}" for name, values in value}

    def describe(self) -> str:
        return "names, each with flag or a range"
