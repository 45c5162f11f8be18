"""What rules draw with. Each mark is a list of shapes."""

from skerry.drawing.marks.cells import (
    circle,
    corner_label,
    digit,
    disc,
    in_box,
    shade,
    square,
    void,
    void_number,
)
from skerry.drawing.marks.edges import dot, edge_label, greater, quad
from skerry.drawing.marks.lines import arrow, between, line, pill, pointers, thermometer
from skerry.drawing.marks.margin import diagonal_clue, outside
from skerry.drawing.marks.regions import cage, fence, outline, tint

__all__ = [
    "arrow",
    "between",
    "cage",
    "circle",
    "corner_label",
    "diagonal_clue",
    "digit",
    "disc",
    "dot",
    "edge_label",
    "fence",
    "greater",
    "in_box",
    "line",
    "outline",
    "outside",
    "pill",
    "pointers",
    "quad",
    "shade",
    "square",
    "thermometer",
    "tint",
    "void",
    "void_number",
]
