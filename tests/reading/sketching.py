"""Marks as a setter draws them in SudokuPad, and the puzzle that is read from them."""

import json
import re

from support import make

import skerry

GREEN, PURPLE, BLUE, ORANGE, RED, GREY = "#67f067", "#c060f0", "#2ecbff", "#ffa600", "#e6261f", "#cfcfcf"
SUDOKU = "Normal sudoku rules apply. "


def points(cells):
    return [[float(r) - 0.5, float(c) - 0.5] for r, c in re.findall(r"r(-?[\d.]+)c(-?[\d.]+)", cells)]


def line(cells, colour=GREY, thickness=10):
    return "lines", {"wayPoints": points(cells), "color": colour, "thickness": thickness}


def spot(at, fill="#ffffff", size=0.8, *, rim="#555555", text="", rounded=True, **more):
    look = {"width": size, "height": size, "rounded": rounded, "backgroundColor": fill, "borderColor": rim}
    return "overlays", {"center": points(at)[0], "text": text, **look, **more}


def dot(at, fill="#ffffff"):
    return spot(at, fill, 0.25, rim="#000000")


def text(at, words, size=24):
    return "overlays", {"center": points(at)[0], "text": words, "fontSize": size, "width": 0, "height": 0}


def tint(at, colour):
    return "underlays", spot(at, colour, 1, rim=colour, rounded=False)[1]


def shaft(cells):
    return "arrows", {"wayPoints": points(cells), "color": "#a1a1a1", "thickness": 3, "headLength": 0.3}


def cage(cells, label=""):
    return "cages", {"cells": [[int(y), int(x)] for y, x in points(cells)], "value": label}


def thermo(cells, colour=GREY):
    return [line(cells, colour, 20), spot(cells, colour, rim=colour)]


def sketch(prose, marks=(), size=9, **about):
    high, wide = {4: (2, 2), 6: (2, 3), 9: (3, 3)}.get(size, (0, 0))
    corners = [(r, c) for r in range(0, size, high) for c in range(0, size, wide)] if high else []
    data = {
        "cells": [[{} for _ in range(size)] for _ in range(size)],
        "regions": [[[r + i, c + j] for i in range(high) for j in range(wide)] for r, c in corners],
        "metadata": {"rules": prose, **about},
    }
    for key, mark in marks:
        data.setdefault(key, []).append(mark)
    return data


def read(prose, marks=(), size=9, **about):
    return skerry.load(json.dumps(sketch(prose, marks, size, **about)))


def assert_reads(prose, marks, *rules):
    puzzle = read(SUDOKU + prose, marks)
    assert puzzle.reading.to_json() == {"complete": True, "unread": [], "unexplained": []}
    found = {rule for rule in puzzle.board.rules if rule.name != "drawing"}
    assert found == set(make(9, "sudoku", *rules).board.rules)
