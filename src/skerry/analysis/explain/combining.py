"""Steps that take several constraints: suppose a value, and see how few of them refute it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import inf

from skerry.analysis.candidates import Seen, explore_afresh
from skerry.analysis.explain.catalogue import Technique
from skerry.analysis.explain.masks import union
from skerry.analysis.explain.notes import Note, Notes
from skerry.analysis.searching import as_known, probe_over
from skerry.engine.budget import Budget
from skerry.engine.cores import minimise_core_briefly
from skerry.engine.search import ENDLESS, Probe
from skerry.geometry import Cell
from skerry.logic import BoolExpr, Constraint, State, Var, among, conjuncts
from skerry.logic.areas import OnGroup
from skerry.model import Board

FEW = 4
"""A step with no more reasons than this is taken without looking for a better one."""
_EFFORTS = ((5, FEW), (60, 5 * FEW), (1_000, inf), (20_000, inf))
"""For each pass: the conflicts that a supposition may take, and the size of a core that ends the search."""
_EASY, _HARD = 2, 12
"""A step with up to the first number of reasons is easy, and one with the second or more is hard."""
_ROUND = 3_000_000
"""Propagations after which a round settles for what it has."""
_CORES = 20
_MINIMISING = 2_000_000
_WORK_A_TRY = 20_000
_SETTLING = (15, 150, 1_500, 15_000)
"""The conflicts that each pass allows for settling a cell."""

Found = tuple[Var, int, list[Constraint]]
"""An unknown, some candidates of it, and the reasons that refute those."""


class Combiner:
    def __init__(self, board: Board, notes: Notes, budget: Budget, solution: State | None) -> None:
        """With `solution`, the board is known to have no other."""
        self.board, self.notes, self.budget = board, notes, budget
        self._possible: Seen | None = None
        if solution is not None:
            self._possible = {var: set(solution.options(var)) for var in board.all_unknowns}
        self._found: dict[Note, list[Constraint]] = {}
        self._probe: Probe | None = None
        self._told: dict[Var, tuple[int, ...]] = {}
        self._built_at = self._rounds = 0
        self._failed: dict[tuple[Note, int], tuple[int, int]] = {}

    def next(self, most: int | None = None) -> Found | None:
        """With at most `most` reasons. With no such limit, `None` proves that nothing more follows."""
        self._forget_closed()
        if most is not None:
            self._look_briefly(most)
        else:
            reused = self._probe is not None
            if not self._has(FEW):
                self._look()
            if reused:
                self._look_again()
        return self.known(most)

    def _forget_closed(self) -> None:
        self._found = {note: core for note, core in self._found.items() if self._is_open(note)}

    def known(self, most: int | None) -> Found | None:
        """One that an earlier search has found."""
        self._forget_closed()
        allowed = [note for note, core in self._found.items() if most is None or len(core) <= most]
        if not allowed:
            return None
        note = min(allowed, key=lambda note: self._cost(note, self._found[note]))
        core = self._found.pop(note)
        var = note.var
        alike = [other for other, its in self._found.items() if other.var is var and set(its) == set(core)]
        supposed = union(other.mask for other in (note, *alike)) & self.notes.masks[var]
        return var, supposed, sorted(core, key=self.board.constraints.index)

    def modest(self) -> Found | None:
        """One that takes more search than `next` allows under a limit, and still has not many reasons."""
        effort, most = _EFFORTS[1]
        self._learn_what_is_possible()
        self._round(effort, few=FEW, most=most)
        return self.next(int(most))

    def settling(self, payoff: Callable[[Var, int], int], *, briefly: bool) -> Found | None:
        """The cell that gives most for the work of refuting all its wrong values."""
        self._learn_what_is_possible()
        state, wrong = self.notes.state(), {}
        for var in self.board.all_unknowns:
            value, *others = (self._possible or {})[var]
            layer, supposed = self.board.layers[var.name.layer], Note(var, value, False)
            is_open = not others and (mask := self.notes.masks[var] & supposed.mask)
            if is_open and layer.is_worth_supposing(self.board, state, var.name.place):
                wrong[supposed] = mask
        if not wrong:
            return None
        gains, probe = {note: payoff(note.var, mask) for note, mask in wrong.items()}, self._prepared()
        for effort in _SETTLING[: 2 if briefly else None]:
            costs, start = {}, probe.work
            for note in sorted(gains, key=gains.__getitem__, reverse=True):
                before = probe.work
                if probe.is_refutable(note.claim, effort):
                    costs[note] = (probe.work - before + _WORK_A_TRY) / gains[note]
                if probe.work - start > _ROUND * (1 if costs else 4):
                    break
            for note in sorted(costs, key=costs.__getitem__)[:2]:
                if probe.refutes([*self._live, note.claim], 20 * effort, ENDLESS):
                    core = [blamed for blamed in probe.core if isinstance(blamed, Constraint)]
                    core = (
                        self._minimised(probe, core, note.claim, effort) if len(core) <= 2 * _HARD else core
                    )
                    return (
                        note.var,
                        wrong[note],
                        sorted(probe.with_premises(core), key=self.board.constraints.index),
                    )
        return None

    def _is_open(self, supposed: Note) -> bool:
        options = self.notes.options(supposed.var)
        return len(options) > 1 and supposed.value in options

    def _settles(self, supposed: Note) -> bool:
        return not supposed.holds or len(self.notes.options(supposed.var)) == 2

    def _suppositions(self) -> list[Note]:
        """All that may be refutable, nearest to the last step first."""
        last = self.notes.log[-1].notes[0].fact.cell if self.notes.log else Cell(1, 1)
        found, state = [], self.notes.state()
        for var in self.board.all_unknowns:
            options, possible = self.notes.options(var), (self._possible or {}).get(var, set())
            layer = self.board.layers[var.name.layer]
            if len(options) > 1 and layer.is_worth_supposing(self.board, state, var.name.place):
                found += [Note(var, value, True) for value in options if value not in possible]
                if len(options) > 2 and (blank := layer.blank) in options and possible <= {blank}:
                    found.append(Note(var, blank, False))

        def order(note: Note) -> tuple[bool, int]:
            cell = note.fact.cell
            return not self._settles(note), abs(cell.row - last.row) + abs(cell.column - last.column)

        return sorted(found, key=order)

    def _has(self, most: float) -> bool:
        return any(len(core) <= most for core in self._found.values())

    def _look_briefly(self, most: int) -> None:
        if not self._has(most):
            self._round(_EFFORTS[0][0], few=min(most, FEW), most=most)

    def _record(self) -> int:
        return max(
            [
                _EASY,
                *(len(each.reasons) for each in self.notes.log if each.technique is Technique.SUPPOSITION),
            ]
        )

    @property
    def _care(self) -> int:
        """How many times the usual work goes into finding few reasons."""
        return 1 if self.notes.is_extreme else 2

    def _look_again(self) -> None:
        """The hardest step sets the difficulty, so one that would be the hardest yet gets a fresh look."""
        record = self._record()
        if self._found and record < _HARD and not self._has(record):
            # Clauses learnt from earlier questions lead to roundabout cores, so start a new search.
            self._probe, self._failed = None, {}
            self._round(_EFFORTS[0][0], few=record)

    def _look(self) -> None:
        for effort, good_enough in _EFFORTS:
            if effort > _EFFORTS[0][0]:
                self._learn_what_is_possible()
            self._round(effort, few=min(self._record(), FEW))
            if self._has(good_enough):
                return
        for supposed in self._suppositions()[:1]:
            probe = self._prepared()
            if probe.find([*self._live, supposed.claim]) is not None:
                raise RuntimeError("two searches disagree on what is possible; this is a bug in Skerry")
            self._found[supposed] = probe.with_premises(c for c in self._live if c in probe.core)

    def _learn_what_is_possible(self) -> None:
        """Find the values that some solution has, since trying to refute those is wasted effort."""
        if self._possible is None:
            possible: Seen = defaultdict(set)
            explore_afresh(self.board, self.budget, possible, self.notes.domains)
            self._possible = possible

    def _round(self, effort: int, few: int, most: float = inf) -> None:
        if not (suppositions := self._suppositions()):
            return
        probe, allowed = self._prepared(), self._care * _MINIMISING
        cores, start, tries = self._cores(probe, suppositions, effort), probe.work, 0
        for supposed in sorted(cores, key=lambda note: self._cost(note, cores[note])):
            short = self._has(few)
            # A try costs something however little it propagates.
            spent = probe.work - start + tries * _WORK_A_TRY
            if len(core := cores[supposed]) > FEW and spent > allowed // (4 if short else 1):
                break
            tries += len(core)
            core = probe.with_premises(self._minimised(probe, core, supposed.claim, effort, most))
            if len(core) > most:
                self._fail(supposed, effort)
            else:
                self._found[supposed] = min(core, self._found.get(supposed, core), key=len)

    def _fail(self, supposed: Note, effort: int) -> None:
        self._failed[supposed, effort] = self._failed.get((supposed, effort), (0, 0))[0] + 1, self._rounds

    def _cores(self, probe: Probe, suppositions: Sequence[Note], effort: int) -> dict[Note, list[Constraint]]:
        cores: dict[Note, list[Constraint]] = {}
        start, enough, self._rounds = probe.work, self._care * _CORES, self._rounds + 1
        for supposed in suppositions:
            failures, last = self._failed.get((supposed, effort), (0, 0))
            # `is_refutable` may succeed where the search for reasons keeps failing, so retries grow rare.
            if self._rounds - last >= 3**failures and probe.is_refutable(supposed.claim, effort):
                if probe.refutes([*self._live, supposed.claim], 10 * effort, ENDLESS):
                    cores[supposed] = [blamed for blamed in probe.core if isinstance(blamed, Constraint)]
                else:
                    self._fail(supposed, effort)
            if (cores or self._found) and (probe.work - start > _ROUND or len(cores) >= enough):
                break
        return cores

    def _cost(self, supposed: Note, core: Sequence[Constraint]) -> tuple[float, bool]:
        """Among long steps, one that settles a cell is worth some more reasons than a pencil mark."""
        settles = self._settles(supposed)
        return len(core) * (1 if settles or len(core) <= FEW else 1.5), not settles

    def _minimised(
        self, probe: Probe, core: list[Constraint], claim: BoolExpr, effort: int, most: float = inf
    ) -> list[Constraint]:
        # Houses are the likeliest to be in a core needlessly, so they are dropped first.
        suspects = sorted(core, key=lambda constraint: constraint.house is None)
        return minimise_core_briefly(probe, suspects, [claim], max(60, min(effort, 300)), most)

    def _prepared(self) -> Probe:
        board, domains, state = self.board, self.notes.domains, self.notes.state()
        self._live: Sequence[Constraint] = [
            c
            for c in reversed(board.constraints)
            if (isinstance(c.holds, OnGroup) and c.holds.is_growing(state)) or not state.truth(c.holds)
        ]
        open_values = sum(len(self.notes.options(var)) - 1 for var in board.all_unknowns)
        # As the grid fills, a new encoding is far smaller than the old one.
        if self._probe is None or open_values < self._built_at // 2:
            known, implied = [as_known(domains)], board.implied_constraints
            self._probe = probe_over(board.all_unknowns, known, self.budget, board.constraints, implied)
            self._built_at, self._told = open_values, dict(domains)
        for var, values in domains.items():
            if self._told.get(var) != values:
                self._told[var] = values
                self._probe.require(among(var, values))
        for constraint in self._live:
            if (
                constraint.lazy
                and not isinstance(constraint.holds, OnGroup)
                and self.notes.is_ripe(constraint, board)
            ):
                for part in conjuncts(constraint.holds):
                    if not state.truth(part):
                        self._probe.encode(constraint, part)
        self._probe.foresee(state)
        return self._probe
