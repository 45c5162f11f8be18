"""Further digits to find beside the grid's own, and clues that read them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from skerry.errors import InputError, located, quoted
from skerry.geometry import Cell, Grid, notation
from skerry.logic import Constraint, Fault, State, Var
from skerry.model import DIGITS, Board, Rule
from skerry.model.arguments import Number, argument
from skerry.model.catalogue import read_rule, write_rule
from skerry.model.tags import Tagged
from skerry.model.wording import plural
from skerry.rulebook.cages.contents import Pencilmarks
from skerry.rulebook.clues import OverCells
from skerry.rulebook.deconstruction.numbers import NUMBERS
from skerry.rulebook.deconstruction.placed_boxes import BOXES
from skerry.rulebook.houses.placements import ConnectedDigits
from skerry.rulebook.marks.digit_marks import Odd
from skerry.rulebook.regions.chaos_clues import RegionClue
from skerry.rulebook.shading.layer import SHADING
from skerry.rulebook.whole_clues import WholeGroups

_NAME = r"[a-z][a-z0-9-]{0,39}"
_CELL = re.compile(rf"(?:({_NAME})\.)?r([0-9]{{1,4}})c([0-9]{{1,4}})", re.IGNORECASE)
_PROSE = ("label", "pattern", "machine")
_RESERVED = (DIGITS, SHADING, BOXES, NUMBERS, "excluded", "solution", "solutions", "rules")


class LayerName:
    def read(self, raw: object, grid: Grid) -> str:
        if not re.fullmatch(_NAME, name := notation.keyword(raw)) or name in _RESERVED:
            raise InputError(f"{quoted(raw)} cannot name a layer; use a new word such as 'spare'", at=raw)
        return name

    def write(self, value: str) -> str:
        return value

    def describe(self) -> str:
        return "a name"


@dataclass(frozen=True)
class ExtraCells(Rule):
    """They are kept at the first cells of a layer, in reading order, and two solutions may differ by them."""

    name = "extra-cells"
    sentence = "Some further cells, off the grid, hold a digit each and are part of the solution."
    example = "{layer: spare, count: 2}"
    is_clue = False

    layer: str = argument(LayerName())
    count: int = argument(Number(1), 1)

    def words(self, board: Board) -> str:
        cells = board.grid.cells[: self.count]
        span = " to ".join(dict.fromkeys(f"{self.layer}.{cell}" for cell in (cells[0], cells[-1])))
        return f"Find a digit too for {plural(self.count, 'cell')} off the grid, {span}."

    def validate(self, board: Board) -> None:
        if self.count > len(board.grid.cells):
            raise InputError(f"a layer holds at most {len(board.grid.cells)} cells; use several")
        if any(other.layer == self.layer and other != self for other in board.find(ExtraCells)):
            raise InputError(f"the layer '{self.layer}' is declared twice")

    def layers(self, board: Board) -> Iterator[Tagged]:
        yield Tagged(self.layer, board.grid.cells[: self.count], tuple(board.digits))

    def constraints(self, board: Board) -> Iterator[Constraint]:
        return iter(())


class Stacked(NamedTuple):
    """A clue on a tall grid, in which the layers lie one below the other under the digits."""

    rule: Rule
    layers: tuple[str, ...]
    height: int

    def place(self, cell: Cell) -> tuple[str, Cell]:
        page, row = divmod(cell.row - 1, self.height)
        return self.layers[page], Cell(row + 1, cell.column)

    def worded(self, text: str) -> str:
        """With its cells as a file names them."""

        def name(found: re.Match[str]) -> str:
            cell = Cell(int(found[2]), int(found[3]))
            if not self.height < cell.row <= self.height * len(self.layers):
                return found[0]
            return "{}.{}".format(*self.place(cell))

        return _CELL.sub(name, text)


def _rewritten(item: object, change: Callable[[str], str]) -> object:
    if isinstance(item, dict):
        return {key: raw if key in _PROSE else _rewritten(raw, change) for key, raw in item.items()}
    if isinstance(item, list):
        return [_rewritten(raw, change) for raw in item]
    return change(item) if isinstance(item, str) else item


class LayeredClue:
    def read(self, raw: object, grid: Grid) -> Stacked:
        layers = [DIGITS]

        def lowered(found: re.Match[str]) -> str:
            cell, layer = notation.read_cell(f"r{found[2]}c{found[3]}", grid), (found[1] or DIGITS).lower()
            if layer not in layers:
                layers.append(layer)
            return str(cell.moved((grid.height * layers.index(layer), 0)))

        with located(raw):
            # Layers are stacked by name, so that a clue is the same however its arguments were ordered.
            _rewritten(raw, lambda text: _CELL.sub(lowered, text))
            layers[1:] = sorted(layers[1:])
            item = _rewritten(raw, lambda text: _CELL.sub(lowered, text))
            rule = read_rule(item, Grid(grid.height * len(layers), grid.width))
        listed = isinstance(rule, OverCells | WholeGroups | Pencilmarks | Odd | ConnectedDigits)
        if not (listed and not rule.needs) and not (isinstance(rule, RegionClue) and rule.spelt_out(grid)):
            raise InputError(f"'{rule.name}' depends on the grid, so it cannot read other layers", at=raw)
        return Stacked(rule, tuple(layers), grid.height)

    def write(self, value: Stacked) -> object:
        return _rewritten(write_rule(value.rule), value.worded)

    def describe(self) -> str:
        return "a clue over cells, in which spare.r1c2 is a cell of the layer spare"


class TallBoard(Board):
    """The same unknowns, with those of the layers as the digits of further rows."""

    def __init__(self, board: Board, clue: Stacked) -> None:
        # Another clue stacks other layers in the same rows, so nothing remembered by cell may be shared.
        vars(self).update(vars(board), unknowns=board.unknowns, _digit={}, _has={}, _in_box={})
        self._clue = clue

    def entry(self, cell: Cell) -> Var:
        layer, kept_at = self._clue.place(cell)
        return self.unknowns[layer][kept_at]


@dataclass(frozen=True)
class WithLayers(Rule):
    """Its clue is told in words, since some of its cells are not in the picture."""

    name = "with-layers"
    sentence = "A clue may read cells off the grid, or the numbers of regions, as it reads digits."
    example = "{clue: {thermo: r1c1 spare.r1c1 spare.r1c2}}"

    clue: Stacked = argument(LayeredClue())

    def __str__(self) -> str:
        return self.clue.worded(str(self.clue.rule))

    def covers(self, grid: Grid) -> tuple[Cell, ...]:
        return tuple(dict.fromkeys(self.clue.place(cell)[1] for cell in self.clue.rule.covers(grid)))

    def validate(self, board: Board) -> None:
        if "void numbers" in board.features:
            raise InputError("it cannot stand beside 'void-x-sums'")
        if missing := self.clue.rule.needs - board.features:
            raise InputError(f"{self.clue.rule.name} needs {min(missing)}")
        for name, cell in map(self.clue.place, self.clue.rule.covers(board.grid)):
            if cell not in board.unknowns.get(name, ()):
                raise InputError(f"there is no cell {name}.{cell}; 'extra-cells' declares such cells")
            if name != DIGITS and not set(board.layers[name].values) <= set(board.digits):
                raise InputError(f"the layer '{name}' does not hold digits")
        self.clue.rule.validate(TallBoard(board, self.clue))

    def words(self, board: Board) -> str:
        return "\n".join(f"{each.text[0].upper()}{each.text[1:]}." for each in self.constraints(board))

    def constraints(self, board: Board) -> Iterator[Constraint]:
        tall = TallBoard(board, self.clue)
        return (self._lifted(each) for clue in self.clue.rule.clues() for each in clue.constraints(tall))

    def _lifted(self, inner: Constraint) -> Constraint:
        cells = tuple(dict.fromkeys(self.clue.place(cell)[1] for cell in inner.cells))
        text, names = inner.text, [str(cell) for cell in inner.cells]
        if any(name not in text for name in names):
            text += f" ({' '.join(names)})"

        def fault(state: State) -> Fault:
            return cells, self.clue.worded(inner.broken(state)[1])

        return replace(
            inner, rule=self.name, cells=cells, text=self.clue.worded(text), fault=fault, house=None
        )
