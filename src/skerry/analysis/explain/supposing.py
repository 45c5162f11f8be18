"""Suppositions: the shortest chain that ends in a contradiction, with cases where no single chain does."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import sqrt
from typing import NamedTuple

from skerry.analysis.explain.catalogue import Technique, supposing_effort
from skerry.analysis.explain.chasing import Chase, Chaser, Move
from skerry.analysis.explain.clues import Clue
from skerry.analysis.explain.masks import Now, bit, bits, digits_of, picking, values_of
from skerry.analysis.explain.notes import Branch, Deduction, Note, Notes, Telling
from skerry.analysis.explain.position import Position, confined
from skerry.analysis.explain.splitting import Splitter, Tree
from skerry.analysis.explain.techniques import singles
from skerry.analysis.explain.techniques.clues import forced
from skerry.analysis.explain.words.phrases import cells
from skerry.logic import Constraint, State, Var

_SPARE_WAVES = 2
"""Once a chain is found, others may take this many waves more."""
_SCORED = 40
_MOST_CASES = 3


class Refuted(NamedTuple):
    cell: int
    mask: int
    tree: Tree
    links: int
    instances: int


class _Trace(NamedTuple):
    """The cells that a harmless supposition narrowed, and the candidates that they had."""

    read: Callable[[Sequence[int]], Now]
    saw: Now


def _refuted(cell: int, mask: int, tree: Tree) -> Refuted:
    moves = list(_used(tree))
    sources = {move.check.clue.reasons if move.check else (move.house, *move.leaves) for move in moves}
    return Refuted(cell, mask, tree, len(moves), len(sources))


def _used(tree: Tree) -> Iterator[Move]:
    yield from (tree.chase.moves[number] for number in tree.wanted() if number > tree.chase.first)
    for case in tree.cases:
        yield from _used(case)


class Supposer:
    """For one moment of a solve. With a `solution`, it spares itself the suppositions that cannot fail."""

    def __init__(self, position: Position, totals: Sequence[Clue], solution: State | None) -> None:
        self.position, self.solution = position, solution
        self.chaser = Chaser(position, [*position.clues, *totals])
        self.root, self.notes = Chase(self.chaser), position.notes.copy()
        self._harmless: set[tuple[int, int]] = set()

    @property
    def misses_nothing(self) -> bool:
        """Whether a chase takes every rule into account."""
        lazy = any(constraint.lazy for constraint in self.position.board.constraints)
        return not lazy and not self.chaser.unchecked

    def _suppositions(self) -> Iterator[tuple[int, int]]:
        board, state, masks = self.position.board, self.notes.state(), self.chaser.start
        empty = self.position.open(self.chaser.unknowns)
        for var in sorted(empty, key=lambda var: self.position.distance([var])):
            if board.layers[var.name.layer].is_worth_supposing(board, state, var.name.place):
                cell = self.chaser.number[var]
                true = bit(var, self.solution.options(var)[0]) if self.solution else 0
                yield from ((cell, value) for value in bits(masks[cell] & ~true))

    def _failing(self, waves: int, everywhere: bool) -> dict[tuple[int, int], Chase]:
        failed: dict[tuple[int, int], Chase] = {}
        start, now = self.chaser.start, self._harmless
        traces: dict[tuple[int, int], _Trace] = self.position.memo(_Trace)
        for cell, value in self._suppositions():
            trace = traces.pop((cell, value), None)
            if trace and ((cell, value) in now or (not everywhere and trace.read(start) == trace.saw)):
                traces[cell, value] = trace
                continue
            self.position.locals.budget.check()
            if (chase := self.root.supposing(cell, value, waves)).failed:
                failed[cell, value], waves = chase, min(waves, chase.waves + _SPARE_WAVES)
            elif not chase.changed:
                # What follows from a supposition that leads nowhere can lead no further.
                now.update(placed := [(each, chase.masks[each]) for each in chase.placed])
                read = picking(list({each for move in chase.moves for each in move.leaves}))
                traces.update(dict.fromkeys(placed, _Trace(read, read(start))))
        return failed

    def chained(self, most: int = 1_000, *, everywhere: bool = False) -> Refuted | None:
        """The supposition that gives most for the length of its chain, of those that need no cases.

        The chain has at `most` so many rule instances. One that led nowhere before seldom fails until a cell
        that it narrowed has changed, so it is passed over unless we look `everywhere`.
        """
        failed = self._failing(most, everywhere)
        wrong: dict[int, int] = {}
        for cell, value in failed:
            wrong[cell] = wrong.get(cell, 0) | value
        nearest = sorted(failed.items(), key=lambda each: len(each[1].moves))[:_SCORED]
        found = [_refuted(cell, value, Tree(chase)) for (cell, value), chase in nearest]
        for cell, values in wrong.items():
            if values.bit_count() > 1 and (tree := self._together(cell, values)):
                found.append(_refuted(cell, values, tree))
        return min((each for each in found if each.instances <= most), key=self._cost, default=None)

    def _together(self, cell: int, values: int) -> Tree | None:
        """Several values of one cell go in one step, by one chain or else by a case for each."""
        if (chase := self.root.supposing(cell, values)).failed:
            return Tree(chase)
        if chase.masks[cell].bit_count() > _MOST_CASES or cell in chase.placed:
            return None
        cases = [Tree(chase.supposing(cell, value)) for value in bits(chase.masks[cell])]
        return Tree(chase, cell, cases) if all(case.chase.failed for case in cases) else None

    def _cost(self, refuted: Refuted) -> float:
        """A solver looks for the supposition that gets things moving."""
        return (refuted.links + 2) / sqrt(1 + self.payoff(self.chaser.unknowns[refuted.cell], refuted.mask))

    def payoff(self, var: Var, refuted: int) -> int:
        """How many candidates soon go once these have."""
        gained = self.root.supposing(self.chaser.number[var], ~refuted, most_waves=6)
        return sum(mask.bit_count() for _, mask, _ in gained.trail)

    def settles(self, refuted: Refuted) -> bool:
        return bool(self.root.supposing(refuted.cell, ~refuted.mask, most_waves=6).placed)

    def deduction(self, refuted: Refuted) -> Deduction:
        var = self.chaser.unknowns[refuted.cell]
        found = Deduction(Technique.SUPPOSITION, (), {var: ~refuted.mask})
        # Made now, so that the chases and all that they remember need not be kept.
        branch = self._branch(refuted.tree, self.notes)
        found.supposing = lambda: branch
        found.extra = supposing_effort(refuted.instances) - found.technique.effort
        return found

    def searched(self, var: Var, mask: int, reasons: Sequence[Constraint]) -> Deduction:
        """One that a search refutes by these reasons. Its chain is looked for only if it is wanted."""

        def branch() -> Branch | None:
            tree = Splitter(self.chaser, reasons).tree(self.root.supposing(self.chaser.number[var], mask))
            return tree and self._branch(tree, self.notes)

        found = Deduction(Technique.SUPPOSITION, tuple(reasons), {var: ~mask}, supposing=cache(branch))
        found.extra = supposing_effort(len(reasons)) - found.technique.effort
        return found

    def _branch(self, tree: Tree, earlier: Notes) -> Branch:
        chase, notes, wanted = tree.chase, earlier.copy(), tree.wanted()
        start, moves = len(notes.log), chase.moves[chase.first :]
        for number, move in enumerate(moves[: -1 if chase.failed else None], chase.first):
            if move.supposed or number in wanted:
                gone = dict.fromkeys(move.leaves, -1) if move.supposed else wanted[number]
                notes.record(self._told(move), self._notes_of(move, gone, notes))
        end = self._told(moves[-1]) if tree.cell is None else self._split(tree.cell, chase.masks[tree.cell])
        end.time, end.sight = len(notes.log), notes.houses
        return Branch(notes, start, end, [self._branch(case, notes) for case in tree.cases])

    def _notes_of(self, move: Move, gone: dict[int, int], notes: Notes) -> list[Note]:
        found: list[Note] = []
        for cell, mask in gone.items():
            var, left = self.chaser.unknowns[cell], move.leaves[cell]
            if mask == -1 and left.bit_count() == 1:
                found.append(Note(var, values_of(var, left)[0], True))
            else:
                before = self.chaser.start[cell] & (notes.masks[var] if move.supposed else mask)
                found += (Note(var, value, False) for value in values_of(var, before & ~left))
        return found

    def _split(self, cell: int, mask: int) -> Deduction:
        return Deduction(Technique.SUPPOSITION, (), {}, rests_on={self.chaser.unknowns[cell]: mask})

    def _told(self, move: Move) -> Deduction:
        keeps = {self.chaser.unknowns[cell]: left for cell, left in move.leaves.items()}
        if move.supposed:
            return Deduction(Technique.SUPPOSITION, (), keeps)
        if move.check:
            return forced(move.check.clue, keeps, 0)
        if move.house is None:
            return singles.naked(*keeps.popitem()) if keeps else _empty(self.chaser.unknowns[move.cell])
        house = self.chaser.houses[move.house][0]
        if keeps:
            return singles.hidden(self.position, house, *keeps.popitem())
        words = f"{self.position.name(house)} has no place left for {digits_of(move.digit)[0]}"
        grounds = confined(house.unknowns, (), move.digit)
        return Deduction(Technique.HIDDEN_SINGLE, (), {}, words, rests_on=grounds, houses=[house])


def _empty(var: Var) -> Deduction:
    def why(told: Telling) -> str:
        placed = [note for note in told.support if note.holds and note.var is var]
        if not placed:
            return f"nothing is left for {cells([var])}: {singles.ruled_out(var, told)}"
        return f"{cells([var])} cannot be {placed[0].value}: {singles.ruled_out(var, told)}"

    return Deduction(Technique.NAKED_SINGLE, (), {}, why, rests_on={var: 0})
