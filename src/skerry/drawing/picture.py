"""What is to be drawn, before it is laid out on a page."""

from dataclasses import dataclass

from skerry.drawing.shapes import Shape
from skerry.geometry import Grid


@dataclass(frozen=True)
class Picture:
    """The shapes on a grid, and a caption. Cell borders come with the grid and are not among the shapes."""

    grid: Grid
    shapes: tuple[Shape, ...] = ()
    """Within a level, later shapes lie over earlier ones."""
    title: str = ""
    author: str = ""
    paragraphs: tuple[str, ...] = ()
