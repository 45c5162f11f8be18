"""Values that the fixed constraints rule out before anything is encoded."""

from collections.abc import Iterable

from skerry.logic import BoolExpr, Var, conjuncts
from skerry.logic.nodes import Among, Distinct


def narrowed(fixed: Iterable[BoolExpr]) -> dict[Var, tuple[int, ...]]:
    """The domains that these claims leave. Pass only claims that are never switched off."""
    domains: dict[Var, tuple[int, ...]] = {}
    houses: dict[Var, list[Distinct]] = {}
    settled: list[Var] = []

    def keep(var: Var, values: Iterable[int]) -> None:
        # A contradiction is left for the search to find, since the constraints are encoded as well.
        before = domains.get(var, var.values)
        if (after := tuple(values)) and len(after) < len(before):
            domains[var] = after
            if len(after) == 1:
                settled.append(var)

    for claim in fixed:
        for part in conjuncts(claim):
            if isinstance(part, Among):
                var = part.args[0]
                keep(var, (value for value in domains.get(var, var.values) if value in part.data))
            elif isinstance(part, Distinct):
                for member in part.args:
                    houses.setdefault(member, []).append(part)
    for var in settled:
        [value] = domains[var]
        for house in houses.get(var, ()):
            for other in house.args if value != house.data else ():
                if other is not var and isinstance(other, Var) and value in domains.get(other, other.values):
                    keep(other, (option for option in domains.get(other, other.values) if option != value))
    return domains
