"""Places on and off a grid, how they lie to each other, and how people write them."""

from skerry.geometry.grid import (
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
