"""Cells that count against a clue."""

from skerry.rulebook.values.doublers import Doublers, Worth


class Negators(Doublers):
    """A negated 0 is worth 0, and its cell is a negator all the same."""

    name = "negators"
    sentence = (
        "Each row, column and box has one negator, and no two negators hold the same digit. A negator's "
        "value is minus its digit."
    )
    noun = "negator"
    adjective = "negated"
    sign = "×−1"

    def changed(self, digit: Worth) -> Worth:
        return -digit
