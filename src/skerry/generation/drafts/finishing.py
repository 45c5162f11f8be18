"""A setter's draft, finished with as few more clues as will do."""

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from itertools import combinations
from random import Random

from skerry.analysis.audit.fairness import audit_fog
from skerry.analysis.audit.results import FogVerdict
from skerry.analysis.clash import clash
from skerry.analysis.doubt import may_lack_a_rule
from skerry.analysis.results import Verdict
from skerry.analysis.searching import clue_reason
from skerry.analysis.solve import decide
from skerry.engine.budget import Budget, OutOfBudget
from skerry.generation.drafts import remarks
from skerry.generation.drafts.addable import kinds
from skerry.generation.drafts.fair_finish import Mending
from skerry.generation.drafts.fewest import Chooser
from skerry.generation.drafts.offers import Supply
from skerry.generation.drafts.targets import Targets
from skerry.generation.results import GenerateResult
from skerry.geometry import listed
from skerry.model import Answer, Fog, Puzzle, Rule
from skerry.model.puzzle import in_order
from skerry.model.wording import plural

__all__ = ["finish", "kinds"]

_MOST_EFFORT = 150_000
"""Conflicts spent on looking for fewer clues, on a full-size grid."""
_MOST_TARGETS, _MOST_MENDINGS = 300, 16
_CLIMB = 10
"""After so many targets that each led to the next, one is drawn at random."""
_TOO_SOON = "The search was stopped before it had a puzzle."
_STOPPED = "The search was stopped, so some of the added clues may be spare."
_FOG_UNCHECKED = "The search was stopped before the fog was proved fair."
_IN_DOUBT = "The link was not wholly understood, so the added clues may only stand in for a missing rule."


def finish(draft: Puzzle, kinds: Sequence[str], seed: int, budget: Budget) -> GenerateResult:
    """The draft with clues of these kinds that leave one solution. If stopped, the best that was proved."""
    work = _Finishing(draft, kinds, seed, budget)
    with suppress(OutOfBudget):
        work.run()
    return replace(work.result, warnings=(*draft.warnings, *work.warnings, *work.result.warnings))


class _Finishing:
    """Its `result` is always what to answer if the work is stopped now."""

    def __init__(self, draft: Puzzle, kinds: Sequence[str], seed: int, budget: Budget) -> None:
        self._draft, self._kinds, self._seed, self._budget = draft, kinds, seed, budget
        self._random = Random(seed)
        self._supply = Supply(draft, kinds, self._random, budget)
        self._allowance = min(_MOST_EFFORT, 100 * len(draft.grid.cells) ** 2)
        self._choosers: list[Chooser] = []
        self.warnings: list[str] = []
        self.result = GenerateResult("unknown", seed, message=_TOO_SOON)

    def run(self) -> None:
        draft, budget = self._draft, self._budget
        verdict, found = decide(draft.board, budget)
        if verdict == "none":
            self._fail("none", "The draft has no solution, and no further clue can give it one.")
            self.result = replace(self.result, clash=clash(draft.board, budget))
        elif verdict == "unique":
            self._hold((), found[0], "The draft has one solution already, so nothing was added.")
            with closing(Targets(draft, self._random, budget)) as targets:
                self.warnings += targets.warnings
            self._settle(self.result.message)
        elif verdict == "multiple":
            self.warnings += [_IN_DOUBT] * may_lack_a_rule(draft)
            with closing(Targets(draft, self._random, budget)) as targets:
                self.warnings += targets.warnings
                try:
                    self._narrow(targets)
                finally:
                    for chooser in self._choosers:
                        chooser.close()

    def _narrow(self, targets: Targets) -> None:
        best: tuple[Chooser, list[int]] | None = None
        for best in self._ever_fewer(targets):
            self._budget.report(f"{plural(len(best[1]), 'clue')} will do; looking for fewer")
            self._prove(*best)
        if best is None:
            why = remarks.why_not(self._draft, self._kinds, self._choosers, targets, self._supply)
            self._fail("multiple", why)
            return
        chooser, chosen = best
        self._budget.report("checking that each added clue is needed")
        chosen = chooser.trimmed(chosen, None)
        self._prove(chooser, chosen)
        if self._draft.fog and (fair := self._fair(self._draft.fog, chooser, chosen)):
            otherwise = "Without any one of them the fog would be stuck, but fewer others might do."
            self._settle(remarks.proved_fewest(fair, self._choosers, targets) or otherwise)
        else:
            otherwise = "None of them can be removed, but fewer others might do."
            self._settle(remarks.proved_fewest(len(chosen), self._choosers, targets) or otherwise)

    def _ever_fewer(self, targets: Targets) -> Iterator[tuple[Chooser, list[int]]]:
        fewest, start = 0, self._budget.conflicts
        for target in targets:
            self._budget.report(f"choosing clues for solution {len(self._choosers) + 1}")
            self._choosers.append(chooser := Chooser(self._supply.offers(target), self._random, self._budget))
            before, chosen = fewest, list[int]()
            first = len(self._choosers) == 1
            if not fewest and (first or not chooser.has_twin()) and (enough := chooser.enough()):
                yield chooser, enough
                yield chooser, (chosen := chooser.trimmed(enough))
                fewest = len(chosen)
            share = self._allowance // (1 if targets.sole else 2 if chosen else 4)
            left = max(self._allowance // 4, start + self._allowance - self._budget.conflicts)
            for better in chooser.fewer(chosen, fewest, min(share, left)):
                fewest = len(better)
                yield chooser, better
            if fewest == before:
                chooser.close()
            # A twin keeps every clue of this target, and may have more of its own.
            targets.suggested = chooser.twin if len(self._choosers) % _CLIMB else None
            charged = self._supply.work + sum(each.charged for each in self._choosers)
            spent = self._budget.conflicts - start + charged
            if fewest == 1 or spent >= self._allowance or len(self._choosers) >= _MOST_TARGETS:
                return

    def _prove(self, chooser: Chooser, chosen: Sequence[int]) -> None:
        """Hold the draft with these clues as the answer, once a search of its own agrees."""
        clues = [chooser.offers.clues[clue] for clue in chosen]
        puzzle = self._draft.with_clues(clues)
        if self.result.puzzle and self.result.puzzle.board.rules == puzzle.board.rules:
            return
        verdict, found = decide(puzzle.board, self._budget)
        if verdict == "unknown":
            raise OutOfBudget
        board = self._draft.board
        if verdict != "unique" or board.answer(board.state(found[0])).differences(
            board.answer(chooser.offers.target)
        ):
            raise RuntimeError("the added clues do not leave the solution aimed at; this is a bug in Skerry")
        self._hold(clues, found[0], f"Added {plural(len(clues), 'clue')}.")

    def _hold(self, clues: Sequence[Rule], solution: Answer, message: str) -> None:
        puzzle = replace(self._draft.with_clues(clues), solution=solution, seed=self._seed)
        added = tuple(clue_reason(puzzle.board, clue) for clue in in_order(clues, puzzle.grid))
        doubts = [*[_STOPPED] * bool(clues), *[_FOG_UNCHECKED] * (puzzle.fog is not None)]
        warnings = (*remarks.about_text(self._draft, added), *doubts)
        fog: FogVerdict | None = None if puzzle.fog is None else "unknown"
        self.result = GenerateResult(
            "unique", self._seed, puzzle, added=added, message=message, fog=fog, warnings=warnings
        )

    def _settle(self, remark: str) -> None:
        """Make the answer that is held final, and audit its fog."""
        result, puzzle = self.result, self.result.puzzle
        message = f"{result.message} {remark}" if result.added else remark
        warnings = [warning for warning in result.warnings if warning != _STOPPED]
        self.result = result = replace(result, message=message, warnings=tuple(warnings))
        if puzzle and puzzle.fog and puzzle.solution:
            warnings.remove(_FOG_UNCHECKED)
            if (fog := audit_fog(puzzle, puzzle.fog, puzzle.solution, self._budget)).verdict == "fair":
                message += " The fog is fair."
            else:
                tried = f" No way was found to mend that with {listed(self._kinds, 'or')}."
                state = "not fair" if fog.verdict == "stuck" else "not proved fair"
                warnings.append(f"The fog is {state}. {fog.message}{tried * bool(result.added)}")
            self.result = replace(result, message=message, fog=fog.verdict, warnings=tuple(warnings))

    def _fair(self, fog: Fog, chooser: Chooser, chosen: list[int]) -> int:
        """Hold the fewest clues found that need no guess, and count them. 0 if there are none."""
        end, best = self._budget.conflicts + self._allowance, list[int]()
        # Clues chosen with no thought of the fog may be in the way of those that it needs.
        others = [(other, list[int]()) for other in self._choosers if other is not chooser and not other.twin]
        starts = [(chooser, chosen), (chooser, []), *others][:_MOST_MENDINGS]
        for _ in range(_MOST_MENDINGS):
            each, start = starts.pop(0)
            mending = Mending(self._draft, fog, each.offers, self._random, self._budget)
            if (fair := mending.mended(start)) == start == chosen and each is chooser and not best:
                return len(chosen)
            if fair and not best:
                self._prove(each, fair)
            if fair and (len(fair := mending.trimmed(fair)) < len(best) or not best):
                self._prove(each, best := fair)
                # Two of them may give way to one other.
                parts = list(combinations(best, max(len(best) - 2, 1)))
                starts[1:1] = [(each, list(part)) for part in self._random.sample(parts, len(parts))]
            if not starts or (best and (len(best) <= len(chosen) or self._budget.conflicts >= end)):
                break
        return len(best)

    def _fail(self, verdict: Verdict, message: str) -> None:
        self.result = GenerateResult(verdict, self._seed, message=message)
