"""Skerry: a workbench for hybrid variant sudoku.

>>> import skerry
>>> skerry.solve("sweeper-6-easy").verdict
'unique'

The names in `skerry.__all__` are public, as docs/python.md describes them. Every module inside this package
is internal, and may change with any version.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from skerry.version import __version__ as __version__

if TYPE_CHECKING:
    from skerry.analysis.audit.results import AuditResult as AuditResult
    from skerry.analysis.audit.results import FogAudit as FogAudit
    from skerry.analysis.audit.results import Stage as Stage
    from skerry.analysis.explain.results import HintResult as HintResult
    from skerry.analysis.explain.results import PathResult as PathResult
    from skerry.analysis.explain.results import Step as Step
    from skerry.analysis.results import CandidatesResult as CandidatesResult
    from skerry.analysis.results import CheckResult as CheckResult
    from skerry.analysis.results import CountResult as CountResult
    from skerry.analysis.results import Reason as Reason
    from skerry.analysis.results import Result as Result
    from skerry.analysis.results import SolveResult as SolveResult
    from skerry.api.batch_generating import generate_many as generate_many
    from skerry.api.batch_solving import batch as batch
    from skerry.api.converting import ConvertResult as ConvertResult
    from skerry.api.converting import convert as convert
    from skerry.api.explaining import audit as audit
    from skerry.api.explaining import hint as hint
    from skerry.api.explaining import path as path
    from skerry.api.generating import generate as generate
    from skerry.api.pictures import DrawResult as DrawResult
    from skerry.api.pictures import draw as draw
    from skerry.api.questions import candidates as candidates
    from skerry.api.questions import check as check
    from skerry.api.questions import count as count
    from skerry.api.questions import solve as solve
    from skerry.api.reference import Example as Example
    from skerry.api.reference import RuleArgument as RuleArgument
    from skerry.api.reference import RuleInfo as RuleInfo
    from skerry.api.reference import examples as examples
    from skerry.api.reference import rules as rules
    from skerry.api.sources import load as load
    from skerry.api.sources import load_answer as load_answer
    from skerry.api.verifying import VerifyResult as VerifyResult
    from skerry.api.verifying import verify as verify
    from skerry.errors import InputError as InputError
    from skerry.generation.results import GenerateResult as GenerateResult
    from skerry.geometry import Cell as Cell
    from skerry.geometry import Grid as Grid
    from skerry.model import Answer as Answer
    from skerry.model import Fact as Fact
    from skerry.model import Puzzle as Puzzle
    from skerry.model.digits import VOID as VOID
    from skerry.runtime.batches.lines import Batch as Batch
    from skerry.runtime.batches.lines import BatchLine as BatchLine
    from skerry.runtime.searching import Interrupted as Interrupted
    from skerry.web.serving import serve as serve
else:
    # Each name is imported on first use, so that a command pays only for what it runs.
    _NAMES = {
        "analysis.audit.results": "AuditResult FogAudit Stage",
        "analysis.results": "CandidatesResult CheckResult CountResult Reason Result SolveResult",
        "analysis.explain.results": "HintResult PathResult Step",
        "api.batch_generating": "generate_many",
        "runtime.batches.lines": "Batch BatchLine",
        "api.batch_solving": "batch",
        "api.converting": "ConvertResult convert",
        "api.explaining": "audit hint path",
        "api.generating": "generate",
        "api.pictures": "DrawResult draw",
        "api.questions": "candidates check count solve",
        "api.reference": "Example RuleArgument RuleInfo examples rules",
        "runtime.searching": "Interrupted",
        "api.sources": "load load_answer",
        "api.verifying": "VerifyResult verify",
        "errors": "InputError",
        "geometry": "Cell Grid",
        "model": "Answer Fact Puzzle",
        "model.digits": "VOID",
        "generation.results": "GenerateResult",
        "web.serving": "serve",
    }
    _HOMES = {name: home for home, names in _NAMES.items() for name in names.split()}
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'skerry' has no attribute '{name}'")
        return getattr(import_module(f"skerry.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
