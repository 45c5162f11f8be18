"""The numbers that are not whole, beside those that the logic has: a clue's decimal, and an open quotient."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import lcm

from skerry import logic
from skerry.logic import IntExpr
from skerry.twists.language import metered
from skerry.twists.language.mistakes import Mistake

_MOST_DIVISORS, _LARGEST_DENOMINATOR = 16, 30_000


class Decimal(str):
    """A clue's `1.5`. It is that number beside a number, and text beside text."""

    @property
    def number(self) -> logic.IntLike:
        return exact(Fraction(self))


@dataclass(frozen=True, eq=False)
class Ratio:
    """A quotient whose divisor depends on the grid, and is above 0. Comparing two needs no division."""

    top: logic.IntLike
    bottom: IntExpr

    @cached_property
    def number(self) -> logic.IntLike:
        """Over the one denominator that all values of the divisor go into."""
        divisors = range(max(self.bottom.low, 1), self.bottom.high + 1)
        if len(divisors) > _MOST_DIVISORS or (common := lcm(*divisors)) > _LARGEST_DENOMINATOR:
            raise Mistake("a quotient with so wide a divisor can only be compared; multiply out instead")
        factor = metered.total(metered.choose(metered.equal(self.bottom, n), common // n) for n in divisors)
        return metered.divided(metered.applied(logic.TIMES, self.top, factor), common)


def exact(value: Fraction) -> logic.IntLike:
    return value.numerator if value.denominator == 1 else metered.divided(value.numerator, value.denominator)
