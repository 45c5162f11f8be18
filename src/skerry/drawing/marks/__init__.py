"""What rules draw with. Each mark is a list of shapes."""

from skerry.drawing.marks.cells import (
    circle,
    corner_label,
    digit,
    disc,
    foot_label,
    ground,
    head_label,
    slopes,
    square,
)
from skerry.drawing.marks.edges import dot, edge_label, greater, numbered_dot, numbered_square, quad
from skerry.drawing.marks.lines import arrow, between, line, pill, pointers, thermometer, tube, with_ends
from skerry.drawing.marks.margin import diagonal_clue, key_box, outside, stacked
from skerry.drawing.marks.regions import cage, fence, outline, tint
