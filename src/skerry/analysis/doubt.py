"""A puzzle in doubt is never said to have several solutions: they may only show a missing rule."""

from dataclasses import replace
from typing import Any, TypeVar

from skerry.analysis.audit.results import AuditResult, FogAudit
from skerry.analysis.explain.results import HintResult, PathResult
from skerry.analysis.results import Result, SolveResult
from skerry.model import Puzzle

R = TypeVar("R", bound=Result)

_IN_DOUBT = (
    "The rules that Skerry could read allow several solutions, but the puzzle stores one and has marks "
    "without a rule, so a rule is probably missing. With --ignore-unsupported the marks count as decoration."
)
_NO_STEPS = "No chain of steps can finish it under the rules that could be read."


def doubts(puzzle: Puzzle, *, several: bool) -> tuple[str, ...]:
    """The warning, if it is due now that the search has or has not found several solutions."""
    return (_IN_DOUBT,) if puzzle.in_doubt and several else ()


def with_doubt(puzzle: Puzzle, result: R) -> R:
    """Any result that has a verdict, with `unknown` for a doubtful `multiple`."""
    warnings = doubts(puzzle, several=getattr(result, "verdict", None) == "multiple")
    if not warnings:
        return result
    changes: dict[str, Any] = {"verdict": "unknown"}
    match result:
        case AuditResult():
            changes = {"solved": with_doubt(puzzle, result.solved)}
            changes["fog"] = unproved_fog(puzzle, changes["solved"])
        case HintResult():
            changes |= {"status": "unknown", "message": _NO_STEPS}
        case PathResult():
            changes |= {"message": _NO_STEPS}
    return replace(result, warnings=(*warnings, *result.warnings), **changes)


def unproved_fog(puzzle: Puzzle, solved: SolveResult) -> FogAudit | None:
    """What an audit says of the fog if it goes no further than solving."""
    if solved.verdict == "unknown" and puzzle.fog is not None:
        return FogAudit("unknown", message="The puzzle was not proved unique.")
    return None
