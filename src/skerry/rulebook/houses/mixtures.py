"""General rules on which digits may come together."""

from collections.abc import Iterator

from skerry.errors import InputError
from skerry.geometry import listed
from skerry.logic import Constraint, Fault, State, all_of, any_of, at_most, count, none_of, one_of
from skerry.model import Board, Rule
from skerry.model.arguments import Number, argument
from skerry.model.statements import Statement
from skerry.model.wording import reading


class NoParityTriples(Rule):
    """A void is neither odd nor even, and so ends a run."""

    name = "no-parity-triples"
    sentence = "No three successive cells of a row or column hold digits that are all odd or all even."
    is_clue = False
    stated = (
        Statement(
            "",
            "3 & row & column & not .*(same parity|odd .*even|even .*odd).*",
            also="or|not|3",
            words="string run line adjacent consecutive occur there",
            strict=True,
        ),
    )

    def constraints(self, board: Board) -> Iterator[Constraint]:
        parities = (board.digits[::2], board.digits[1::2])
        for cells in (*board.grid.blocks(1, 3), *board.grid.blocks(3, 1)):
            holds = none_of(all_of(one_of(board.entry(c), parity) for c in cells) for parity in parities)
            fault = reading(board, cells, "three successive digits must not be all odd or all even")
            yield Constraint(self.name, cells, holds, f"{listed(cells)} are not all odd or all even", fault)


class DigitSubset(Rule):
    """The rule of a mean mini: a small grid that takes its digits from a larger range."""

    name = "digit-subset"
    sentence = (
        "The grid uses at most `count` different digits, which the solver must find. By default that is as "
        "many as its longer side has cells."
    )
    example = "{count: 6}"
    is_clue = False
    stated = (
        Statement(
            "",
            "(only|exactly|choose|select|use) {count} (different )?(of )?digit (from |of )?{low} to {high}",
            name="mean mini",
            words="which find",
            strict=True,
        ),
    )

    count: int | None = argument(Number(1), None)

    def _most(self, board: Board) -> int:
        return self.count or max(board.grid.height, board.grid.width)

    def validate(self, board: Board) -> None:
        if self.count is None and "squares" in board.features:
            raise InputError("beside a square with `at` it needs its `count`")
        if self._most(board) >= len(board.digits):
            raise InputError(
                f"it needs more than {self._most(board)} digits to choose from; give the puzzle a wider "
                "range, such as `digits: 1-9`"
            )

    def words(self, board: Board) -> str:
        span = f"{board.digits[0]} to {board.digits[-1]}"
        return f"The grid uses only {self._most(board)} of the digits {span}, which you must find."

    def constraints(self, board: Board) -> Iterator[Constraint]:
        cells, most = board.grid.cells, self._most(board)
        used = {digit: any_of(board.has(cell, digit) for cell in cells) for digit in board.digits}
        text = f"the grid uses at most {most} of the digits"

        def fault(state: State) -> Fault:
            return cells, f"{text}, but holds {listed(d for d, there in used.items() if state.truth(there))}"

        yield Constraint(self.name, cells, at_most(count(used.values()), most), text, fault)
