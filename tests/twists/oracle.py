"""What a twist means, found by running its text as real Python on every tiny grid. No Skerry code helps."""

import ast
import itertools
import math
from collections import Counter
from functools import cache
from typing import NamedTuple

STEPS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}
SLANTS = {"up-left": (-1, -1), "up-right": (-1, 1), "down-right": (1, 1), "down-left": (1, -1)}
STOPS = (LookupError, ZeroDivisionError, ValueError, UnboundLocalError, NameError, AssertionError)


class Spot(NamedTuple):
    row: int
    column: int

    def __str__(self):
        return f"r{self.row}c{self.column}"


class Filling(NamedTuple):
    digits: dict
    """`None` is a void."""
    dark: frozenset
    boxes: list


class World(NamedTuple):
    height: int
    width: int
    top: int
    """The highest digit."""
    givens: dict
    shades: dict
    voids: bool = False
    """Each row holds one box of 1x2. Otherwise the grid is a latin rectangle whose rows are regions."""

    @property
    def rows(self):
        return [[Spot(r + 1, c + 1) for c in range(self.width)] for r in range(self.height)]

    @property
    def cells(self):
        return [cell for row in self.rows for cell in row]

    def puzzle(self, twist):
        regions = "\n".join(letter * self.width for letter in "abc"[: self.height])
        boxes = {"deconstruction": {"box": "1x2", "count": self.height}}
        rules = [boxes] if self.voids else ["latin", {"regions": {"map": regions}}]
        rules += ["shading", *({shade: cell} for cell, shade in self.shades.items()), {"twist": twist}]
        size = f"{self.height}x{self.width}"
        return {"size": size, "digits": f"1-{self.top}", "givens": self.givens, "rules": rules}

    def fillings(self):
        lines = list(itertools.permutations(range(1, self.top + 1), 2 if self.voids else self.width))
        if self.voids:
            spare = self.width - 2
            lines = [(None,) * n + two + (None,) * (spare - n) for n in range(spare + 1) for two in lines]
        shades = [[self.shades[str(c)]] if str(c) in self.shades else ["shaded", ""] for c in self.cells]
        for rows in itertools.product(lines, repeat=self.height):
            digits = dict(zip(self.cells, itertools.chain(*rows), strict=True))
            held = [(cell.column, digit) for cell, digit in digits.items() if digit]
            if len(set(held)) == len(held) and all(
                self.givens.get(str(c), d) == d for c, d in digits.items()
            ):
                boxes = [{cell for cell in row if digits[cell]} for row in self.rows]
                for choice in itertools.product(*shades):
                    dark = (c for c, shade in zip(self.cells, choice, strict=True) if shade == "shaded")
                    yield Filling(digits, frozenset(dark), boxes)


def groups(cells, joined=lambda a, b: True, diagonal=False):
    cells = set(cells)
    if None in cells:
        raise ValueError

    def touch(a, b):
        down, across = abs(a.row - b.row), abs(a.column - b.column)
        return max(down, across) == 1 if diagonal else down + across == 1 and joined(a, b)

    found = [{cell} for cell in cells]
    for a, b in itertools.combinations(sorted(cells), 2):
        if touch(a, b):
            meeting = [part for part in found if a in part or b in part]
            found = [part for part in found if part not in meeting] + [set().union(*meeting)]
    return sorted(found, key=min)


def segments(cells, by):
    keys = [by(cell) for cell in cells]
    runs = itertools.groupby(zip(keys, cells, strict=True), key=lambda pair: pair[0])
    return [[cell for _, cell in run] for key, run in runs if key is not None and key != set()]


def until(cells, blocks):
    blocked = [bool(blocks(cell)) for cell in cells]
    return cells[: [*blocked, True].index(True)]


def eager(function):
    return lambda *given, **named: list(function(*given, **named))


def vocabulary(world, filling):
    cells, digits, dark = world.cells, filling.digits, filling.dark
    light = [cell for cell in cells if cell not in dark]

    def cell_at(row, column):
        return Spot(row, column) if Spot(row, column) in digits else None

    def step(cell, way, far=1):
        down, across = (STEPS | SLANTS)[way]
        return cell_at(cell.row + far * down, cell.column + far * across)

    def group(cell, within=None, **how):
        kinds = groups(dark, **how) + groups(light, **how) if within is None else groups(within, **how)
        sources = {cell} if isinstance(cell, Spot) else set(cell)
        return set().union(*(part for part in kinds if part & sources))

    def neighbours(cell):
        if isinstance(cell, Spot):
            return [near for way in STEPS if (near := step(cell, way))]
        return {near for each in cell for near in neighbours(each)} - set(cell)

    def box(cell):
        return next((set(each) for each in filling.boxes if cell in each), set())

    def shaded(cell):
        return {each: each in dark for each in cells}[cell]

    return {
        "grid": cells,
        "rows": world.rows,
        "columns": [list(column) for column in zip(*world.rows, strict=True)],
        "digits": list(range(1, world.top + 1)),
        "digit": lambda cell: digits[cell] or 0,
        "void": lambda cell: digits[cell] is None,
        "in_box": lambda cell: digits[cell] is not None,
        "shaded": shaded,
        "unshaded": lambda cell: not shaded(cell),
        "cell_at": cell_at,
        "step": step,
        "row": lambda cell: world.rows[cell.row - 1],
        "column": lambda cell: [each for each in cells if each.column == cell.column],
        "ray": lambda cell, way: [near for far in range(1, 5) if (near := step(cell, way, far))],
        "neighbours": neighbours,
        "island": lambda cell: group(cell, light),
        "islands": lambda: groups(light),
        "group": group,
        "groups": groups,
        "connected": lambda cells, **how: len(groups(cells, **how)) < 2,
        "box": box,
        "boxes": lambda: [set(each) for each in filling.boxes],
        "same_box": lambda a, b: b in box(a),
        "until": until,
        "segments": segments,
        "distinct": lambda values: all(a != b for a, b in itertools.combinations(values, 2)),
        "same": lambda values: all(a == b for a, b in itertools.combinations(values, 2)),
        "product": math.prod,
        "Counter": Counter,
        "next": lambda values, *default: [*values, *default][0],
        "successive": eager(itertools.pairwise),
        "combinations": eager(itertools.combinations),
        "permutations": eager(itertools.permutations),
        **{each.__name__: eager(each) for each in (map, filter, zip, enumerate, reversed, range)},
    }


class _Eager(ast.NodeTransformer):
    def visit_GeneratorExp(self, node):
        self.generic_visit(node)
        return ast.copy_location(ast.ListComp(node.elt, node.generators), node)


@cache
def _compiled(code):
    return compile(_Eager().visit(ast.parse(code)), "twist", "exec")


def _passes(code, names):
    """Each run may call `unknown(0, 1)` once, and passes if either value does."""
    for fresh in (0, 1) if "unknown(" in code else (0,):
        try:
            own = {"cells": list(names["cells"]), "unknown": lambda low, high, fresh=fresh: fresh}
            exec(_compiled(code), names | own)
        except STOPS:
            continue
        return True
    return False


def holds(twist, world, filling):
    words, named = vocabulary(world, filling), {str(cell): cell for cell in world.cells}
    lines = [[named[name] for name in clue.split()] for clue in twist["clues"]]
    for shared in range(3) if "unknowns" in twist else (0,):
        runs = [{"cells": list(line), "cell": line[0], "u": shared} for line in lines]
        if all(_passes(twist["each"], words | run) for run in runs):
            return True
    return False
