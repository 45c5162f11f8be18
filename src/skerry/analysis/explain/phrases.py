"""Several facts in one sentence."""

from collections.abc import Iterable

from skerry.geometry import Place, listed
from skerry.model import Board, Fact


def stated(facts: Iterable[Fact], board: Board) -> str:
    """`r1c1 and r1c2 are not 5, and r2c2 is 3`: like facts are told together, in their layer's words."""
    values: dict[tuple[Place, str, bool], list[int]] = {}
    for place, layer, value, holds in sorted(facts):
        values.setdefault((place, layer, holds), []).append(value)
    alike: dict[tuple[str, tuple[int, ...], bool], list[Place]] = {}
    for (place, layer, holds), found in values.items():
        alike.setdefault((layer, tuple(found), holds), []).append(place)
    clauses = [board.layers[name].statement(at, found, holds) for (name, found, holds), at in alike.items()]
    if len(clauses) > 1 and any(" and " in clause or "," in clause for clause in clauses):
        return "; ".join(clauses)
    return listed(clauses)
