"""Random clues on each kind of board, and Skerry's view of a filling."""

import random
from collections import Counter
from functools import lru_cache, partial
from typing import NamedTuple

from rulebook import plain_rules as plain

from skerry.geometry import Cell, Grid
from skerry.logic import State
from skerry.model import Puzzle
from skerry.model.catalogue import catalogue, read_rule
from skerry.model.digits import VOID
from skerry.rulebook.clues import ReadsVoids


class Host(NamedTuple):
    size: int
    digits: range
    rules: list
    layouts: list
    voids: str | None = None


def _hosts():
    six = {(r, c): ((r + 1) // 2, (c + 2) // 3) for r, c in plain.grid(6)}
    yield "sudoku", Host(6, range(1, 7), ["sudoku"], [six])
    yield "from 0", Host(6, range(6), ["sudoku"], [six])
    yield "shaded", Host(6, range(1, 7), ["sudoku", "shading"], [six])
    boxes, placed = [{"deconstruction": {"box": "2x3", "count": 4}}, "shading"], plain.layouts(6, 2, 3, 4)
    yield "voids", Host(6, range(1, 7), boxes, placed)
    for reading in ("zero", "skip", "forbid"):
        yield reading, Host(6, range(1, 7), boxes, placed, reading)
        if reading != "forbid":
            yield f"{reading} from 0", Host(6, range(6), boxes, placed, reading)


HOSTS = dict(_hosts())


def walk(rng, allowed, start, length, *, diagonal=True):
    """A path that seldom comes back to a cell. It is shorter if there is no room."""
    cells = [start]
    while len(cells) < length:
        r, c = cells[-1]
        near = [(y, x) for y, x in allowed if 0 < (y - r) ** 2 + (x - c) ** 2 <= 1 + diagonal]
        fresh = [cell for cell in near if cell not in cells]
        if not near:
            break
        cells.append(rng.choice(fresh if fresh and rng.random() < 0.85 else near))
    return cells


def some_place(rng, host):
    return f"{rng.choice(('left', 'right', 'top', 'bottom'))} {rng.randint(1, host.size)}"


def some_clue(rng, name, host):
    clue = {"voids": host.voids} if host.voids and name in plain.TAKE_VOIDS else {}
    if name in plain.OUTSIDE:
        at = some_place(rng, host)
        return clue | {"at": at, plain.OUTSIDE[name]: rng.randint(0, 3 if name == "skyscraper" else 8)}
    r, c = rng.choice(plain.grid(host.size - 1))
    block = [(r, c), (r, c + 1), (r + 1, c + 1), (r + 1, c)]
    if name == "quad":
        return clue | {"cells": block, "digits": rng.choices(host.digits, k=rng.randint(1, 3))}
    if name in plain.PAIRS:
        return clue | {"cells": rng.sample((block[0], rng.choice(block[1::2])), 2)}
    cells = walk(rng, plain.grid(host.size), (r, c), rng.randint(1, 5), diagonal=name in plain.LINES)
    if name in plain.LINES and rng.random() < 0.15:
        cells = [*block, block[0]]
    clue["cells"] = cells if name in plain.LINES else list(dict.fromkeys(cells))
    if name == "little-killer" or (name == "cage" and rng.random() < 0.8):
        clue["sum"] = rng.randint(0, 3 * len(clue["cells"]) + 1)
    if name == "cage":
        clue["repeats"] = rng.random() < 0.3
    if name == "whisper":
        clue["gap"] = rng.randint(1, 3)
    return clue


def build(host, *clues):
    """A puzzle from pairs of a name and its arguments."""
    grid, items = Grid(host.size, host.size), list(host.rules)
    for name, clue in clues:
        cells = {"cells": " ".join(f"r{r}c{c}" for r, c in clue["cells"])} if "cells" in clue else {}
        items.append({name: clue | cells})
    return Puzzle(grid, host.digits, tuple(read_rule(item, grid) for item in items))


def some_filling(rng, host):
    return plain.fill(rng, host.size, host.digits, rng.choice(host.layouts))


def fillings(rng, host, wanted, each=3):
    """Some fillings that pass a test, if a short hunt finds any, and some that do not."""
    found = {True: [], False: []}
    for tries in range(60):
        if len(found[True]) >= each and (len(found[False]) >= each or tries > 10):
            break
        filling = some_filling(rng, host)
        found[bool(wanted(filling))].append(filling)
    return found[True][:each] + found[False][:each]


def accepts(puzzle, name, filling):
    """Whether the constraints of one rule evaluate as true."""
    board = puzzle.board
    value = {
        "digits": lambda cell: filling.digit.get(cell, VOID),
        "shading": lambda cell: int(cell in filling.shaded),
        "boxes": lambda cell: int(filling.box.get(cell) == cell),
    }
    state = State({var: (value[n](c),) for n, layer in board.unknowns.items() for c, var in layer.items()})
    truths = {state.truth(constraint.holds) for constraint in _stated(board, name)}
    assert None not in truths
    return False not in truths


@lru_cache(maxsize=1)
def _stated(board, name):
    return [constraint for rule in board.rules if rule.name == name for constraint in rule.constraints(board)]


def assert_means(name, make_clue, holds):
    """A clue accepts just the fillings that a plain statement of it does, on each kind of board.

    `make_clue(rng, host)` gives random arguments, with cells as (row, column). `holds(clue, filling)` is the
    statement; the clue has `voids` wherever the host asks for a reading.
    """
    rng, kind = random.Random(name), catalogue()[name]
    for label, host in HOSTS.items():
        if not kind.needs <= build(host).board.features:
            continue
        voids = {"voids": host.voids} if host.voids and issubclass(kind, ReadsVoids) else {}
        outcomes = Counter()
        for _ in range(12):
            clue = make_clue(rng, host) | voids
            puzzle = build(host, (name, clue))
            for filling in fillings(rng, host, partial(holds, clue)):
                expected = bool(holds(clue, filling))
                assert accepts(puzzle, name, filling) == expected, (label, clue, filling)
                outcomes[expected] += 1
        assert min(outcomes[True], outcomes[False]) >= 3, f"too few fillings pass or fail on '{label}'"


def as_cells(cells):
    return {Cell(*cell) for cell in cells}
