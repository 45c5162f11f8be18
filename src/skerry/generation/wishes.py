"""The arguments of `generate` that say what puzzle is wanted, as the caller gave them."""

from collections.abc import Iterable
from typing import NamedTuple


class Wishes(NamedTuple):
    size: int | None = None
    difficulty: str | None = None
    add: str | Iterable[str] | None = None
    symmetry: str | None = None
    opening: str | None = None
