"""Reasoning with a few constraints and nothing else."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from skerry.analysis.explain.notes import Domains
from skerry.analysis.explain.tables import Tables
from skerry.analysis.searching import probe_over
from skerry.engine.budget import Budget, OutOfBudget
from skerry.engine.search import Probe, TooHard
from skerry.logic import TRUE, Address, BoolExpr, Constraint, ImpliedConstraint, State, Unrepeated, Var, among
from skerry.logic.areas import Connected, Flood, OnGroup
from skerry.logic.nodes import Among, Lookup, walk
from skerry.logic.totals import Partition
from skerry.model import Board

_CONFLICTS = 300
_KEPT_SEARCHES = 2_500
_KEPT_TABLES = 3_000
_WIDE = 45
_SHARED_AFTER = 2


class Scope:
    """The unknowns of the grid that some claims read, and which of their values the claims can tell apart."""

    def __init__(self, claims: Iterable[BoolExpr]) -> None:
        views: dict[Var, list[Sequence[object]]] = {}
        self.spreads = False
        for node in walk(claims):
            self.spreads = self.spreads or isinstance(node, Flood | OnGroup | Partition)
            for var in node.args:
                if isinstance(var, Var) and isinstance(var.name, Address):
                    view = [v in node.data for v in var.values] if isinstance(node, Among) else var.values
                    views.setdefault(var, []).append(node.data if isinstance(node, Lookup) else view)
        self.classes: dict[Var, list[tuple[int, ...]]] = {}
        for var, seen in views.items():
            alike: dict[object, list[int]] = {}
            for value, *looks in zip(var.values, *seen, strict=True):
                alike.setdefault(tuple(looks), []).append(value)
            self.classes[var] = [tuple(values) for values in alike.values()]

    @property
    def wide(self) -> bool:
        """Whether it takes in much of the grid's digits, or a group that could."""
        return self.spreads or sum(len(classes) > 2 for classes in self.classes.values()) > _WIDE

    def seen(self, domains: Domains) -> tuple[object, ...]:
        """The domains as far as the claims can tell them apart."""
        return tuple(self._seen(var, domains.get(var)) for var in self.classes)

    def _seen(self, var: Var, options: tuple[int, ...] | None) -> object:
        if options is None or len(options) == len(var.values):
            return None
        if len(classes := self.classes[var]) == len(var.values):
            return options
        left = [values for values in classes if not set(values).isdisjoint(options)]
        return left if len(left) < len(classes) else None


class Local:
    def __init__(
        self,
        constraints: Sequence[Constraint],
        implied: Sequence[ImpliedConstraint | Unrepeated],
        budget: Budget,
    ) -> None:
        self._constraints, self._implied, self._budget = constraints, implied, budget
        self.scope = Scope(constraint.holds for constraint in constraints)
        self._witnesses: list[dict[Var, int]] = []

    @cached_property
    def search(self) -> Probe:
        return probe_over(self.scope.classes, self._constraints, self._budget, (), self._implied)

    def narrowed(self, domains: Domains, only: Iterable[Var] | None = None) -> Domains | None:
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
        out, steered, patience = [], False, 2
        while questions:
            var, values = questions.pop()
            if not steered:
                self.search.prefer(among(v, c) for v, c in dict(questions).items())
            try:
                state = self.search.find([*known, supposed := among(var, values)], _CONFLICTS)
            except TooHard:
                # What takes this much work is no plain consequence, and is left to supposing.
                if (patience := patience - 1) < 0:
                    break
                continue
            steered = state is None
            if state is not None:
                self._witnesses.append(witness := {v: state.options(v)[0] for v in now})
                questions = [(v, c) for v, c in questions if witness[v] not in c]
            elif supposed in self.search.core:
                out.append((var, values))
            else:
                return None
        return out

    def allows(self, domains: Domains) -> bool:
        """False only if the constraints cannot hold."""
        now = {var: domains.get(var, var.values) for var in self.scope.classes}
        if any(all(self._fits(var, w[var], now[var]) for var in now) for w in self._witnesses):
            return True
        try:
            state = self.search.find([among(var, values) for var, values in now.items()], _CONFLICTS)
        except (TooHard, OutOfBudget):
            # The steps so far are put into words even when time is up.
            return True
        if state is not None:
            self._witnesses.append({var: state.options(var)[0] for var in now})
        return state is not None

    def _fits(self, var: Var, value: int, options: tuple[int, ...]) -> bool:
        return value in options or any(
            value in c and not set(c).isdisjoint(options) for c in self.scope.classes[var]
        )


class Locals:
    """A cache of small searches, since the same few constraints come up in step after step."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._kept: dict[frozenset[BoolExpr], Local] = {}
        self._tables: dict[tuple[BoolExpr, ...], Tables] = {}
        self._whole: dict[Board, Probe] = {}
        self._costly: Counter[Board] = Counter()

    def search_for(
        self, constraints: Sequence[Constraint], board: Board
    ) -> tuple[Probe, Sequence[Constraint]]:
        """A search, and the switches by which just these constraints act in it."""
        if len(constraints) > 1 and (
            len(constraints) > 6 or any(self.of([c], board).scope.wide for c in constraints)
        ):
            # Encoding large constraints anew for each step would take longer than all the searching.
            self._costly[board] += 1
            if self._costly[board] > _SHARED_AFTER:
                if board not in self._whole:
                    every, implied = board.constraints, board.implied_constraints
                    self._whole = {board: probe_over(board.all_unknowns, (), self.budget, every, implied)}
                return self._whole[board], constraints
        return self.of(constraints, board).search, ()

    def tables(self, claims: tuple[BoolExpr, ...], unknowns: Sequence[Var]) -> Tables:
        if claims not in self._tables:
            if len(self._tables) > _KEPT_TABLES:
                self._tables.clear()
            self._tables[claims] = Tables(claims, unknowns)
        return self._tables[claims]

    def of(self, constraints: Sequence[Constraint], board: Board) -> Local:
        key = frozenset(constraint.holds for constraint in constraints)
        if (local := self._kept.pop(key, None)) is None:
            # Implied constraints pay only beside many others, or in place of a lazy one.
            wide = sum(bool(c.rule) for c in constraints) > 4 or any(c.lazy for c in constraints)
            local = Local(constraints, board.implied_constraints if wide else (), self.budget)
        self._kept[key] = local
        if len(self._kept) > _KEPT_SEARCHES:
            del self._kept[next(iter(self._kept))]
        return local
