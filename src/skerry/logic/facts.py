"""What can be known of one unknown."""

from typing import NamedTuple

from skerry.geometry import Cell


class Fact(NamedTuple):
    """A cell has this value in this layer, or, where `holds` is false, does not."""

    cell: Cell
    layer: str
    value: int
    holds: bool = True
