"""A draft's rules text, held against its rules."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from skerry.model import Puzzle

EDITS: dict[str, Callable[[Puzzle, Mapping[str, str]], Puzzle]] = {
    "text": lambda puzzle, figures: replace(puzzle, text=figures.get("text", "").strip()),
}
"""The edits of the text by their names. Each takes the edit's figures."""


def followed(before: Puzzle, after: Puzzle) -> Puzzle:
    """`after` is what an edit on the board or in a form made of `before`. Its text is brought into step."""
    return after


def view(puzzle: Puzzle) -> dict[str, Any]:
    return {"text": puzzle.text}
