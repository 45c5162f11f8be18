"""A puzzle in the making: the clues that a layout has now, and the test solver's last solve of them."""

import gc
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import islice
from math import sqrt

from skerry.analysis.explain.results import PathResult
from skerry.analysis.searching import search_on
from skerry.engine.search import Search, TooHard
from skerry.generation.briefs import Opening
from skerry.generation.clues.offers import Supply
from skerry.generation.clues.sites import Site
from skerry.generation.graded.hasty import Familiar
from skerry.generation.graded.layouts import Layout
from skerry.generation.graded.levels import Level
from skerry.generation.graded.openings import FirstEntry, first_entry
from skerry.generation.graded.pool import Group, claim_of, kind_of, lit, rules_of
from skerry.generation.graded.tester import EASY, Attempt, Lemma, Reach, Tester
from skerry.generation.making import Making
from skerry.geometry import Cell
from skerry.logic import State
from skerry.model import Puzzle

_VETOES = 20
"""How many clues in a row may be refused for spoiling the opening."""
_CONFLICTS = 1_000
_WORK, _MOST_REASONS = 10, 12


class Editor:
    def __init__(self, layout: Layout, level: Level, least: int, making: Making) -> None:
        """Each kind of clue that takes thought keeps at `least` so many."""
        self.layout, self.level, self._least, self._making = layout, level, least, making
        self.chance, self.budget = making.chance, making.budget
        self._versions = lru_cache(maxsize=4)(layout.puzzle)
        self.tester = Tester(layout.solution, level.reach, making.budget)
        self.clues: list[Group] = [*layout.kept, *(group for tier in layout.spare for group in tier)]
        self.pinned = set(layout.kept)
        self.helps: list[Group] = []
        self.removed: list[Group] = []
        self.steps: list[Lemma] = []
        self.opening: Opening | None = None
        """Once it is planned, no clue is added that would spoil it."""

    @property
    def supply(self) -> Supply:
        return self._making.supply

    @property
    def puzzle(self) -> Puzzle:
        return self.version(self.clues)

    def version(self, clues: Iterable[Group]) -> Puzzle:
        return self._versions(tuple(clues))

    def attempt(self, clues: Iterable[Group], reach: Reach) -> Attempt:
        return self.tester.attempt(self.version(clues), reach)

    def accept(self, clues: Sequence[Group], steps: list[Lemma]) -> None:
        self.removed += [group for group in self.clues if group not in clues]
        self.clues, self.steps = list(clues), steps

    def reconsider(self, path: PathResult) -> None:
        """Forget the hard steps that the path did without. Clues added since may have made them needless."""
        hardest = max((step.effort for step in path.steps), default=0)
        self.tester.lemmas = [lemma for lemma in self.tester.lemmas if lemma.effort <= max(hardest, EASY)]
        if (attempt := self.attempt(self.clues, self.level.reach.thorough)).done:
            self.steps = attempt.learn()

    def first_entry(self, clues: Iterable[Group]) -> FirstEntry | None:
        puzzle = self.version(clues)
        return first_entry(puzzle, self.layout.solution_of(puzzle), EASY, self.budget)

    def opens_by(self, opening: Opening | None, clues: Iterable[Group]) -> bool:
        return opening is None or bool((first := self.first_entry(clues)) and first.suits(opening))

    def crowded_by(self, group: Group, clues: Iterable[Group]) -> list[Group]:
        return self.layout.pool.crowded_by(group, clues) if self.layout.pool else []

    def add(self, groups: Iterable[Group]) -> bool:
        """Add the first of these that keeps the opening."""
        for group in islice(groups, _VETOES):
            if self.opens_by(self.opening, [*self.clues, group]):
                self.clues.append(group)
                return True
        return False

    def promising(
        self,
        stuck: Attempt,
        beside: Sequence[Group],
        where: Callable[[tuple[Cell, ...]], bool] = lambda cells: True,
        *,
        crowding: bool = False,
    ) -> Iterator[Group]:
        """The pool's clues with news for the solver. Unless `crowding`, each has room `beside` these.

        The kinds take turns. Under fog those in sight come first, and any other comes with its cells lit.
        """
        if (pool := self.layout.pool) is None:
            return
        hidden, state, unsettled = stuck.view.hidden, stuck.notes.state(), stuck.unsettled
        had, present = Counter(map(kind_of, beside)), set(rules_of(beside))

        def is_useful(group: Group) -> bool:
            fits = present.isdisjoint(group) and (crowding or not pool.crowded_by(group, beside))
            return fits and state.truth(pool.claim(group)) is None

        for in_sight in (True, False) if hidden else (True,):

            def wanted(site: Site, cells: tuple[Cell, ...], in_sight: bool = in_sight) -> bool:
                seen = bool(site.at) or hidden.isdisjoint(cells)
                return seen is in_sight and not unsettled.isdisjoint(cells) and where(cells)

            for tier in pool.tiers:
                for kind in sorted(tier, key=lambda kind: had[kind] + self.chance.random()):
                    useful = filter(is_useful, pool.drawn(kind, wanted))
                    while some := list(islice(useful, self.level.choice)):
                        if len(some) > 1:
                            some.sort(key=lambda group: -stuck.gain(pool.claim(group)))
                        yield from (group if in_sight else lit(group, stuck.puzzle.grid) for group in some)

    def tiers(self) -> list[list[Group]]:
        """The clues that may go. Those that one would rather be rid of come first."""
        if pool := self.layout.pool:
            tiers = [[g for g in self.clues if kind_of(g) in tier] for tier in pool.tiers[::-1]]
        else:
            tiers = [self.helps, *map(list, self.layout.spare)]
        return [[g for g in tier if g in self.clues and g not in self.pinned] for tier in tiers]

    def spared(self, groups: Sequence[Group]) -> list[Group]:
        """As many of these as can go without leaving too few of a kind."""
        left, going = Counter(map(kind_of, self.clues)), []
        outright = self.layout.pool.tiers[-1] if self.layout.pool else ()
        for group in groups:
            if group in self.helps or kind_of(group) in outright or left[kind_of(group)] > self._least:
                left[kind_of(group)] -= 1
                going.append(group)
        return going

    @property
    def strain(self) -> float:
        return self.strain_of(self.steps)

    def strain_of(self, steps: Sequence[Lemma]) -> float:
        """A quick guess at the grade of a solve, by its hard steps and its work. Medium begins near 1."""
        work = sum(step.effort * min(len(step.reasons), _MOST_REASONS) ** 2 for step in steps)
        entries = len(self.layout.bare.board.deciding)
        hard = sum(max((step.effort - EASY) / 2, 1) for step in steps if step.effort > EASY)
        return hard + work / _WORK / entries / sqrt(entries)

    @cached_property
    def _search(self) -> Search:
        """One for all the versions of the puzzle, in which the clues are only assumed."""
        board = self.layout.bare.board
        search = search_on(board, self.budget)
        search.exclude(board.state(self.layout.solution), board.deciding)
        return search

    def another(self, clues: Iterable[Group]) -> State | None:
        """A second solution, which is found far sooner than the tester gives up. Fog needs the tester."""
        if not self.layout.bare.fog:
            with suppress(TooHard):
                found = self._search.find([claim_of(group, self.supply) for group in clues], _CONFLICTS)
                return found and self.supply.candidates.settled(found)
        return None

    def close(self) -> None:
        """Free its searches, which it makes again if it needs them."""
        if (search := vars(self).pop("_search", None)) is not None:
            search.__exit__(None, None, None)
        self.tester.locals = Familiar(self.budget)
        # They lie in cycles, and the collector cannot see how large they are.
        gc.collect()
