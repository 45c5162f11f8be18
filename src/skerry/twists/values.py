"""The value that a twist gives to each cell, which all clues then read."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import replace

from skerry.errors import InputError, quoted
from skerry.geometry import Cell
from skerry.logic import Constraint, IntExpr
from skerry.model import Board, Rule
from skerry.twists.clues import Clue
from skerry.twists.twist import TwistPart, in_sight


class TwistValue(TwistPart):
    is_clue = False
    provides = frozenset({"values", "values of its own"})

    known: tuple[Clue, ...] = ()
    """The twist's clues, if the value reads them."""
    unsure: tuple[Cell, ...] = ()
    """Under fog, the cells that a hidden clue may mark."""

    def __str__(self) -> str:
        return f"the value of the twist '{self.title}'"

    @property
    def halves_values(self) -> bool:
        from skerry.twists.compiling import may_halve

        return may_halve(self.twist)

    def words(self, board: Board) -> str:
        return "Clues use values in place of digits, but rules against repeats use digits."

    def cell_value(self, board: Board, cell: Cell) -> IntExpr:
        from skerry.twists.compiling import cell_values

        return cell_values(self.twist, self.known, self.unsure, board)[cell][0]

    def constraints(self, board: Board) -> Iterable[Constraint]:
        from skerry.twists.compiling import value_constraints

        return value_constraints(self.twist, self.known, self.unsure, board)

    def visible(self, board: Board, clear: Set[Cell]) -> Iterator[Rule]:
        from skerry.twists.program import reads_clues

        reads = reads_clues(self.twist, "value")
        if not reads or clear >= set(board.grid.cells):
            yield self
            return
        if "clues" in reads or any(len(clue.named_cells()) > 1 for clue in self.known):
            raise InputError(
                f"twist {quoted(self.title)}: under fog its `value` can read only `marked`, with one cell "
                "to a clue; for more, let `each` fix a `scratch` layer that the value reads",
                at=self,
            )
        seen = sorted((clue for clue in self.known if in_sight(self.twist, clue, clear)), key=repr)
        unsure = (cell for cell in board.grid.cells if cell not in clear or cell in self.unsure)
        yield replace(self, known=tuple(seen), unsure=tuple(unsure))
