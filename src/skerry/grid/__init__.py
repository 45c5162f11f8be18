"""Cells, sides, rays and neighbours, and an answer as named layers."""

from skerry.grid.answer import BOXES, DIGITS, NUMBERS, SHADING, VOID, Answer, Fact, Form, Layer
from skerry.grid.geometry import (
    DIRECTIONS,
    ORTHOGONAL,
    Cell,
    Grid,
    Outside,
    Step,
    groups,
    listed,
    named,
    steps_between,
)

__all__ = [
    "BOXES",
    "DIGITS",
    "DIRECTIONS",
    "NUMBERS",
    "ORTHOGONAL",
    "SHADING",
    "VOID",
    "Answer",
    "Cell",
    "Fact",
    "Form",
    "Grid",
    "Layer",
    "Outside",
    "Step",
    "groups",
    "listed",
    "named",
    "steps_between",
]
