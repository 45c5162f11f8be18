"""Making two puzzles that look alike under fog, without asking Skerry what is visible."""

from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from support import SMALL_BOXES, SWEEPER, make

from skerry.analysis.searching import search_on
from skerry.engine.budget import Budget
from skerry.geometry import Cell, named
from skerry.logic import equal
from skerry.model import Fact, Puzzle
from skerry.model.digits import VOID
from skerry.model.picture import picture

LINES = ("thermo", "arrow", "whisper", "renban")
ANYWHERE = ("given", "odd", "white-dot", "cage", "rising")
PATH = {"path": {"from": "r1c1", "length": "3-5", "as": "slow-thermo"}}
HOSTS = {
    "sudoku": (4, ["sudoku"], (*LINES, *ANYWHERE)),
    "shading": (4, SWEEPER, ("edge-sweeper", "shaded", "thermo", "renban", *ANYWHERE)),
    "deconstruction": (5, [SMALL_BOXES, "void-x-sums"], ("thermo", "arrow", "thermo", "arrow", "given")),
    "doublers": (4, ["sudoku", "doublers"], (*LINES, *ANYWHERE)),
    "loop": (4, ["sudoku", "loop"], ("wall", "wall", "wall", "thermo", *ANYWHERE)),
    "path": (4, ["sudoku", PATH], ("wall", "door", "door", "on-path", "off-path", "path-end", "given")),
    "regions": (
        4,
        ["sudoku", {"fillomino": {"max": 4}}, {"region-clues": "at-most-one"}],
        ("region-size", "region-size", "border", "no-border", "galaxy", "given"),
    ),
    "islands": (
        4,
        ["sudoku", "nurikabe", {"island-clues": "at-most-one"}],
        ("island-size", "shaded", "given"),
    ),
    "stars": (4, ["sudoku", {"stars": {"count": 1, "touch": True}}], ("star", "star", *ANYWHERE)),
    "false clues": (4, ["sudoku"], ("not odd", "not white-dot", "not white-dot", *ANYWHERE)),
}
PAIRS = ("white-dot", "wall", "border", "no-border", "not white-dot")
RISING = {"name": "rising", "each": "assert digit(cells[0]) < digit(cells[1])", "draw": "line"}


class Clue(NamedTuple):
    kind: str
    cells: tuple[Cell, ...]
    figure: int | None = None


class Twins(NamedTuple):
    first: Puzzle
    second: Puzzle
    entered: list[Fact]
    """Correct in both."""
    clear: frozenset[Cell]


def build(host, clues, lit=()):
    size, rules, _ = HOSTS[host]
    rules, givens = list(rules), {str(c.cells[0]): c.figure for c in clues if c.kind == "given"}
    for kind, cells, figure in clues:
        if kind == "cage":
            rules.append({kind: {"cells": named(cells)} | ({"sum": figure} if figure else {})})
        elif kind.startswith("not "):
            rules.append({"not": {kind.removeprefix("not "): named(cells)}})
        elif kind not in ("given", "rising"):
            rules.append({kind: {"cells": named(cells)} | ({"gap": 2} if kind == "whisper" else {})})
    rules.append({"twist": RISING | {"clues": [named(c.cells) for c in clues if c.kind == "rising"]}})
    return make(size, *rules, givens=givens, fog={"lit": named(lit)} if lit else {})


def solved(rng, puzzle, facts=()):
    """The puzzle with one of its solutions stored, or None."""
    board = puzzle.board
    with search_on(board, Budget()) as search:
        wishes = [equal(var, rng.choice(var.values)) for var in board.deciding]
        kept = list(map(board.claim, facts))
        search.prefer(wishes)
        # Beside doublers the solver overrules mere preferences, and would always find the same solution.
        for wish in wishes if board.changes_values else ():
            kept += [wish] * (search.find([*kept, wish]) is not None)
        state = search.find(kept)
    return state and replace(puzzle, solution=board.answer(state))


def walk(rng, start, length, steps, allowed):
    cells = [start]
    while len(cells) < length and (near := [c for c in steps(cells[-1]) if c in allowed and c not in cells]):
        cells.append(rng.choice(near))
    return tuple(cells)


def some_clue(rng, host, solution, allowed):
    kind, grid, digit = rng.choice(HOSTS[host][2]), solution.grid, solution["digits"]
    length = rng.randint(2, 4) if kind in (*LINES, "cage") else 2 if kind in (*PAIRS, "rising", "door") else 1
    steps = grid.touching if kind in LINES else grid.neighbours
    cells = walk(rng, rng.choice(sorted(allowed)), length, steps, allowed)
    doubled = [cell for cell in cells if kind == "cage" and solution["doublers"].get(cell)]
    figure = sum(digit[cell] for cell in (*cells, *doubled)) if kind in ("given", "cage") else None
    return None if len(cells) < length or figure == VOID else Clue(kind, cells, figure)


def with_more(rng, host, clues, solution, allowed, count):
    """These clues, and others within the allowed cells that the solution's digits and shades fit."""
    facts, clues = [f for f in solution.facts() if f.layer != "numbers"], list(clues)
    wanted = len(clues) + count
    for _ in range(4 * count):
        if len(clues) < wanted and (clue := some_clue(rng, host, solution, allowed)):
            board = build(host, [clue]).board
            state = board.state(board.completed(solution))
            fits = all(state.truth(c.holds) is not False for c in board.constraints)
            if fits and (host != "deconstruction" or solved(rng, build(host, [*clues, clue]), facts)):
                clues.append(clue)
    return clues


def runs(cells, clear):
    for seen, group in groupby(range(len(cells)), lambda place: cells[place] in clear):
        if seen:
            places = list(group)
            yield cells[max(places[0] - 1, 0) : places[-1] + 2]


def disguised(rng, clue, clear, grid):
    """Clues that show as this one does: split into runs, turned round, cut short or led on under the fog."""
    kind, cells, figure = clue
    fog = set(grid.cells) - clear
    if kind in LINES:
        for run in runs(cells, clear):
            before, after = (
                walk(rng, end, 1 if end in clear else rng.randint(1, 2), grid.touching, fog - set(run))[1:]
                for end in (run[0], run[-1])
            )
            directed = kind in ("thermo", "arrow") and not clear.isdisjoint((run[0], run[-1]))
            yield Clue(kind, (*before[::-1], *run, *after)[:: 1 if directed else rng.choice((1, -1))])
    elif kind == "cage" and not clear.isdisjoint(cells):
        yield Clue(kind, cells[::-1], figure if min(cells) in clear else None)
    elif kind in PAIRS and not clear.isdisjoint(cells):
        yield Clue(kind, cells[::-1])
    elif clear.issuperset(cells) or (kind in ("rising", "door") and not clear.isdisjoint(cells)):
        yield clue


def twins(rng, host):
    while True:
        solution = solved(rng, build(host, [])).solution
        grid, digit = solution.grid, solution["digits"]
        clues = with_more(rng, host, [], solution, set(grid.cells), 6)
        lit = rng.sample(grid.cells, rng.randint(3, 8))
        given = {clue.cells[0] for clue in clues if clue.kind == "given"}
        typed = rng.sample([c for c in grid.cells if digit[c] != VOID and c not in given], rng.randint(0, 1))
        entered = [Fact(cell, "digits", digit[cell]) for cell in typed]
        clear = frozenset([*lit, *typed, *(near for cell in typed for near in grid.touching(cell))])
        if not (fog := set(grid.cells) - clear):
            continue
        parts = [part for clue in clues for part in disguised(rng, clue, clear, grid)]
        if other := solved(rng, build(host, parts), entered):
            parts = with_more(rng, host, parts, other.solution, fog, 2)
            rng.shuffle(parts)
            first, second = (solved(rng, build(host, each, lit), entered) for each in (clues, parts))
            if first and second and picture(first, fog=False) != picture(second, fog=False):
                return Twins(first, second, entered, clear)
