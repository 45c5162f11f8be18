"""Laying out a Nurikabe Sweeper: the islands first, then digits that suit many circles."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count, islice, repeat
from random import Random

from skerry.analysis.searching import search_on
from skerry.engine.budget import Budget
from skerry.generation.clues.sampling import Sampler
from skerry.generation.graded.layouts import Layout, singly, true_sums
from skerry.geometry import Cell, Grid, Outside, groups
from skerry.logic import State
from skerry.model import DIGITS, Board, CodeLine, Puzzle
from skerry.model.givens import Given
from skerry.rulebook.shading.edge_sweeper import EdgeSweeper
from skerry.rulebook.shading.islands import IslandSum
from skerry.rulebook.shading.layer import shaded, unshaded

Island = tuple[Cell, ...]

_GRIDS = 2
"""Circles stand in for givens, so of this many grids the one with most is taken."""
_GRIDS_KEPT_TO = 3
_TRIES_A_SUM = 4
_TELLING = 2
"""A sum within this of the least or the most decides some cell at a glance."""
_PLACES_TRIED = 12
_SIDES = ("left", "top")


def layouts(template: Puzzle, chance: Random, budget: Budget) -> Iterator[Layout]:
    """The seed chooses how the solve should open, and keeps to that for some grids.

    An extreme sum is the easiest way in, and would otherwise be every puzzle's.
    """
    bare = replace(template, code=(CodeLine("column", template.grid.height - 1),))
    board, size, most = bare.board, bare.grid.height, sum(bare.digits)
    low, high = range(1, size // 2 + 1), range(most - size // 2, most)
    mild = [range(_TELLING + 1, size + 1), range(most - size, most - _TELLING)]
    usual = [range(1)] * (size > 6) + [low, high] * (size // 3)
    lows, highs = [low, low, mild[1]] * (size // 3), [high, high, mild[0]] * (size // 3)
    sums = chance.choice((usual, lows, highs, mild * (size // 3)))
    for wanted in chain(repeat(sums, _GRIDS_KEPT_TO), repeat(usual)):
        grids = islice(_grids(board, wanted, chance, budget), _GRIDS)
        circles, state = max(grids, key=lambda grid: len(grid[0]))
        solution = board.answer(state)
        clues = true_sums(IslandSum, _SIDES, board, state)
        telling = {*range(_TELLING + 1), *range(most - _TELLING, most + 1)}.difference(*wanted)
        withheld = [clue for clue in clues if wanted is not usual and clue.sum in telling]
        clues = [clue for clue in clues if clue not in withheld]
        givens = singly(Given(*entry) for entry in solution[DIGITS].items())
        yield Layout(
            bare,
            solution,
            (singly([*circles, *clues]),),
            helps=(singly(withheld) if size > 6 else (), givens),
        )


def _grids(
    board: Board, sums: Sequence[range], chance: Random, budget: Budget
) -> Iterator[tuple[list[EdgeSweeper], State]]:
    """Solved grids with varied islands, each with its circles. Ever fewer sums stand in the way of that."""
    for tried in count():
        with search_on(board, budget) as search:
            sampler = Sampler(board, search, chance)
            _plant_sums(board, sums[tried // _TRIES_A_SUM :], sampler, chance)
            _plant_islands(board, sampler, chance)
            circles, state = list(_circles(board, sampler, chance)), sampler.state
        islands = list(groups(cell for cell in board.grid.cells if state.truth(unshaded(board, cell))))
        if _varied(islands, board.grid.height):
            yield circles, state


def _plant_sums(board: Board, wanted: Sequence[range], sampler: Sampler, chance: Random) -> None:
    """A middling sum says little until late. A few extreme ones do the work of several givens."""
    size = board.grid.height
    places = chance.sample([Outside(side, number + 1) for side in _SIDES for number in range(size)], 2 * size)
    for sums in wanted:
        for at in places:
            if sampler.impose(c.holds for c in IslandSum(at, chance.choice(sums)).constraints(board)):
                places.remove(at)
                break


def _plant_islands(board: Board, sampler: Sampler, chance: Random) -> None:
    """Only a few large ones, since the others are better shaped round the circles."""
    grid, free = board.grid, set(board.grid.cells)
    for size in chance.sample(board.digits[len(board.digits) // 2 :], grid.height // 3):
        for _ in range(_PLACES_TRIED):
            island = _grown(grid, free, size, chance)
            shore = sorted({near for cell in island for near in grid.neighbours(cell)}.difference(island))
            if len(island) == size and sampler.impose(
                [*(unshaded(board, c) for c in island), *(shaded(board, c) for c in shore)]
            ):
                free.difference_update(island, shore)
                break


def _grown(grid: Grid, free: set[Cell], size: int, chance: Random) -> list[Cell]:
    island = [chance.choice(sorted(free))] if free else []
    while len(island) < size:
        edge = sorted({near for cell in island for near in grid.neighbours(cell) if near in free} - {*island})
        if not edge:
            break
        island.append(chance.choice(edge))
    return island


def _varied(islands: list[Island], size: int) -> bool:
    sizes = Counter(map(len, islands))
    land = [cell for island in islands for cell in island]
    empty_lines = 2 * size - len({cell.row for cell in land}) - len({cell.column for cell in land})
    return empty_lines <= 1 and len(sizes) > size // 2 and max(sizes) >= size - 2 and sizes[1] <= size // 3


def _circles(board: Board, sampler: Sampler, chance: Random) -> Iterator[EdgeSweeper]:
    """They crowd round one place on the border, where they can be read together, and thin out from there."""
    start = chance.choice(board.grid.border)

    def distance(cell: Cell) -> float:
        return abs(cell.row - start.row) + abs(cell.column - start.column) + chance.random()

    for cell in sorted(board.grid.cells, key=distance):
        circle = EdgeSweeper((cell,))
        if sampler.impose(constraint.holds for constraint in circle.constraints(board)):
            yield circle
