"""Is it fit to publish?"""

from contextlib import suppress
from dataclasses import replace

from skerry.analysis.audit.fairness import audit_fog
from skerry.analysis.audit.freeing import freeing_cells
from skerry.analysis.audit.redundancy import spare_clues
from skerry.analysis.audit.results import AuditResult, FogAudit
from skerry.analysis.solve import solve
from skerry.engine.budget import Budget, OutOfBudget
from skerry.model import Puzzle


def audit(puzzle: Puzzle, budget: Budget, *, clues: bool = True) -> AuditResult:
    """The verdicts come before the advice, so that a timeout takes the advice first."""
    solved = solve(puzzle, budget)
    result = AuditResult(solved, warnings=solved.warnings)
    if solved.verdict == "unknown" and puzzle.fog is not None:
        message = "The search was stopped before the first stage."
        return replace(result, fog=FogAudit("unknown", message=message))
    if solved.verdict != "unique":
        return result
    [solution] = solved.solutions
    fog = None if puzzle.fog is None else audit_fog(puzzle, puzzle.fog, solution, budget)
    if puzzle.fog and fog and fog.verdict == "stuck":
        last = fog.stages[-1]
        known = puzzle.blank().with_facts(last.answer.facts())
        with suppress(OutOfBudget):
            fog = replace(fog, freeing=tuple(freeing_cells(puzzle, puzzle.fog, known, last.clear, budget)))
    return replace(result, fog=fog, spare=spare_clues(puzzle, solution, budget) if clues else None)
