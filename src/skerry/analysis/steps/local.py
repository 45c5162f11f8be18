"""Reasoning with a few constraints and nothing else."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from skerry.analysis.steps.notes import Domains, Note
from skerry.logic import TRUE, Constraint, Shortcut, State, Truth, Unrepeated, Var, among, any_of, negate
from skerry.logic.areas import Area, Connected
from skerry.logic.nodes import Among, Lookup, walk
from skerry.rulebook.board import Board
from skerry.sat.budget import Budget
from skerry.sat.cores import shrink
from skerry.sat.probing import SmallSearch
from skerry.sat.search import TooHard

_CONFLICTS = 300
_SUPPORT_CONFLICTS = 3_000
_KEPT_SEARCHES = 600
_SHRINK_UP_TO = 60


class Scope:
    """The unknowns of the grid that some claims read, and which of their values the claims can tell apart."""

    def __init__(self, claims: Iterable[Truth]) -> None:
        views: dict[Var, list[Sequence[object]]] = {}
        self.spreads = False
        for node in walk(claims):
            self.spreads = self.spreads or isinstance(node, Area)
            for var in node.args:
                if isinstance(var, Var) and isinstance(var.name, tuple):
                    view = [v in node.data for v in var.values] if isinstance(node, Among) else var.values
                    views.setdefault(var, []).append(node.data if isinstance(node, Lookup) else view)
        self.classes: dict[Var, list[tuple[int, ...]]] = {}
        for var, seen in views.items():
            alike: dict[object, list[int]] = {}
            for value, *looks in zip(var.values, *seen, strict=True):
                alike.setdefault(tuple(looks), []).append(value)
            self.classes[var] = [tuple(values) for values in alike.values()]


class Local:
    def __init__(
        self, constraints: Sequence[Constraint], shortcuts: Sequence[Shortcut | Unrepeated], budget: Budget
    ) -> None:
        self._constraints, self._shortcuts, self._budget = constraints, shortcuts, budget
        self.scope = Scope(constraint.holds for constraint in constraints)
        self._witnesses: list[dict[Var, int]] = []

    @cached_property
    def _search(self) -> SmallSearch:
        return SmallSearch(self.scope.classes, self._constraints, self._budget, shortcuts=self._shortcuts)

    def forced(self, domains: Domains, only: Iterable[Var] | None = None) -> Domains | None:
        """What is left of each domain that the constraints narrow, or `None` if they cannot hold."""
        now = {var: domains.get(var, var.values) for var in self.scope.classes}
        state = State(now)
        verdicts = [state.truth(constraint.holds) for constraint in self._constraints]
        if all(verdicts) or False in verdicts:
            return None if False in verdicts else {}
        questions = [
            (var, values)
            for var in (now if only is None else only)
            if var in now
            and len(classes := [c for c in self.scope.classes[var] if not set(c).isdisjoint(now[var])]) > 1
            for values in classes
        ]
        if all(isinstance(constraint.holds, Connected) for constraint in self._constraints):
            # Evaluation alone sees every cell that a connected area needs or cannot reach.
            claims = [constraint.holds for constraint in self._constraints]
            out = [(v, c) for v, c in questions if False in map(State(now | {v: c}).truth, claims)]
        elif (found := self._unsupported(now, questions)) is None:
            return None
        else:
            out = found
        left: dict[Var, tuple[int, ...]] = {}
        for var, values in out:
            left[var] = tuple(value for value in left.get(var, now[var]) if value not in values)
        return left if all(left.values()) else None

    def _unsupported(
        self, now: Domains, questions: list[tuple[Var, tuple[int, ...]]]
    ) -> list[tuple[Var, tuple[int, ...]]] | None:
        # A way to fill the cells that was found earlier still answers its questions if it fits.
        self._witnesses = [
            w for w in self._witnesses if all(self._fits(var, w[var], now[var]) for var in now)
        ]
        known = [claim for var, values in now.items() if (claim := among(var, values)) is not TRUE]
        questions = [(v, c) for v, c in questions if not any(witness[v] in c for witness in self._witnesses)]
        out, steered = [], False
        while questions:
            var, values = questions.pop()
            if not steered:
                self._search.prefer(among(v, c) for v, c in dict(questions).items())
            try:
                state = self._search.find([*known, supposed := among(var, values)], _CONFLICTS)
            except TooHard:
                continue
            steered = state is None
            if state is not None:
                self._witnesses.append(witness := {v: state.options(v)[0] for v in now})
                questions = [(v, c) for v, c in questions if witness[v] not in c]
            elif supposed in self._search.core:
                out.append((var, values))
            else:
                return None
        return out

    def _fits(self, var: Var, value: int, options: tuple[int, ...]) -> bool:
        return value in options or any(
            value in c and not set(c).isdisjoint(options) for c in self.scope.classes[var]
        )

    def support(self, notes: Sequence[Note], known: Sequence[Note]) -> list[Note]:
        """Few of the known notes that, with the constraints, force these; or, for none, a contradiction."""
        denial = any_of(negate(note.claim) for note in notes) if notes else TRUE
        claims = {note.claim: note for note in known}
        try:
            if self._search.find([denial, *reversed(claims)], _SUPPORT_CONFLICTS) is not None:
                raise RuntimeError("a step does not follow from its reasons; this is a bug in Skerry")
        except TooHard:
            return list(known)
        blamed = set(self._search.core)
        core = [claim for claim in claims if claim in blamed]
        if len(core) <= _SHRINK_UP_TO:
            core = shrink(self._search, core, [denial], _CONFLICTS // 10)
        return [claims[claim] for claim in core]


class Locals:
    """The same few constraints come up again and again, also from one view under fog to the next."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._kept: dict[frozenset[Truth], Local] = {}

    def of(self, constraints: Sequence[Constraint], board: Board) -> Local:
        key = frozenset(constraint.holds for constraint in constraints)
        if (local := self._kept.pop(key, None)) is None:
            # Shortcuts pay only where a lazy constraint or a sum over a group would otherwise be spelt out.
            wide = len(constraints) > 4 or any(constraint.lazy for constraint in constraints)
            local = Local(constraints, board.shortcuts if wide else (), self.budget)
        self._kept[key] = local
        if len(self._kept) > _KEPT_SEARCHES:
            del self._kept[next(iter(self._kept))]
        return local
