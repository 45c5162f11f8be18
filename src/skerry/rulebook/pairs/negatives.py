"""What neighbours may not be, unless a mark between them says so."""

from collections.abc import Iterator

from skerry.geometry import listed
from skerry.logic import BoolExpr, Constraint, IntExpr, both, either, equal, implies, negate, total
from skerry.model import Board, Rule
from skerry.model.arguments import Digits, Flag, argument
from skerry.model.wording import reading
from skerry.rulebook.pairs.dots import (
    BlackDot,
    Difference,
    Pair,
    Ratio,
    SumDot,
    WhiteDot,
    X,
    differ_by,
    in_ratio,
)

Marks = tuple[type[Pair], ...]
WHITE: Marks = (WhiteDot, Difference)
BLACK: Marks = (BlackDot, Ratio)


class Negative(Rule):
    """It bans some gaps, ratios or sums, except beside a void and where fog could hide a mark."""

    is_clue = False

    gaps: tuple[int, ...] = ()
    factors: tuple[int, ...] = ()
    sums: tuple[int, ...] = ()

    def excusing(self) -> Marks:
        """The kinds of mark that exempt a pair."""
        return ()

    def heeds(self, clue: Rule) -> bool:
        return isinstance(clue, self.excusing())

    def forbidden(self, first: IntExpr, second: IntExpr) -> BoolExpr:
        return either(
            *(differ_by(gap, first, second) for gap in self.gaps),
            *(in_ratio(factor, first, second) for factor in self.factors),
            *(equal(total((first, second)), banned) for banned in self.sums),
        )

    def ban(self) -> str:
        """What follows `do not`."""
        ratios = [f"1:{factor}" for factor in self.factors]
        bans = {"differ by": self.gaps, "have the ratio": ratios, "sum to": self.sums}
        return " or ".join(f"{verb} {listed(figures, 'or')}" for verb, figures in bans.items() if figures)

    def _unmarked(self) -> str:
        nouns = dict.fromkeys(kind.noun for kind in self.excusing())
        words = "dot" if len(nouns) > 1 else "".join(nouns)
        if X in self.excusing():
            words = "X, V or numbered square" if SumDot in self.excusing() else "X or V"
        return f" with no {words} between them" if words else ""

    def words(self, board: Board) -> str:
        read = "Values" if board.changes_values else "Digits"
        return f"{read} side by side{self._unmarked()} do not {self.ban()}."

    def constraints(self, board: Board) -> Iterator[Constraint]:
        marked = {frozenset(mark.cells) for kind in self.excusing() for mark in board.find(kind)}
        for pair in board.grid.pairs():
            if frozenset(pair) in marked or (self.excusing() and board.hidden.issuperset(pair)):
                continue
            holds = implies(both(*map(board.in_box, pair)), negate(self.forbidden(*map(board.value, pair))))
            fault = reading(board, pair, f"neighbours{self._unmarked()} must not {self.ban()}")
            yield Constraint(self.name, pair, holds, f"{listed(pair)} do not {self.ban()}", fault)


class NonConsecutive(Negative):
    name = "non-consecutive"
    sentence = "Digits side by side do not differ by 1."

    gaps: tuple[int, ...] = (1,)


class AllDots(Negative):
    """Either dot will do between a 1 and a 2."""

    name = "all-dots"
    sentence = "Digits side by side with no dot between them do not differ by 1 or have the ratio 1:2."

    gaps: tuple[int, ...] = (1,)
    factors: tuple[int, ...] = (2,)

    def excusing(self) -> Marks:
        return WHITE + BLACK


class AllWhiteDots(Negative):
    name = "all-white-dots"
    sentence = (
        "Digits side by side with no dot between them do not differ by any of `gaps`. If `strict`, a black "
        "dot is no excuse."
    )
    example = "{gaps: [1, 3]}"

    gaps: tuple[int, ...] = argument(Digits(), (1,))
    strict: bool = argument(Flag(), False)

    def excusing(self) -> Marks:
        return WHITE if self.strict else WHITE + BLACK


class AllBlackDots(Negative):
    name = "all-black-dots"
    sentence = (
        "Of digits side by side with no dot between them, neither is any of `factors` times the other. If "
        "`strict`, a white dot is no excuse."
    )
    example = "{factors: [2, 3]}"

    factors: tuple[int, ...] = argument(Digits(), (2,))
    strict: bool = argument(Flag(), False)

    def excusing(self) -> Marks:
        return BLACK if self.strict else WHITE + BLACK


class AllXV(Negative):
    name = "all-xv"
    sentence = (
        "Digits side by side with no X or V between them do not sum to 5 or 10. If `sums` has any other "
        "number, a `sum-dot` is an excuse too."
    )
    example = "{sums: [10]}"

    sums: tuple[int, ...] = argument(Digits(), (5, 10))

    def excusing(self) -> Marks:
        return (X,) if set(self.sums) <= {5, 10} else (X, SumDot)
