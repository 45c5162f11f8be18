"""Searches for very many small questions."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from skerry.logic import Constraint, State, Truth, Unrepeated
from skerry.logic.areas import floods
from skerry.sat.search import Assumption, Search, TooHard


class SmallSearch(Search):
    """MiniSat starts faster than CaDiCaL, and stops at just the conflict that it is told."""

    engine = "minisat22"


class Probe(SmallSearch):
    """Asks only whether assumptions can be refuted with little effort. Each constraint is its own switch."""

    def _relied_on(self, knowledge: Sequence[Unrepeated]) -> list[Unrepeated]:
        """Sums over islands are too slow without this knowledge, so its premises join each core instead."""
        premises = {known.flood: known.premises for known in knowledge}
        self._leans_on: dict[Assumption, list[Constraint]] = {}
        for key, [constraint] in self._switchable.items() if premises else ():
            own = floods([constraint.holds])
            self._leans_on[key] = [premise for flood in own for premise in premises.get(flood, ())]
        return list(knowledge)

    def with_premises(self, core: Iterable[Constraint]) -> list[Constraint]:
        return list(dict.fromkeys(c for own in core for c in (own, *self._leans_on.get(own, ()))))

    def refutes(
        self, constraints: Sequence[Constraint], supposition: Truth, conflicts: int
    ) -> list[Constraint] | None:
        """Constraints that rule the supposition out, if that shows within so many conflicts."""
        literals = [*map(self._switches.__getitem__, constraints), self._literal(supposition)]
        self.reached_a_candidate = False
        try:
            if self._solve(literals, self._conflicts + conflicts):
                self.reached_a_candidate = True
                return None
        except TooHard:
            return None
        blamed = set(self._solver.get_core() or ())
        return [c for c, literal in zip(constraints, literals, strict=False) if literal in blamed]

    def encode(self, constraint: Constraint, claim: Truth) -> None:
        """Encode a part of a lazy constraint now."""
        self._encode(claim, self._unless[constraint])

    def foresee(self, state: State) -> None:
        """Add the cuts that the groups known in this state call for."""
        known: defaultdict[int, bool] = defaultdict(bool)
        for within, literals in self._encoder.areas.items():
            known.update(
                {
                    literal: True
                    for member, literal in zip(within.args, literals, strict=True)
                    if state.truth(member)
                }
            )
        for cutter in self._encoder.cutters:
            cutter.foresee(known)
