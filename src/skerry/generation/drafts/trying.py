"""What a clue would say on a board that does not have it yet."""

from skerry.errors import InputError
from skerry.geometry import Cell
from skerry.logic import BoolExpr, State, Var, all_of
from skerry.model import Board, Rule
from skerry.rulebook.deconstruction.numbers import NUMBERS
from skerry.rulebook.lines.line import NumberedLine
from skerry.rulebook.lines.thermo import Thermo


class Trying:
    """A line may bring unknowns and constraints of other rules with it: the numbers of its voids."""

    def __init__(self, board: Board, lines: bool) -> None:
        self._board = self._wide = board
        self._brought: dict[Cell, BoolExpr] = {}
        if lines and NUMBERS in board.layers:
            # A line of one cell says nothing itself, so it shows just what comes with lying on a line.
            dots = {c: Thermo(cells=(c,)) for c in board.grid.cells if c not in board.unknowns[NUMBERS]}
            self._wide = wide = Board(board.grid, board.digits, (*board.rules, *dots.values()), board.hidden)
            self._brought = {cell: all_of(c.holds for c in wide.owned[dot]) for cell, dot in dots.items()}

    @property
    def numbers(self) -> int:
        """How many unknowns lines could bring."""
        return len(self._brought)

    def claim(self, clue: Rule) -> BoolExpr | None:
        """`None` if it makes no sense there."""
        board = self._wide if isinstance(clue, NumberedLine) else self._board
        # A clue that is only tried must not use up what the twists may spend.
        steps, board.twist_steps = board.twist_steps, 0
        try:
            clue.validate(board)
            own = [constraint.holds for constraint in clue.constraints(board)]
        except InputError:
            return None
        finally:
            board.twist_steps = steps
        return None if any(clue.warnings()) else all_of((*own, *(self._brought[c] for c in self._new(clue))))

    def settled(self, state: State) -> State:
        """A solution, with the numbers that its cells would hold if they lay on lines."""
        if not self._brought:
            return state
        numbers, domains = self._wide.unknowns[NUMBERS], dict(state.domains)
        for cell, claim in self._brought.items():
            var = numbers[cell]
            values = (0,) if state.truth(self._board.in_box(cell)) else fitting(claim, var, var.values, state)
            # Where none fits, any one will show that a line there is broken.
            domains[var] = values or (0,)
        return State(domains)

    def leaves_open(self, clue: Rule, settled: State) -> bool:
        """Whether it would bring a number that nothing decides."""
        return any(len(settled.options(self._wide.unknowns[NUMBERS][cell])) > 1 for cell in self._new(clue))

    def _new(self, clue: Rule) -> list[Cell]:
        return (
            [cell for cell in clue.cells if cell in self._brought] if isinstance(clue, NumberedLine) else []
        )


def fitting(claim: BoolExpr, unknown: Var, values: tuple[int, ...], state: State) -> tuple[int, ...]:
    """The values of one unknown with which a claim holds."""
    holds = State({**state.domains, unknown: values}).truth(claim)
    if holds is not None or len(values) == 1:
        return values if holds else ()
    half = len(values) // 2
    return fitting(claim, unknown, values[:half], state) + fitting(claim, unknown, values[half:], state)
