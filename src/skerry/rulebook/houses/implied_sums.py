"""Innies and outies: the total of whole houses, less the known sums in them, is the sum of the cells left.

Known sums are read off the constraints, so a twist's count too. A sum of doubled values is not one of them.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from skerry.geometry import Cell
from skerry.logic import Constraint, ImpliedConstraint, IntExpr, conjuncts, equal, weighted
from skerry.logic.nodes import Between, Constant, Sum
from skerry.model import Board
from skerry.model.unions import unions

_FEW_CELLS = 4
_TIGHT = 25
"""A sum of more cells still helps if it lies in the outer quarters of their range, and this near its end."""
_MOST_SUMS = 150


class Known(NamedTuple):
    cells: tuple[Cell, ...]
    total: int
    premises: tuple[Constraint, ...]


def implied_sums(board: Board) -> Iterator[ImpliedConstraint]:
    full = [c for c in board.constraints if c.house and c.house.full and len(c.cells) == len(board.digits)]
    return innies(board, full, lambda cell: board.entries(cell)[0])


def innies(
    board: Board,
    full: Sequence[Constraint],
    read: Callable[[Cell], IntExpr],
    given: Sequence[Constraint] = (),
) -> Iterator[ImpliedConstraint]:
    """By each of `full`, with the `given`, what is `read` in its cells sums to the total of the digits."""
    known = list(_known_sums(board, read))
    seen = {frozenset(each.cells) for each in known}
    for region in _regions(board, full) if 1 < len(known) <= _MOST_SUMS and not board.has_voids else ():
        weights, total, premises = dict.fromkeys(region.cells, 1), region.total, list(region.premises)
        while (best := _best(weights, known)) is not None:
            for cell in best.cells:
                weights[cell] = weights.get(cell, 0) - 1
            total -= best.total
            premises += best.premises
        left = {cell: weight for cell, weight in weights.items() if weight}
        if len(premises) > len(region.premises) and frozenset(left) not in seen:
            rest = weighted((left[cell], read(cell)) for cell in sorted(left))
            slack = min(total - rest.low, rest.high - total)
            if len(left) <= _FEW_CELLS or slack <= min(_TIGHT, (rest.high - rest.low) / 4):
                seen.add(frozenset(left))
                yield ImpliedConstraint(equal(rest, total), tuple(dict.fromkeys([*premises, *given])))


def _best(weights: dict[Cell, int], known: Sequence[Known]) -> Known | None:
    """The sum that takes most cells out of what is left, less those that it brings in."""

    def gain(each: Known) -> int:
        return sum([1 if weights.get(cell, 0) > 0 else -1 for cell in each.cells])

    best = max(known, key=gain)
    return best if gain(best) > 0 else None


def _known_sums(board: Board, read: Callable[[Cell], IntExpr]) -> Iterator[Known]:
    entries = {board.entries(cell)[0]: cell for cell in board.grid.cells}
    for constraint in board.constraints:
        for claim in conjuncts(constraint.holds):
            if isinstance(claim, Between) and claim.data[0] == claim.data[1]:
                added = claim.args[0]
                cells = tuple(entries[term] for term in added.args if term in entries)
                if isinstance(added, Sum) and cells:
                    rest = weighted([(1, added), *((-1, read(cell)) for cell in cells)])
                    if isinstance(rest, Constant):
                        yield Known(cells, claim.data[0] - rest.data, (constraint,))


def _regions(board: Board, full: Sequence[Constraint]) -> Iterator[Known]:
    for houses in unions(board.grid, full):
        cells = tuple(cell for house in houses for cell in house.cells)
        yield Known(cells, len(houses) * sum(board.digits), tuple(houses))
