"""A draft's text as the puzzle that questions are asked of."""

from dataclasses import replace

from skerry.puzzle import Puzzle
from skerry.rulebook.decoration import Drawing
from skerry.web.reading import puzzle_from


def draft_from(text: str) -> Puzzle:
    """A link that was in doubt stays so as a draft, until its marks have rules or are called cosmetic."""
    puzzle = puzzle_from(text)
    unexplained = any(any(drawing.warnings()) for drawing in puzzle.board.find(Drawing))
    return replace(puzzle, in_doubt=True) if unexplained and puzzle.solution is not None else puzzle
