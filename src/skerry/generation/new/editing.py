"""Choosing a layout's clues by what a solver can do with them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from skerry.analysis.explain.notes import Domains, Notes
from skerry.analysis.explain.path import Explainer
from skerry.analysis.explain.rating import work
from skerry.analysis.explain.results import GRADES, Difficulty, PathResult
from skerry.engine.budget import Budget
from skerry.generation.new.layouts import Clue, Layout, Lit
from skerry.generation.new.tester import Attempt, Lemma, Reach, Tester
from skerry.model import Puzzle
from skerry.model.givens import Given

_HELPS_TRIED = 12
_SHARE_AT_ONCE = 4
"""One in so many of the clues that the last solve did not use are tried together."""


class Editor:
    def __init__(self, layout: Layout, reach: Reach, chance: Random, budget: Budget) -> None:
        self.layout, self._chance, self._budget = layout, chance, budget
        self._tester = Tester(layout.solution, reach, budget)
        self.clues: list[Clue] = [*layout.kept, *(clue for tier in layout.spare for clue in tier)]
        self.helps: list[Clue] = []
        self._removed: list[Clue] = []
        self._steps: list[Lemma] = []

    @property
    def puzzle(self) -> Puzzle:
        return self.layout.puzzle(self.clues)

    def open_up(self, most: int) -> bool:
        """Add a help wherever the tester is stuck. False if that takes over `most` of them."""
        attempt = self._tester.attempt(self.puzzle)
        while not attempt.done:
            if len(self.helps) >= most or not (helped := self._helped(attempt, self.layout.helps)):
                return False
            attempt = helped.go_on()
            self.helps.append(self.clues[-1])
        self._steps = attempt.learn()
        return True

    def prune(self, least: int) -> Iterator[None]:
        """Remove what the tester can do without, down to `least` of a kind. It yields after each try."""
        for tier in (self.helps, *self.layout.spare):
            untried = self._chance.sample(tier, len(tier))
            while untried:
                # The clues used last go first. That keeps the way in, and puts effort where it is scarce.
                first_use = self._first_uses()
                untried.sort(key=lambda clue: first_use.get(clue, 0))
                unused = sum(first_use.get(clue) == len(self._steps) for clue in untried)
                for going in dict.fromkeys((max(1, unused // _SHARE_AT_ONCE), 1)):
                    rest = [clue for clue in self.clues if clue not in untried[-going:]]
                    left = Counter(map(type, rest))
                    if tier is self.helps or all(left[type(clue)] >= least for clue in untried[-going:]):
                        yield
                        if self._takes(rest):
                            break
                del untried[-going:]

    def _first_uses(self) -> dict[Clue, int]:
        first = {
            reason.holds: time for time, step in [*enumerate(self._steps)][::-1] for reason in step.reasons
        }
        return {
            clue: min((first.get(constraint.holds, len(self._steps)) for constraint in owned), default=0)
            for clue, owned in self.puzzle.board.owned.items()
        }

    def _takes(self, clues: list[Clue]) -> bool:
        """Keep just these clues if the tester can solve the puzzle with them, and say whether it can."""
        attempt = self._tester.attempt(self.layout.puzzle(clues))
        if attempt.done:
            self._removed += [clue for clue in self.clues if clue not in clues]
            self.clues, self._steps = clues, attempt.learn()
        return attempt.done

    def ease(self, difficulty: Difficulty) -> PathResult | None:
        """The path that users get, or None if it is too hard. A clue is then put back at the step to blame.

        It may differ from the tester's, since neither search for a step is complete.
        """
        if isinstance(walked := self._walked(difficulty), PathResult):
            return walked
        stuck = Attempt(self._tester, self.puzzle, Notes(walked), recall=False).go_on(suppose=False)
        if not self._helped(stuck, (self._removed, *self.layout.helps)):
            # The clue removed last goes back, since it may help in a way that no plain step shows.
            self.clues += [clue for clue in self._removed if clue not in self.clues][-1:]
        return None

    def _walked(self, difficulty: Difficulty) -> PathResult | Domains:
        """The whole path, or what is known before the step that takes too much."""
        puzzle, effort = self.puzzle, dict(GRADES)[difficulty]
        walk = Explainer(puzzle, self.layout.solution_of(puzzle), self._budget)
        while not walk.done:
            before = dict(walk.notes.domains)
            if (deduction := walk.advance()) is None:
                return before
            if deduction.effort > effort:
                return before
        path, allowed = walk.finish(), [name for name, most in GRADES if most <= effort]
        if path.difficulty in allowed:
            return path
        worst = path.steps.index(max(path.steps, key=work))
        return dict(puzzle.board.state(path.steps[worst - 1].answer if worst else puzzle.blank()).domains)

    def _helped(self, stuck: Attempt, tiers: Sequence[Sequence[Clue]]) -> Attempt | None:
        """Add the clue that takes a solver furthest by plain steps, from the first tier that has one."""
        for tier in tiers:
            unused = [clue for clue in tier if clue not in self.clues and _is_news(clue, stuck)]
            tried = {
                clue: stuck.handed(self.layout.puzzle([*self.clues, clue])).go_on(suppose=False)
                for clue in self._chance.sample(unused, min(len(unused), _HELPS_TRIED))
            }
            best = min(tried, key=lambda clue: tried[clue].doubt, default=None)
            if best is not None and (tried[best].doubt < stuck.doubt or stuck.done):
                self.clues.append(best)
                return tried[best]
        return None


def _is_news(clue: Clue, stuck: Attempt) -> bool:
    if isinstance(clue, Given):
        return len(stuck.notes.options(stuck.puzzle.board.entries(clue.cell)[0])) > 1
    return not isinstance(clue, Lit) or not stuck.board.hidden.isdisjoint(clue.cells)
