"""Cells that count half."""

from fractions import Fraction

from skerry.rulebook.values.doublers import Doublers, Worth


class Halvers(Doublers):
    """Half of an odd digit is not rounded."""

    name = "halvers"
    sentence = (
        "Each row, column and box has one halver, and no two halvers hold the same digit. A halver's value "
        "is half its digit."
    )
    noun = "halver"
    adjective = "halved"
    sign = "÷2"

    @property
    def halves_values(self) -> bool:
        return True

    def changed(self, digit: Worth) -> Worth:
        return Fraction(digit, 2)
