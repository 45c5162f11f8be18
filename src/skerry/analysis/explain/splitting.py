"""Going on where a chase has stalled: by the large clues among its reasons, and then by cases."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from skerry.analysis.explain.chasing import Chase, Chaser, Wanted, sliced
from skerry.analysis.explain.clues import Clue
from skerry.analysis.explain.houses import is_house
from skerry.analysis.explain.masks import Masks, Now, bits
from skerry.geometry import cells_at
from skerry.logic import Constraint, State
from skerry.logic.areas import OnGroup
from skerry.model.arguing.findings import Finder

_SPLITS_TRIED = 25
_MOST_LEAVES = 48
_MANY_REASONS, _THEN_LEAVES = 50, 16
"""What takes so many reasons seldom has a tree at all, and then a small one."""
_MOST_CASES = 10
_NEAR = 24
_SEARCHING = 2_000
"""The unknowns that the searches for one tree may take in. After that a large clue can only be broken."""
_QUESTIONS = 60
"""They count once more for every so many candidates that a search asks about."""


class Tree(NamedTuple):
    """A chase that fails, or else each of whose `cases`, the values of a `cell`, does."""

    chase: Chase
    cell: int | None = None
    cases: Sequence[Tree] = ()

    def wanted(self) -> Wanted:
        """The moves of its chase that it or its cases need."""
        wanted: Wanted = {}
        for case in self.cases:
            for number, gone in case.wanted().items():
                for cell, mask in gone.items() if number < len(self.chase.moves) else ():
                    wanted.setdefault(number, {})[cell] = wanted.get(number, {}).get(cell, 0) | mask
        return sliced(self.chase, wanted, self.cell)


class Splitter:
    def __init__(self, chaser: Chaser, reasons: Sequence[Constraint]) -> None:
        position, number = chaser.position, chaser.number
        self._budget, self._leaves, self._searched = position.locals.budget, 0, 0
        self._state = State({})
        self._most = _MOST_LEAVES if len(reasons) <= _MANY_REASONS else _THEN_LEAVES
        clues = [Clue(c, (c,), position.houses, position.locals) for c in reasons]
        narrow = [clue for clue in clues if not clue.local.scope.wide]
        near = set(cells_at(v.name.place for c in narrow if len(c.unknowns) <= _NEAR for v in c.unknowns))
        near.update(cell for reason in reasons if len(reason.cells) == 1 for cell in reason.cells)
        self._near = [var for var in chaser.unknowns if not near.isdisjoint(var.name.place.cells)]
        read = (var for clue in sorted(narrow, key=lambda clue: len(clue.unknowns)) for var in clue.unknowns)
        self._cells = [number[var] for var in dict.fromkeys([*read, *self._near])]
        chased = {check.clue.constraint for check in chaser.checks if check.clue not in chaser.unchecked}
        self._slow = [
            chaser.check(clue, cache(partial(self._by, clue)), is_slow=True)
            for clue in sorted(clues, key=lambda clue: len(clue.unknowns))
            if clue.constraint not in chased and not is_house(clue.constraint.holds, position.board)
        ]

    def _by(self, clue: Clue, now: Now) -> Now | None:
        masks, constraint, state = clue.masks(now), clue.constraint, self._state
        # A group that can still grow is costly to evaluate, and its finder sees as much.
        is_growing = isinstance(constraint.holds, OnGroup) and constraint.holds.is_growing(state)
        is_left = is_growing and isinstance(constraint.argue, Finder)
        if not is_left and (holds := state.truth(constraint.holds)) is not None:
            return now if holds else None
        if isinstance(constraint.argue, Finder):
            for argument in constraint.argue.find(state):
                keeps = clue.argued(argument)
                left = tuple(mask & keeps[var] for var, mask in masks.items())
                return left if argument.facts and all(left) else None
            return now
        if self._searched > _SEARCHING:
            return now
        asked = [var for var in self._near if var in masks] if clue.local.scope.wide else clue.unknowns
        questions = sum(masks[var].bit_count() - 1 for var in asked)
        self._searched += len(clue.unknowns) * (1 + questions // _QUESTIONS)
        return clue.searched(now, asked)

    def _checks(self, chase: Chase) -> bool:
        """Whether a slow clue has anything to say. They share a state, and so its evaluation."""
        if self._slow:
            self._state = State(Masks(zip(chase.chaser.unknowns, chase.masks, strict=True)).domains())
        return any(map(chase.check, self._slow))

    def tree(self, chase: Chase, alike: int = 1) -> Tree | None:
        """If all cases branched as this one has, there would be so many `alike`."""
        while not chase.failed and self._checks(chase):
            chase.go_on()
        if chase.failed:
            self._leaves += 1
            return Tree(chase)
        if max(self._leaves, alike) >= self._most or (split := self._best_split(chase)) is None:
            return None
        cases, alike = [], alike * sum(not case.failed for case in split[1])
        for case in split[1]:
            if (tree := self.tree(case, alike)) is None:
                return None
            cases.append(tree)
        return Tree(chase, split[0], cases)

    def _best_split(self, chase: Chase) -> tuple[int, list[Chase]] | None:
        """The unknown whose cases fail at once, or else get furthest."""
        self._budget.check()
        sizes = {
            cell: size for cell in self._cells if 1 < (size := chase.masks[cell].bit_count()) <= _MOST_CASES
        }
        best: tuple[float, int, list[Chase]] | None = None
        for cell in sorted(sizes, key=sizes.__getitem__)[:_SPLITS_TRIED]:
            cases = [chase.supposing(cell, value) for value in bits(chase.masks[cell])]
            left = (len(case.trail) - len(chase.trail) for case in cases if not case.failed)
            cost = sum(100 / (10 + lost) for lost in left) + len(cases) / 10
            if best is None or cost < best[0]:
                best = cost, cell, cases
            if all(case.failed for case in cases):
                break
        return best and best[1:]
