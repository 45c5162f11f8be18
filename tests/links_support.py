"""Made-up puzzles in the JSON of f-puzzles and SudokuMaker."""

import json
from urllib.parse import quote

import skerry
from skerry.formats.links import lz
from skerry.model.catalogue import write_rule

SOLUTION = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]


def fpuzzle(size=4, cells=None, **keys):
    """`cells` maps (row, column), counted from 1, to a cell's entry."""
    span = range(1, size + 1)
    return {"size": size, "grid": [[(cells or {}).get((r, c), {}) for c in span] for r in span], **keys}


def maker(*constraints, size=4, **keys):
    regions = {"type": 1, "regions": [r // 2 * 2 + c // 2 for r in range(4) for c in range(4)]}
    parts = [{"type": 0}, *[regions] * (size == 4), *constraints]
    puzzle = {"type": "sudoku", "size": size, "cells": [{}] * size**2, "constraints": parts, **keys}
    return {"formatVersion": "1.5.0", "puzzle": puzzle}


def packed(data):
    return lz.pack(json.dumps(data))


def link(data):
    site = "sudokumaker.app/?puzzle=" if "formatVersion" in data else "www.f-puzzles.com/?load="
    return f"https://{site}{quote(packed(data), safe='')}"


def clues(data):
    """The rules after the first, as a puzzle file writes them."""
    return [write_rule(rule) for rule in skerry.load(link(data)).rules[1:]]
