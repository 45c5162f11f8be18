"""A setter's draft, finished with as few more clues as will do."""

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from random import Random

from skerry.analysis.clash import clash
from skerry.analysis.fog_audit import audit_fog
from skerry.analysis.results import Reason, Verdict
from skerry.analysis.searching import clue_reason
from skerry.analysis.solve import decide
from skerry.grid import Answer, listed
from skerry.logic import State
from skerry.puzzle import Fog, Puzzle
from skerry.rulebook.cell_marks import CellMark
from skerry.rulebook.givens import Given
from skerry.rulebook.rule import Rule
from skerry.rulebook.wording import plural
from skerry.sat.budget import Budget, OutOfBudget
from skerry.setting.addable import built_in, in_order, kinds, misfit, with_clues
from skerry.setting.fair_finish import Mending
from skerry.setting.fewest import Aim
from skerry.setting.offers import Supply
from skerry.setting.results import GenerateResult
from skerry.setting.targets import Targets

__all__ = ["finish", "kinds"]

_MOST_EFFORT = 250_000
"""Conflicts spent on looking for fewer clues, on a full-size grid."""
_MOST_TARGETS = 100
_STOPPED = "The search was stopped, so some of the added clues may be spare."
_FOG_UNCHECKED = "The search was stopped before the fog was proved fair."
_IN_DOUBT = (
    "The link has marks that no rule explains, so the added clues may only stand in for a missing rule."
)


def finish(draft: Puzzle, kinds: Sequence[str], seed: int, budget: Budget) -> GenerateResult:
    """The draft with clues of these kinds that leave one solution. If stopped, the best that was proved."""
    work = _Finishing(draft, kinds, seed, budget)
    with suppress(OutOfBudget):
        work.run()
    return replace(work.result, warnings=(*draft.warnings, *work.warnings, *work.result.warnings))


class _Finishing:
    def __init__(self, draft: Puzzle, kinds: Sequence[str], seed: int, budget: Budget) -> None:
        self._draft, self._kinds, self._seed, self._budget = draft, kinds, seed, budget
        self._random = Random(seed)
        self._supply = Supply(draft, kinds, self._random, budget)
        self._allowance = min(_MOST_EFFORT, 100 * len(draft.grid.cells) ** 2)
        self._aims: list[Aim] = []
        self.warnings: list[str] = []
        self.result = GenerateResult(
            "unknown", seed, message="The search was stopped before it had a puzzle."
        )
        """What to answer if the work is stopped now."""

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
            self.warnings += [_IN_DOUBT] * draft.in_doubt
            with closing(Targets(draft, self._random, budget)) as targets:
                self.warnings += targets.warnings
                try:
                    self._narrow(targets)
                finally:
                    for aim in self._aims:
                        aim.close()

    def _narrow(self, targets: Targets) -> None:
        best: tuple[Aim, list[int]] | None = None
        for best in self._ever_fewer(targets):
            self._budget.report(f"{plural(len(best[1]), 'clue')} will do; looking for fewer")
            self._prove(*best)
        if best is None:
            self._fail("multiple", self._why_not(targets))
            return
        aim, chosen = best
        self._budget.report("checking that each added clue is needed")
        chosen = aim.trimmed(chosen, None)
        self._prove(aim, chosen)
        message = self._how_few(len(chosen), targets)
        if self._draft.fog and self._fair(self._draft.fog, aim, chosen) not in (None, chosen):
            self._settle("Without any one of them a solver would have to guess. Fewer others might do.")
        else:
            self._settle(message)

    def _ever_fewer(self, targets: Targets) -> Iterator[tuple[Aim, list[int]]]:
        fewest, start = 0, self._budget.conflicts
        for target in targets:
            self._budget.report(f"choosing clues for solution {len(self._aims) + 1}")
            self._aims.append(aim := Aim(self._supply.offers(target), self._random, self._budget))
            chosen: list[int] | None = []
            if not fewest and (chosen := aim.enough()) is not None:
                yield aim, chosen
                yield aim, (chosen := aim.trimmed(chosen))
                fewest = len(chosen)
            if chosen is not None:
                share = self._allowance if targets.sole else self._allowance // (4 if chosen == [] else 2)
                for better in aim.fewer(chosen, fewest, share):
                    fewest = len(better)
                    yield aim, better
            spent = max(sum(a.effort for a in self._aims), self._budget.conflicts - start) + self._supply.work
            if fewest == 1 or spent >= self._allowance or len(self._aims) >= _MOST_TARGETS:
                return

    def _prove(self, aim: Aim, chosen: Sequence[int]) -> None:
        """Hold the draft with these clues as the answer, once a search of its own agrees."""
        clues = [aim.offers.clues[clue] for clue in chosen]
        puzzle = with_clues(self._draft, clues)
        if self.result.puzzle and self.result.puzzle.board.rules == puzzle.board.rules:
            return
        verdict, found = decide(puzzle.board, self._budget)
        if verdict == "unknown":
            raise OutOfBudget
        board = self._draft.board
        if verdict != "unique" or board.answer(board.state(found[0])) != board.answer(aim.offers.target):
            raise RuntimeError("the added clues do not leave the solution aimed at; this is a bug in Skerry")
        self._hold(clues, found[0], f"Added {plural(len(clues), 'clue')}.")

    def _hold(self, clues: Sequence[Rule], solution: Answer, message: str) -> None:
        puzzle = replace(with_clues(self._draft, clues), solution=solution, seed=self._seed)
        added = tuple(clue_reason(puzzle.board, clue) for clue in in_order(clues, puzzle.grid))
        doubts = [*[_STOPPED] * bool(clues), *[_FOG_UNCHECKED] * (puzzle.fog is not None)]
        warnings = (*self._about_text(added), *doubts)
        self.result = GenerateResult(
            "unique", self._seed, puzzle, added=added, message=message, warnings=warnings
        )

    def _settle(self, remark: str) -> None:
        """The answer that is held is the last."""
        result, puzzle = self.result, self.result.puzzle
        message = f"{result.message} {remark}" if result.added else remark
        warnings = [warning for warning in result.warnings if warning != _STOPPED]
        self.result = result = replace(result, message=message, warnings=tuple(warnings))
        if puzzle and puzzle.fog and puzzle.solution:
            warnings.remove(_FOG_UNCHECKED)
            if (fog := audit_fog(puzzle, puzzle.fog, puzzle.solution, self._budget)).verdict == "fair":
                message += " The fog is fair."
            else:
                tried = f" No way was found to mend that with {listed(self._kinds, 'or')}." * bool(
                    result.added
                )
                state = "not fair" if fog.verdict == "stuck" else "not proved fair"
                warnings.append(f"The fog is {state}. {fog.message}{tried}")
            self.result = replace(result, message=message, warnings=tuple(warnings))

    def _fair(self, fog: Fog, aim: Aim, chosen: list[int]) -> list[int] | None:
        mending = Mending(self._draft, fog, aim.offers, self._budget)
        # Clues chosen with no thought of the fog may be in the way of those that it needs.
        if (fair := mending.mended(chosen) or mending.mended([])) and fair != chosen:
            self._prove(aim, fair)
            self._prove(aim, fair := mending.trimmed(fair))
        return fair

    def _fail(self, verdict: Verdict, message: str) -> None:
        self.result = GenerateResult(verdict, self._seed, message=message)

    def _about_text(self, added: Sequence[Reason]) -> list[str]:
        had = {Given.name, *(rule.title for rule in self._draft.board.rules)}
        new = list(dict.fromkeys(reason.rule for reason in added if reason.rule not in had))
        return [f"The draft's text is unchanged, and may need to explain {listed(new)}."] * bool(
            new and self._draft.text
        )

    def _how_few(self, count: int, targets: Targets) -> str:
        if count == 1:
            return "That is proved the fewest."
        if targets.exhausted and all(aim.hopeless or aim.at_least >= count for aim in self._aims):
            return f"That is proved the fewest of these kinds{' for the stored solution' * targets.stored}."
        return "None of them can be removed, but fewer others might do."

    def _why_not(self, targets: Targets) -> str:
        names, tried = listed(self._kinds, "or"), len(self._aims)
        if targets.exhausted and all(aim.hopeless for aim in self._aims):
            which = "the stored solution" if targets.stored else f"any of the draft's {tried} solutions"
            message = f"No clues of the kind {names} can single out {which}."
        else:
            which = (
                "the stored solution" if targets.stored else f"any of the {plural(tried, 'solution')} tried"
            )
            message = f"No clues of the kind {names} were found that single out {which}."
        aim = next((aim for aim in self._aims if aim.twin), None)
        return message + (self._about_twins(aim.offers.target, aim.twin) if aim and aim.twin else "")

    def _about_twins(self, target: State, twin: State) -> str:
        board = self._draft.board
        first, second = board.answer(target), board.answer(twin)
        layers = [name for name in first.entries if first[name] != second[name]]
        cells = first.differences(second)
        where = listed(cells if len(cells) <= 6 else (*cells[:5], f"{len(cells) - 5} more cells"))
        marks = (name for name, rule in built_in().items() if issubclass(rule, Given | CellMark))
        telling = [
            name
            for name in marks
            if name not in self._kinds and not misfit(self._draft, name)
            if any(twin.truth(claim) is False for claim in self._supply.claims(target, name))
        ]
        advice = f" Allow {listed(telling[:3], 'or')} to tell them apart." * bool(telling)
        return f" Two solutions differ only in the {listed(layers)} at {where}.{advice}"
