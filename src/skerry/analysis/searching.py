"""The one place where searches are built, and so the only one that names an engine."""

from collections.abc import Iterable, Mapping, Sequence

from skerry.analysis.results import Reason
from skerry.engine.budget import Budget
from skerry.engine.sat.backbone import SatBackbone
from skerry.engine.sat.probing import SatProbe
from skerry.engine.sat.search import SatSearch
from skerry.engine.search import Backbone, Probe, Search
from skerry.logic import BoolExpr, Constraint, ImpliedConstraint, State, Unrepeated, Var, all_of, among
from skerry.model import Board, Rule


def as_known(domains: Mapping[Var, tuple[int, ...]]) -> Constraint:
    return Constraint("", (), all_of(among(var, values) for var, values in domains.items()), "what is known")


def search_on(
    board: Board,
    budget: Budget,
    switchable: Sequence[Rule] = (),
    knowing: Mapping[Var, tuple[int, ...]] | None = None,
) -> Search:
    """A search in which these clues act only while they are assumed."""
    switches = {clue: board.owned[clue] for clue in switchable}
    fixed = [as_known(knowing or {})]
    fixed += [c for rule, owned in board.owned.items() if rule not in switches for c in owned]
    return SatSearch(board.all_unknowns, fixed, budget, switches, board.implied_constraints)


def search_over(
    unknowns: Iterable[Var],
    fixed: Iterable[Constraint],
    budget: Budget,
    switchable: Iterable[Constraint] = (),
    implied: Iterable[ImpliedConstraint | Unrepeated] = (),
) -> Search:
    """A search with just these constraints. A switchable one acts only while it is assumed."""
    return SatSearch(unknowns, fixed, budget, {c: [c] for c in switchable}, implied)


def probe_over(
    unknowns: Iterable[Var],
    fixed: Iterable[Constraint],
    budget: Budget,
    switchable: Iterable[Constraint],
    implied: Iterable[ImpliedConstraint | Unrepeated],
) -> Probe:
    return SatProbe(unknowns, fixed, budget, {c: [c] for c in switchable}, implied)


def backbone_over(
    unknowns: Iterable[Var],
    fixed: Iterable[Constraint],
    budget: Budget,
    implied: Iterable[ImpliedConstraint | Unrepeated],
    cases: Sequence[BoolExpr],
) -> Backbone:
    return SatBackbone(unknowns, fixed, budget, implied, cases)


def solutions(search: Search, board: Board) -> Iterable[State]:
    """Every solution, each once. Raises `OutOfBudget` if stopped."""
    while (state := search.find()) is not None:
        yield state
        search.exclude(state, board.deciding)


def clue_reason(board: Board, clue: Rule) -> Reason:
    return Reason(clue.title, clue.covers(board.grid), str(clue))


def rule_reason(constraint: Constraint) -> Reason:
    return Reason(constraint.rule, constraint.cells, constraint.text)


def violations(constraints: Iterable[Constraint], state: State) -> tuple[Reason, ...]:
    """What this state already breaks, each fault once."""
    broken = (c for c in constraints if state.truth(c.holds) is False)
    return tuple(dict.fromkeys(Reason(c.rule, *c.broken(state)) for c in broken))
