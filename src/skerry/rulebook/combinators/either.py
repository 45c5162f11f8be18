"""A choice between clues."""

from collections.abc import Iterable, Iterator

from skerry.drawing import marks, palette
from skerry.drawing.shapes import Shape
from skerry.errors import InputError, located
from skerry.geometry import Cell, Grid
from skerry.logic import Constraint, all_of, any_of
from skerry.model import Board, Rule
from skerry.model.arguments import argument
from skerry.model.catalogue import read_rule, write_rule
from skerry.model.wording import plural, saying, spelt_out


class Options:
    def read(self, raw: object, grid: Grid) -> tuple[tuple[Rule, ...], ...]:
        if not isinstance(raw, list):
            raise InputError("expected a list of options, each a clue or a list of clues", at=raw)
        options = (option if isinstance(option, list) else [option] for option in raw)
        return tuple(tuple(read_rule(item, grid) for item in option) for option in options)

    def write(self, value: tuple[tuple[Rule, ...], ...]) -> list[object]:
        return [write_rule(option[0]) if len(option) == 1 else [*map(write_rule, option)] for option in value]

    def describe(self) -> str:
        return "a list of options, each a clue or a list of clues"


class Either(Rule):
    """Its clues are told in words and not drawn, since a drawn clue would look certain."""

    name = "either"
    sentence = "At least one of the options holds."
    example = "{options: [{thermo: r1c1 r1c2}, [{odd: r1c1}, {even: r1c2}]]}"

    options: tuple[tuple[Rule, ...], ...] = argument(Options())

    def __str__(self) -> str:
        return f"the choice of {plural(len(self.options), 'option')}"

    def _clues(self) -> Iterator[Rule]:
        return (clue for option in self.options for rule in option for clue in rule.clues())

    def covers(self, grid: Grid) -> tuple[Cell, ...]:
        return tuple(dict.fromkeys(cell for clue in self._clues() for cell in clue.covers(grid)))

    def warnings(self) -> Iterator[str]:
        return (warning for clue in self._clues() for warning in clue.warnings())

    def validate(self, board: Board) -> None:
        if "void numbers" in board.features:
            raise InputError("it cannot stand beside 'void-x-sums'")
        for rule in (rule for option in self.options for rule in option):
            if not rule.is_clue or rule.name == "twist" or rule.provides:
                raise InputError(f"'{rule.name}' cannot be an option; only a built-in clue can", at=rule)
            if rule.heeds(rule):
                raise InputError(
                    f"'{rule.name}' cannot be an option, since it depends on which other cells are marked",
                    at=rule,
                )
            if not rule.needs <= board.features:
                raise InputError(f"{rule.name} needs {min(rule.needs - board.features)}", at=rule)
        for clue in self._clues():
            with located(clue, about=clue.name):
                clue.validate(board)

    def _stated(self, board: Board) -> list[list[Constraint]]:
        return [
            [each for rule in option for clue in rule.clues() for each in clue.constraints(board)]
            for option in self.options
        ]

    def _told(self, stated: list[list[Constraint]]) -> str:
        options = (" and ".join(map(spelt_out, option)) or "nothing is asked" for option in stated)
        return f"either {'; or '.join(options)}" if stated else "one of no options holds"

    def words(self, board: Board) -> str:
        told = self._told(self._stated(board))
        return f"{told[0].upper()}{told[1:]}."

    def constraints(self, board: Board) -> Iterator[Constraint]:
        stated, cells = self._stated(board), self.covers(board.grid)
        holds, text = any_of(all_of(each.holds for each in option) for option in stated), self._told(stated)
        yield Constraint(self.name, cells, holds, text, saying(cells, f"no option holds: {text}"))

    def shapes(self, board: Board) -> Iterable[Shape]:
        return marks.fence(self.covers(board.grid), palette.SILVER)
