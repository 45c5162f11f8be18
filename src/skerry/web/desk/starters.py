"""What a new draft, or a new twist, starts as."""

from itertools import count
from typing import Any

from skerry.api.converting import convert
from skerry.errors import InputError
from skerry.generation.new.briefs import RULESETS
from skerry.model import Puzzle
from skerry.twists.twist import Twist, twist_key
from skerry.web.opening import Brought

_SWEEPER = ["sudoku", "nurikabe", "island-distinct", "island-size-digit"]
_TWIST = """\
twist:
  name: {name}
  text: A digit in a square is larger than each digit beside it.
  draw: square
  clues: []  # Place them on the board, with the tool of this name.
  each: |
    for near in neighbours(cell):
        assert digit(cell) > digit(near)"""


def _draft(size: int, rules: list[str], *, givens: str = "", fog: str = "") -> str:
    listed = "".join(f"  - {rule}\n" for rule in rules)
    return f"format: 1\ntitle: Untitled\nsize: {size}x{size}\n{givens}rules:\n{listed}{fog}code: row {size}\n"


def _sudoku(size: int) -> str:
    return _draft(size, ["sudoku"], givens="givens: |\n" + f"  {' '.join('.' * size)}\n" * size)


STARTERS = {
    RULESETS["nurikabe-sweeper"].title: {size: _draft(size, _SWEEPER) for size in (6, 9)},
    RULESETS["deconstructed-fog"].title: {
        5: _draft(5, ["deconstruction: {box: 2x2}", "void-x-sums"], fog="fog: {lit: r3c3}\n"),
        11: _draft(11, ["deconstruction", "void-x-sums"], fog="fog: {lit: r6c6}\n"),
    },
    "Sudoku": {size: _sudoku(size) for size in (4, 6, 9)},
}
"""The text for each size of each ruleset."""


def twist_starter(puzzle: Puzzle) -> tuple[str, str]:
    """A name that the draft does not use yet, and the twist as an item of `rules`."""
    taken = {twist_key(rule.name_) for rule in puzzle.rules if isinstance(rule, Twist)}
    names = ("peak" + f"-{number}" * (number > 1) for number in count(1))
    name = next(name for name in names if name not in taken)
    return name, _TWIST.format(name=name)


def opened(brought: Brought) -> dict[str, Any]:
    """A file of our own is taken as it is, even with an error, since the desk is the place to mend that."""
    text = brought.own_text()
    try:
        puzzle = brought.read()
    except InputError:
        if text and "rules" in text.lower():
            return {"text": text, "warnings": []}
        raise
    return {"text": text or convert(puzzle, "yaml").output, "warnings": [*puzzle.notes]}
