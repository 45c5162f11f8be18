"""What `audit` answers."""

from dataclasses import dataclass, field
from typing import Any, Literal

from skerry.analysis.results import Reason, Result, SolveResult, Verdict
from skerry.geometry import Cell
from skerry.model import Answer

FogVerdict = Literal["fair", "stuck", "unknown"]
Outcome = Literal["unique", "multiple", "none", "fair", "stuck", "unknown"]

EFFORTS = (("light", 100), ("moderate", 1_000), ("heavy", 10_000))
"""The most conflicts that a stage of each effort takes."""


def _names(cells: tuple[Cell, ...]) -> list[str]:
    return [str(cell) for cell in cells]


@dataclass(frozen=True)
class Stage:
    """All that follows from one state of the fog."""

    placed: tuple[Cell, ...]
    """Where an entry is made that clears fog. Givens in sight are not among them."""
    cleared: tuple[Cell, ...]
    decided: tuple[Cell, ...]
    """Where some other entry is made."""
    conflicts: int
    clear: frozenset[Cell] = field(repr=False)
    """The cells that were clear when it began."""
    answer: Answer = field(repr=False)
    """All that is known at its end."""

    @property
    def effort(self) -> str:
        return next((word for word, most in EFFORTS if self.conflicts <= most), "severe")

    def to_json(self) -> dict[str, Any]:
        return {
            "placed": _names(self.placed),
            "cleared": _names(self.cleared),
            "decided": _names(self.decided),
            "conflicts": self.conflicts,
            "effort": self.effort,
        }


@dataclass(frozen=True)
class FogAudit:
    verdict: FogVerdict
    stages: tuple[Stage, ...] = ()
    message: str = ""
    fillings: tuple[Answer, ...] = ()
    """Where the stages end short of a solution, two grids that fit all that was used."""
    unused: tuple[str, ...] = ()
    """The twists that were partly in sight there, and that a person might have used."""
    freeing: tuple[Cell, ...] = ()
    """Further lit cells with which the audit is `fair`. There are none if it was stopped before that."""

    @property
    def differences(self) -> tuple[Cell, ...]:
        return self.fillings[0].differences(self.fillings[1]) if self.fillings else ()

    def to_json(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "stages": [stage.to_json() for stage in self.stages],
            "message": self.message,
            "board": self.stages[-1].answer.to_json() if self.fillings else None,
            "fillings": [filling.to_json() for filling in self.fillings],
            "freeing": _names(self.freeing),
            "unused": list(self.unused),
        }


@dataclass(frozen=True)
class Spare:
    """Which clues can go, each by itself."""

    redundant: tuple[Reason, ...] = ()
    undecided: tuple[Reason, ...] = ()
    """The clues that were not judged before the search was stopped."""
    clues: int = 0


@dataclass(frozen=True)
class AuditResult(Result):
    solved: SolveResult
    spare: Spare | None = None
    """None unless the puzzle is unique and its clues were asked about."""
    fog: FogAudit | None = None
    """None without fog, and for a puzzle with no solution or several."""

    @property
    def verdict(self) -> Verdict:
        return self.solved.verdict

    @property
    def redundant(self) -> tuple[Reason, ...]:
        return self.spare.redundant if self.spare else ()

    @property
    def undecided(self) -> tuple[Reason, ...]:
        return self.spare.undecided if self.spare else ()

    @property
    def outcome(self) -> Outcome:
        """The whole audit in a word. A proved fault stands even if other work is unfinished."""
        if self.verdict != "unique":
            return self.verdict
        if self.fog and self.fog.verdict != "fair":
            return self.fog.verdict
        if self.undecided:
            return "unknown"
        return "fair" if self.fog else "unique"

    def _keys(self) -> dict[str, Any]:
        solved = self.solved.to_json()
        return {
            "verdict": self.verdict,
            "redundant": [reason.to_json() for reason in self.redundant],
            "redundant_complete": bool(self.spare and not self.spare.undecided),
            "undecided": [reason.to_json() for reason in self.undecided],
            "fog": self.fog and self.fog.to_json(),
        } | {key: solved[key] for key in ("solutions", "differences", "clash")}
