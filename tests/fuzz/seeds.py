"""Sound inputs of each format, from which the damaged ones are made."""

import json
import os
import random
from contextlib import suppress
from functools import cache
from pathlib import Path

import yaml
from links_support import SOLUTION, fpuzzle, maker
from pad_support import STYLES, exported, redrawn
from samples import sample_puzzles

import skerry
from skerry.formats import fpuzzles, iss, write_puzzle
from skerry.formats.links import addresses, payloads
from skerry.model.catalogue import catalogue

GRID = "1..4\n.4..\n..4.\n4..1\n"
LAYOUT = "AAAB\nCABB\nCCDB\nCDDD\n"
PLAIN = [GRID, GRID.replace("", " "), LAYOUT, f"{GRID}\n{LAYOUT}", "1234" * 15 + "1...", "A<<" * 27]
PLAIN += ["3x3:d:k:" + "".join(f"{15 * 256 + cell // 3}:" for cell in range(81)), f"{GRID}\n.AntiKnight"]
MORE_FILE = """size: 4
title: &name Mine
text: *name
rules:
  - sudoku
  - cage: &cage {cells: r1c1 r1c2, sum: 3}
  - cage: {<<: *cage, cells: r3c1 r3c2}
fog: {lit: r1c1, triggers: [{when: r1c1, clear: r2c2 r2c3}]}
code: row 1, column 2
"""
MORE_ISS = [
    ".Shape~4x4.Replicate~H~R1C1.Thermo~R1C1~R2C1.End.Or.~R1C1_1.And.X~R2C2~R2C3.End.End",
    ".Shape~4x4.Var~A~spare~2x2.Sum~5~VA1~R1C1.Regex~MS4q~_~R1C1~R1C2.RegionSize~4",
]
LOOK = {"outlineC": "#000000", "baseC": "#CFCFCF", "width": 0.5, "height": 0.5, "angle": 30, "value": "7"}
MORE_FPUZZLE = fpuzzle(
    cells={(1, 1): {"value": 1, "given": True, "c": "#FFA0A0"}, (2, 2): {"givenPencilMarks": [1, 4]}},
    **{key: [{"cells": ["R1C1", "R1C2"], **LOOK}] for key in ("circle", "rectangle", "text", "cage")},
    line=[{"lines": [["R1C1", "R2C2"]], **LOOK}],
    solution=SOLUTION,
    fogofwar=["R2C2"],
    triggereffect=[
        {
            "trigger": {"type": "cellvalue", "cell": "r1c1"},
            "effect": {"type": "foglight", "cells": "r3c1-r3c3"},
        }
    ],
)
STYLE = {"color": "#aaaaaa", "thickness": 0.2}
MAKER_PARTS = [
    *({"type": kind} for kind in (10, 11, 12, 13, 14, 15, 16)),
    *({"type": kind, "cells": [0, 5]} for kind in (100, 101, 102, 103, 305, 600, 601, 4000)),
    *({"type": kind, "clues": [{"edge": 1, "value": 5}], "negative": [5]} for kind in (200, 201, 202)),
    {"type": 300, "thermometers": [[0, 5, 6]], "slow": True, "solverIgnored": True},
    *({"type": kind, "cages": [{"cells": [1, 6], "value": "12"}]} for kind in (301, 304, 2001)),
    {"type": 302, "groups": [[0, 10], [1, 11]]},
    {"type": 303, "clues": [{"corner": 6, "digits": [1, 2]}]},
    *(
        {"type": kind, "lines": [[0, 1, 2], [2, 6]], "minDifference": 2}
        for kind in (*range(400, 406), 407, 409)
    ),
    {"type": 406, "lines": [[0, 1]], "groups": [6, 24]},
    {"type": 408, "bulbsWithArrows": [{"bulbCells": [0, 1], "arrows": [[1, 2, 3]]}]},
    *({"type": kind, "clues": [{"outerCell": 3, "diagonal": 1, "value": 3}]} for kind in range(500, 505)),
    {"type": 2000, "lines": [[{"x": 0.5, "y": 0.5}, {"x": 2, "y": 1}]], "style": STYLE},
    {"type": 2002, "symbols": [[1.5, 1, 0]], "params": [{"type": "text", "text": "A", "size": 0.5}]},
    {"type": 2003, "areas": [{"x": 0, "y": 0, "width": 2, "height": 2}]},
    {"type": 4001, "patterns": [0, 3], "triggers": [{"label": "a", "cells": [0]}], "effects": []},
]


@cache
def founding():
    """Small puzzles of both founding rulesets, with their solutions."""
    return [skerry.load(name) for name in ("sweeper-6-easy", "deconstructed-5-easy", "deconstructed-5-hard")]


@cache
def _every_rule():
    rng = random.Random(1)
    return [next(sample_puzzles(name, rng)) for name in catalogue() if name != "twist"]


def _written(write):
    for puzzle in _every_rule():
        with suppress(skerry.InputError):
            yield write(puzzle)


def _unpacked(link):
    return payloads.data_in(addresses.find(link).body)


def _others(*names):
    """For a longer run: `SKERRY_FUZZ_LINKS` names a folder of JSON Lines files with real links as `input`."""
    folder = os.environ.get("SKERRY_FUZZ_LINKS")
    files = [Path(folder, f"{name}.jsonl") for name in names if folder]
    return [json.loads(line)["input"] for file in files for line in file.read_text("utf-8").splitlines()]


def _other_data(key):
    found = map(_unpacked, _others("fpuzzles", "sudokumaker", "sudokupad", "fog"))
    return [data for data in found if key in data]


@cache
def files():
    return [MORE_FILE, *map(write_puzzle, founding() * 5), *map(write_puzzle, _every_rule())]


@cache
def file_data():
    return [yaml.safe_load(text) for text in files()]


@cache
def fpuzzles_data():
    ours = map(_unpacked, _written(lambda puzzle: fpuzzles.write(puzzle, None)))
    return [*ours, *[MORE_FPUZZLE] * 10, *_other_data("grid")]


@cache
def sudokumaker_data():
    cells = [{"value": digit, "given": at < 3} for at, digit in enumerate(SOLUTION)]
    return [*(maker(part, cells=cells, minDigit=1) for part in MAKER_PARTS), *_other_data("formatVersion")]


@cache
def sudokupad_data():
    drawn = [redrawn(puzzle, style) for puzzle in founding()[:2] for style in STYLES.values()]
    return [*map(exported, [*founding(), *_every_rule()[::8]]), *drawn, *_other_data("cells")]


@cache
def iss_strings():
    return [*_written(iss.write), *MORE_ISS * 5, *(text for text in _others("iss") if len(text) < 1_500)]
