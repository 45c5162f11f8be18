"""The places where a clue of some kind could go, and their images under a symmetry."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from skerry.generation.clues import twist_copies
from skerry.geometry import Cell, Grid, Outside
from skerry.model.placement import outside_at
from skerry.twists.clues import Clue
from skerry.twists.twist import Twist

Turn = Callable[[Cell], Cell]


class Site(NamedTuple):
    kind: str
    place: Any
    """One of its placement's places, or a copy of a clue of the `twist`."""
    twist: Twist | None = None

    @property
    def at(self) -> Outside | None:
        at = self.place.get("at") if isinstance(self.place, Clue) else self.place
        return at if isinstance(at, Outside) else None

    def cells(self, grid: Grid) -> tuple[Cell, ...]:
        if self.at:
            return grid.seen_from(self.at)
        if isinstance(self.place, Clue):
            return self.place.named_cells()
        return (self.place,) if isinstance(self.place, Cell) else tuple(self.place)

    def turned(self, turn: Turn, grid: Grid) -> "Site":
        def outside(at: Outside) -> Outside:
            return outside_at(grid, turn(grid.beside(at))) or at

        if isinstance(place := self.place, Clue):
            return self._replace(place=twist_copies.turned(place, turn, outside))
        if isinstance(place, Outside):
            return self._replace(place=outside(place))
        return self._replace(place=turn(place) if isinstance(place, Cell) else tuple(map(turn, place)))


SYMMETRIES: dict[str, Callable[[Grid, Cell], Cell]] = {
    "none": lambda grid, cell: cell,
    "half-turn": lambda grid, cell: Cell(grid.height + 1 - cell.row, grid.width + 1 - cell.column),
    "quarter-turn": lambda grid, cell: Cell(cell.column, grid.width + 1 - cell.row),
    "mirror": lambda grid, cell: Cell(cell.row, grid.width + 1 - cell.column),
    "diagonal": lambda grid, cell: Cell(cell.column, cell.row),
}


def suits(symmetry: str, grid: Grid) -> bool:
    return {SYMMETRIES[symmetry](grid, cell) for cell in grid.cells} == set(grid.cells)


def orbit(site: Site, symmetry: str, grid: Grid) -> Iterator[Site]:
    """The site and its images, each once."""
    seen = set()
    while (key := site.at or frozenset(site.cells(grid))) not in seen:
        seen.add(key)
        yield site
        site = site.turned(partial(SYMMETRIES[symmetry], grid), grid)
