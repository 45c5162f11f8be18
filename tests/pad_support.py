"""SudokuPad puzzles for tests: read and written without a command, and redrawn as other editors draw."""

import json
import math
from itertools import pairwise
from urllib.parse import unquote

from skerry.formats import read_puzzle, sudokupad
from skerry.formats.links import lz
from skerry.formats.links.zipped import unzip
from skerry.rulebook.outside.clue import OutsideClue


def content_of(link):
    return unzip(lz.unpack(unquote(link.partition("/scl")[2])))


def exported(puzzle):
    return content_of(sudokupad.write(puzzle, puzzle.solution))


def opened(data, ruleset=None):
    return read_puzzle(json.dumps(data), ruleset=ruleset)


def ruleset_of(puzzle):
    return "deconstructed-fog" if puzzle.board.has_voids else "nurikabe-sweeper"


def assert_same(read, puzzle):
    assert (read.grid, read.digits, read.fog) == (puzzle.grid, puzzle.digits, puzzle.fog)
    assert set(read.board.rules) == set(puzzle.board.rules)
    assert read.solution["digits"] == puzzle.solution["digits"]


STYLES = {
    "maker": {"thermo": ("#aaaf", 19, 0.8), "arrow": ("#aaaaaa", 3, 0.82), "straight": True},
    "legacy": {
        "thermo": ("#CFCFCF", 10, 0.65),
        "arrow": ("#000000", 2, 0.7),
        "layer": "overlays",
        "back": True,
    },
    "penpa": {
        "thermo": ("#CFCFCF", 22, 0.76),
        "arrow": ("#a1a1a1", 5, 0.75),
        "pad": (1, 1, 1, 1),
        "base": True,
    },
    "corner": {
        "thermo": ("#f067f0", 8, 0.5),
        "arrow": ("#34BBE6", 6, 0.98),
        "pad": (2, 2, 0, 0),
        "blank": "?",
    },
    "by hand": {"thermo": ("red", 14, 0.9), "arrow": ("teal", 4, 0.6), "pad": (1, 1, 1, 1), "hand": True},
    "zeros": {"thermo": ("#0004", 16, 0.7), "arrow": ("#555", 3, 0.8), "pad": (1, 2, 2, 1), "blank": "0"},
}


def redrawn(puzzle, style):
    """A founding puzzle drawn anew from its rules, with nothing taken from our writer."""
    above, left, below, right = style.get("pad", (0, 0, 0, 0))
    height, width = puzzle.grid.height + above + below, puzzle.grid.width + left + right
    blank, layer = style.get("blank", "."), style.get("layer", "underlays")

    def index(cell):
        return [cell.row - 1 + above, cell.column - 1 + left]

    def middle(cell):
        return [each + 0.5 for each in index(cell)]

    solution = [[blank] * width for _ in range(height)]
    for cell, digit in puzzle.solution["digits"].items():
        solution[index(cell)[0]][index(cell)[1]] = str(digit) if digit > 0 else blank
    data = {key: [] for key in ("lines", "arrows", "underlays", "overlays")}
    data["cells"] = [[{} for _ in range(width)] for _ in range(height)]
    data["cages"] = [{"value": "solution: " + "".join(map("".join, solution))}, {"value": "rules: Read me."}]
    if puzzle.fog:
        outside = [puzzle.grid.beside(clue.at) for clue in puzzle.board.find(OutsideClue)]
        data["foglight"] = [index(cell) for cell in (*puzzle.fog.lit, *outside * bool(above))]
    if not (puzzle.board.has_voids or style.get("hand")):
        data["regions"] = [[index(cell) for cell in box.cells] for box in puzzle.board.boxes]
    for cell, digit in puzzle.givens.items():
        data["cells"][index(cell)[0]][index(cell)[1]] = {"value": digit}

    for rule in puzzle.board.rules:
        if isinstance(rule, OutsideClue):
            _number(data, middle(puzzle.grid.beside(rule.at)), rule.figure, style)
        elif rule.name in ("edge-sweeper", "thermo", "arrow"):
            colour, thickness, size = style["thermo" if rule.name == "thermo" else "arrow"]
            points = [middle(cell) for cell in rule.cells]
            fill = colour if rule.name == "thermo" else "#FFFFFF"
            ring = {"width": size, "height": size, "rounded": True, "backgroundColor": fill}
            data[layer].append({"center": points[0], "borderColor": colour, **ring})
            _line(data, rule.name, points, {"color": colour, "thickness": thickness}, size, style)
    return data


def _number(data, at, figure, style):
    if style.get("hand") and figure < 10:
        data["cells"][int(at[0])][int(at[1])] = {"value": figure}
    elif style.get("base"):
        text = {"dominant-baseline": "alphabetic", "fontSize": 40.8, "width": 0, "height": 0}
        data["overlays"].append({"center": [at[0] + 0.26, at[1]], "text": figure, **text})
    else:
        patch = {"width": 0.25, "height": 0.25, "backgroundColor": "#FFFFFF", "borderColor": "#FFFFFF"}
        data["overlays"].append({"center": at, "text": f" {figure}", "fontSize": 28, **patch})


def _line(data, name, points, look, size, style):
    if name == "edge-sweeper":
        return
    if style.get("straight"):
        bends = (
            b for a, b, c in zip(points, points[1:], points[2:], strict=False) if _step(a, b) != _step(b, c)
        )
        points = [points[0], *bends, points[-1]]
    if name == "arrow" and not style.get("hand"):
        start = [a + size / 2 * d for a, d in zip(points[0], _step(*points[:2]), strict=True)]
        data["arrows"].append({"wayPoints": [start, *points[1:]], "headLength": 0.3, **look})
        return
    pieces = [list(pair) for pair in pairwise(points)] if style.get("hand") else [points]
    data["lines"] += [{"wayPoints": piece[:: -1 if style.get("back") else 1], **look} for piece in pieces]
    if name == "arrow":
        (y, x), (dy, dx) = points[-1], _step(*points[-2:])
        barbs = [[y - 0.2 * (dy + side * dx), x - 0.2 * (dx - side * dy)] for side in (1, -1)]
        data["lines"].append({"wayPoints": [barbs[0], [y, x], barbs[1]], **look})


def _step(start, end):
    return [round((b - a) / math.dist(start, end), 6) for a, b in zip(start, end, strict=True)]
