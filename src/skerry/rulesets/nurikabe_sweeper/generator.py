"""Laying out a Nurikabe Sweeper: the islands first, then digits that suit many circles."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random

from skerry.analysis.searching import search_on
from skerry.engine.budget import Budget
from skerry.generation.new.layouts import Layout, true_sums
from skerry.generation.new.sampling import Sampler
from skerry.geometry import Cell, Grid, Outside, groups
from skerry.logic import State
from skerry.model import DIGITS, Board, CodeLine, Puzzle
from skerry.model.givens import Given
from skerry.rulebook.houses.sudoku import Sudoku
from skerry.rulebook.shading.edge_sweeper import EdgeSweeper
from skerry.rulebook.shading.islands import IslandDistinct, IslandSizeDigit, IslandSum
from skerry.rulebook.shading.layer import shaded, unshaded
from skerry.rulebook.shading.shades import Nurikabe

Island = tuple[Cell, ...]

_GRIDS = 2
"""Circles stand in for givens, so of this many grids the one with most is taken."""
_PLACES_TRIED = 12
_SIDES = ("left", "top")


def lay_out(size: int, chance: Random, budget: Budget) -> Layout:
    rules = (Sudoku(), Nurikabe(), IslandDistinct(), IslandSizeDigit())
    bare = Puzzle(Grid(size, size), range(1, size + 1), rules, code=(CodeLine("column", size - 1),))
    board = bare.board
    circles, state = max(islice(_grids(board, chance, budget), _GRIDS), key=lambda grid: len(grid[0]))
    solution = board.answer(state)
    sums = true_sums(IslandSum, _SIDES, board, state)
    givens = tuple(Given(*entry) for entry in solution[DIGITS].items())
    return Layout(bare, solution, ((*circles, *sums),), (givens,))


def _grids(board: Board, chance: Random, budget: Budget) -> Iterator[tuple[list[EdgeSweeper], State]]:
    """Solved grids with varied islands, each with its circles."""
    while True:
        with search_on(board, budget) as search:
            sampler = Sampler(board, search, chance)
            _extreme_sums(board, sampler, chance)
            _plant_islands(board, sampler, chance)
            circles, state = list(_circles(board, sampler, chance)), sampler.state
        islands = list(groups(cell for cell in board.grid.cells if state.truth(unshaded(board, cell))))
        if _varied(islands, board.grid.height):
            yield circles, state


def _extreme_sums(board: Board, sampler: Sampler, chance: Random) -> None:
    """A middling sum says little until late. A few extreme ones do the work of several givens."""
    size, most = board.grid.height, sum(board.digits)
    places = chance.sample([Outside(side, number + 1) for side in _SIDES for number in range(size)], 2 * size)
    low, high = range(1, size // 2 + 1), range(most - size // 2, most)
    for sums in [range(1)] * (size > 6) + [low, high] * (size // 3):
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
