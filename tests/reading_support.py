"""A 4x4 puzzle as a link, and as the reader would leave it but with its reading made by hand."""

import json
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


SUDOKU = "Normal sudoku rules apply."
WHISPER = "Adjacent digits on a green line differ by at least 2."
RENBAN = "Digits on a green line form a set of consecutive digits in any order."
ODD_ONE = "Each line sings a different song of 3 notes."


def link(*sentences, givens=12, solution=GRID, title="Rings <b>"):
    """SudokuPad's JSON with a green line over a 2 and a 4: so `WHISPER` fits `GRID` and `RENBAN` does not."""
    digits = [*GRID.values()]
    cells = [[{"value": digits[i]} if i < givens else {} for i in range(r, r + 4)] for r in range(0, 16, 4)]
    boxes = [[[r + i, c + j] for i in (0, 1) for j in (0, 1)] for r in (0, 2) for c in (0, 2)]
    about = {"title": title, "rules": " ".join((SUDOKU, *sentences))}
    about |= {"solution": "".join(map(str, solution.values()))} if solution else {}
    line = {"wayPoints": [[2.5, 0.5], [3.5, 0.5]], "color": "#67f067", "thickness": 12}
    return json.dumps({"cells": cells, "regions": boxes, "lines": [line], "metadata": about})
