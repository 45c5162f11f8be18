"""Divisions of a small grid and their shapes, in plain Python. A cell is a pair of numbers from 1."""

from functools import cache
from itertools import product

from support import make

from skerry.analysis.searching import search_on, solutions
from skerry.engine.budget import Budget

DIGITS = {3: "123231312", 4: "1234341221434321"}


def cells_of(size):
    return list(product(range(1, size + 1), repeat=2))


def digit(size, cell):
    return int(DIGITS[size][(cell[0] - 1) * size + cell[1] - 1])


def beside(cells):
    return {(r + dr, c + dc) for r, c in cells for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0))} - set(cells)


@cache
def divisions(cells, most=99):
    """Each way to divide a frozenset of cells into connected regions of at most so many."""
    if not cells:
        return [frozenset()]
    found, regions = [], {frozenset([min(cells)])}
    while regions:
        found += [rest | {region} for region in regions for rest in divisions(cells - region, most)]
        regions = {r | {near} for r in regions if len(r) < most for near in beside(r) & cells}
    return found


def region_of(division, cell):
    return next((region for region in division if cell in region), frozenset())


def pushed(cells):
    top, left = min(r for r, _ in cells), min(c for _, c in cells)
    return frozenset((r - top, c - left) for r, c in cells)


def fits(first, second, turn=True, mirror=True):
    for _ in range(4 if turn else 1):
        if pushed(first) in (pushed(second), pushed({(r, -c) for r, c in second} if mirror else second)):
            return True
        second = {(c, -r) for r, c in second}
    return False


def picture(text):
    return {(r, c) for r, row in enumerate(text.split("/")) for c, sign in enumerate(row) if sign == "X"}


def centre(region):
    """Twice its coordinates, if the region is symmetric about it and holds all the cells that it touches."""
    y, x = (min(line) + max(line) for line in zip(*region, strict=True))
    touched = set(product({y // 2, (y + 1) // 2}, {x // 2, (x + 1) // 2}))
    return (y, x) if {(y - r, x - c) for r, c in region} == region >= touched else None


def filled(size, *rules, **keys):
    return make(size, "latin", *rules, givens=DIGITS[size], **keys)


def answers(puzzle):
    with search_on(puzzle.board, Budget()) as search:
        return [puzzle.board.answer(state) for state in solutions(search, puzzle.board)]


def divided(puzzle):
    """The division of each solution, from the map that it is written as."""
    found = []
    for answer in answers(puzzle):
        labels = dict(zip(cells_of(puzzle.grid.height), answer.to_json()["regions"].split(), strict=True))
        regions = ({cell for cell in labels if labels[cell] == label} for label in {*labels.values()} - {"."})
        found.append(frozenset(map(frozenset, regions)))
    assert len(set(found)) == len(found)
    return set(found)
