"""Founding puzzles as f-puzzles and SudokuMaker would hold them, read under their ruleset."""

import math

import pytest
from pad_support import assert_same, ruleset_of
from support import puzzle_file

import skerry
from skerry.formats import read_puzzle
from skerry.geometry import Grid
from skerry.rulebook.outside.clue import OutsideClue

NAMES = ["sweeper-6-a", "sweeper-9-a", "deconstructed-5-a", "deconstructed-11-a"]


def clues(puzzle, name):
    return [rule.cells for rule in puzzle.board.rules if rule.name == name]


def numbers(puzzle):
    return [(puzzle.grid.beside(clue.at), str(clue.figure)) for clue in puzzle.board.find(OutsideClue)]


def lit(puzzle, pad):
    return [*puzzle.fog.lit, *(cell for cell, _ in numbers(puzzle) if pad)]


def padded(puzzle, pad):
    """Each cell of the larger grid, by its place in the puzzle, with its box."""
    boxes = (
        {}
        if puzzle.board.has_voids
        else {c: i for i, box in enumerate(puzzle.board.boxes) for c in box.cells}
    )
    side = puzzle.grid.height + 2 * pad
    cells = [cell.moved((-pad, -pad)) for cell in Grid(side, side).cells]
    return side, {cell: boxes.get(cell) for cell in cells}


def as_fpuzzles(puzzle, pad, native):
    def names(cells):
        return [f"R{cell.row + pad}C{cell.column + pad}" for cell in cells]

    side, cells = padded(puzzle, pad)
    grid = [
        {"region": box, "value": puzzle.givens.get(c), "given": c in puzzle.givens}
        for c, box in cells.items()
    ]
    data = {
        "size": side,
        "grid": [grid[i : i + side] for i in range(0, side * side, side)],
        "ruleset": "Prose.",
    }
    data["solution"] = [max(puzzle.solution["digits"].get(cell, 0), 0) for cell in cells]
    if puzzle.fog:
        data |= {"foglight": names(lit(puzzle, pad)), "negative": ["foglight"]}
    thermos, arrows, circles = (clues(puzzle, name) for name in ("thermo", "arrow", "edge-sweeper"))
    if native and not pad:
        data["sandwichsum"] = [{"cell": names([cell])[0], "value": text} for cell, text in numbers(puzzle)]
    else:
        data["text"] = [
            {"cells": names([cell]), "value": text, "size": 0.8} for cell, text in numbers(puzzle)
        ]
    if native:
        data["thermometer"] = [{"lines": [names(line)]} for line in thermos]
        data["arrow"] = [{"cells": names(line[:1]), "lines": [names(line)]} for line in arrows]
        data["arrow"] += [{"cells": names(cell), "lines": []} for cell in circles]
        return data
    look = {"outlineC": "#B0B0B0", "width": 0.7, "height": 0.7}
    data["circle"] = [{"cells": names(line[:1]), "baseC": "#B0B0B0", **look} for line in thermos]
    data["circle"] += [{"cells": names(line[:1]), "baseC": "#FFFFFF", **look} for line in arrows + circles]
    data["line"] = [
        {"lines": [names(line)], **look, "width": 0.4 if line in thermos else 0.1}
        for line in thermos + arrows
    ]
    data["text"] += [{"cells": names(line[-1:]), "value": ">", "angle": angle(line)} for line in arrows]
    return data


def angle(line):
    return math.degrees(math.atan2(line[-1].row - line[-2].row, line[-1].column - line[-2].column))


def as_sudokumaker(puzzle, pad, native):
    def ids(line):
        return [list(cells).index(cell) for cell in line]

    def at(cell):
        return {"x": cell.column + pad - 0.5, "y": cell.row + pad - 0.5}

    side, cells = padded(puzzle, pad)
    thermos, arrows, circles = (clues(puzzle, name) for name in ("thermo", "arrow", "edge-sweeper"))
    ring = {
        "type": "ellipse",
        "rx": 0.4,
        "ry": 0.4,
        "fill": "#ffffff00",
        "stroke": "#000000",
        "strokeWidth": 0.02,
    }
    symbols = [(cell, {"type": "text", "text": text, "size": 0.5}) for cell, text in numbers(puzzle)]
    symbols += [(cell, ring) for [cell] in circles]
    parts = [
        {"type": 1, "regions": [-1 if box is None else box for box in cells.values()]},
        {"type": 2003, "areas": [{"x": pad, "y": pad, "width": side - 2 * pad, "height": side - 2 * pad}]},
        {"type": 2002, "symbols": [{"position": at(cell), "params": look} for cell, look in symbols]},
        {"type": 300, "thermometers": list(map(ids, thermos)), "solverIgnored": not native},
        {
            "type": 408,
            "bulbsWithArrows": [{"bulbCells": ids(line[:1]), "arrows": [ids(line)]} for line in arrows],
            "solverIgnored": not native,
        },
    ]
    if puzzle.fog:
        parts.append({"type": 4000, "cells": ids(lit(puzzle, pad))})
    digits = puzzle.solution["digits"]
    entries = [
        {"value": digits[c], "given": c in puzzle.givens} if digits.get(c, 0) > 0 else {} for c in cells
    ]
    spec = {"type": "custom", "width": side, "height": side, "maxDigit": puzzle.digits[-1], "cells": entries}
    spec |= {"constraints": parts, "export": {"sudokuPad": {"useIncompleteGridAsSolution": True}}}
    return {"formatVersion": "1.5.0", "puzzle": spec}


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("editor", [as_fpuzzles, as_sudokumaker])
@pytest.mark.parametrize("pad", [0, 1])
@pytest.mark.parametrize("native", [False, True])
def test_it_is_the_same_puzzle(name, editor, pad, native):
    puzzle = skerry.load(puzzle_file(name))
    read = read_puzzle(editor(puzzle, pad, native), ruleset=ruleset_of(puzzle))
    assert_same(read, puzzle)
    assert read.warnings == ()
