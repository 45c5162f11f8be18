"""Making a contradiction small."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from skerry.sat.budget import OutOfBudget
from skerry.sat.search import Assumption, Search, TooHard

A = TypeVar("A", bound=Assumption)

_CONFLICTS_EACH = 20_000


def shrink(
    search: Search,
    suspects: Sequence[A],
    always: Iterable[Assumption] = (),
    conflicts: int = _CONFLICTS_EACH,
    glance: bool = False,
) -> list[A]:
    """Given assumptions that contradict each other, fewer that still do.

    The earlier ones are dropped first. One is kept if its need cannot be decided within `conflicts`, and all
    that are left are kept if the budget runs out, so the result is always a true contradiction.
    With `glance` no candidate is looked at, which is faster and may keep more.
    """
    base, left = list(always), list(suspects)
    needed: list[A] = []
    while left:
        tried = left.pop(0)
        try:
            rest = [*base, *needed, *left[::-1]]
            contradiction = search.glance(rest, conflicts) if glance else search.find(rest, conflicts) is None
        except TooHard:
            contradiction = False
        except OutOfBudget:
            return [*needed, tried, *left]
        if contradiction:
            blamed = set(search.core)
            left = [suspect for suspect in left if suspect in blamed]
        else:
            needed.append(tried)
    return needed
