"""A 4x4 puzzle as the reader of links would leave it, with its reading made by hand."""

from dataclasses import replace

import skerry
from skerry.drawing.shapes import Circle, Point
from skerry.geometry import Cell
from skerry.model.reading import MarkGroup, Place, Reading, Sentence
from skerry.rulebook.marks.decoration import drawing


def _grid(digits):
    return {f"r{place // 4 + 1}c{place % 4 + 1}": int(digit) for place, digit in enumerate(digits)}


GRID, OTHER = _grid("1234341221434321"), _grid("1234341243212143")
"""They share their first eight digits, which allow four solutions. Twelve allow one."""
THERMO = {"thermo": "r4c1 r3c1"}
"""It fits `OTHER` and not `GRID`."""
UNREAD = "A ringed digit is a happy one."
RINGS = MarkGroup(
    "2 green circles",
    "circle",
    (Place((Cell(3, 1),)), Place((Cell(4, 1),))),
    tuple(Circle(Point(0.5, y), 0.4, fill="#00aa00") for y in (2.5, 3.5)),
    likely=UNREAD,
)


def linked(givens, read=None, *, unread=(), marks=(), solution=GRID, fog=None, **flags):
    """`read` maps each sentence that was read to its rule. `givens` says how many of `GRID` are given."""
    read = {"It is a sudoku.": "sudoku"} | (read or {})
    file = {"size": 4, "rules": [*read.values()], "givens": dict([*GRID.items()][:givens]), "fog": fog}
    puzzle = skerry.load(file | {"solution": solution and {"digits": solution}})
    sentences = [Sentence(text, True, (rule,)) for text, rule in zip(read, puzzle.rules, strict=True)]
    sentences += [Sentence(text, False) for text in unread]
    drawn = drawing(shape for group in marks for shape in group.shapes)
    reading = Reading(tuple(sentences), tuple(marks), **flags)
    return replace(puzzle, rules=(*puzzle.rules, *drawn), reading=reading)
