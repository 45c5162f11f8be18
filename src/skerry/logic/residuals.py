"""What is left of a claim once some unknowns are decided."""

from skerry.logic.areas import OnGroup, known_group
from skerry.logic.booleans import all_of, any_of, truth
from skerry.logic.nodes import BoolExpr, Junction, State


def residual(claim: BoolExpr, state: State) -> BoolExpr:
    """A claim that says the same wherever the state holds, and is often much smaller."""
    if isinstance(claim, OnGroup):
        about, cell = claim.data
        sure, maybe = known_group(state, about.within, cell)
        if sure and not maybe:
            return residual(about.for_shape(sure), state)
    if (holds := state.truth(claim)) is not None:
        return truth(holds)
    if isinstance(claim, Junction):
        return (all_of if claim.data else any_of)(residual(part, state) for part in claim.args)
    return claim
