"""Cells that count one more, or one less."""

from skerry.rulebook.values.doublers import Doublers, Worth


class HotCells(Doublers):
    name = "hot-cells"
    sentence = (
        "Each row, column and box has one hot cell, and no two hot cells hold the same digit. A hot cell's "
        "value is its digit plus 1."
    )
    noun = "hot cell"
    adjective = "hot"
    sign = "+1"

    def changed(self, digit: Worth) -> Worth:
        return digit + 1


class ColdCells(Doublers):
    name = "cold-cells"
    sentence = (
        "Each row, column and box has one cold cell, and no two cold cells hold the same digit. A cold "
        "cell's value is its digit minus 1."
    )
    noun = "cold cell"
    adjective = "cold"
    sign = "−1"

    def changed(self, digit: Worth) -> Worth:
        return digit - 1
