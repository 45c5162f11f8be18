"""What a link's circles and outside numbers mean in a Nurikabe Sweeper."""

from skerry.model import Puzzle

SIDES = (9, 6, 8, 4)
PLACES_BOXES = False
WORDING = """
Normal sudoku rules apply.
Nurikabe rules apply.
No digit repeats on an island.
Each island holds the digit that equals its number of cells.
A number outside the grid is the sum of the digits on island cells in that row or column.
Blue cells are given as shaded.
Green cells are given as unshaded.
A circled digit counts how many of its cell's sides and corners lie on the boundary of an island.
"""


def finish(puzzle: Puzzle) -> Puzzle:
    return puzzle
