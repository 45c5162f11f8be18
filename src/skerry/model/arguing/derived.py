"""The argument that a constraint has by the form of its claim, where its rule gives none."""

from functools import partial

from skerry.logic import Arguing, Constraint
from skerry.logic.areas import Connected
from skerry.model.arguing.areas import staying_connected
from skerry.model.arguing.some_digits import some_digits
from skerry.model.arguing.terms import as_total, switched
from skerry.model.arguing.values import sum_of_values
from skerry.model.board import Board


def derived(board: Board, constraint: Constraint) -> Arguing | None:
    holds, text = constraint.holds, constraint.text
    if isinstance(holds, Connected):
        return staying_connected(holds.args[0], "the connected area")
    if total := as_total(holds):
        return partial(some_digits if switched(total) is not None else sum_of_values, board, holds, text)
    return None
