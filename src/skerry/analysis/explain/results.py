"""What `hint` and `path` answer."""

from dataclasses import dataclass, field
from typing import Any, Literal

from skerry.analysis.results import Reason, Result, Verdict, as_json
from skerry.geometry import Cell
from skerry.model import Answer, Fact

Difficulty = Literal["easy", "medium", "hard", "extreme"]
HintStatus = Literal["step", "solved", "broken", "stuck", "unknown"]

GRADES: tuple[tuple[Difficulty, float], ...] = (("easy", 6), ("medium", 10), ("hard", 25))
"""The most effort that the hardest step of each difficulty takes."""
EFFORT_A_REASON = 2
"""What each rule instance adds to a supposition."""


def grade(effort: float) -> Difficulty:
    return next((name for name, most in GRADES if effort <= most), "extreme")


@dataclass(frozen=True)
class Step:
    facts: tuple[Fact, ...]
    because: tuple[Reason, ...]
    """With the facts known before, these alone force the step's facts."""
    text: str
    effort: float
    uses: tuple[Fact, ...] = ()
    """The earlier facts that it rests on."""
    answer: Answer = field(repr=False, compare=False, kw_only=True)
    """All that is known once the step is made."""
    clear: frozenset[Cell] | None = field(default=None, repr=False, kw_only=True)
    """Under fog, the cells that were clear when it was made."""

    def to_json(self) -> dict[str, Any]:
        return {"facts": list(map(self._fact, self.facts))} | as_json(self, "because", "text", "effort")

    def _fact(self, fact: Fact) -> dict[str, Any]:
        value = self.answer.layers[fact.layer].shown(fact.value)
        return {"cell": str(fact.cell), "layer": fact.layer, "value": value, "holds": fact.holds}


@dataclass(frozen=True)
class HintResult(Result):
    status: HintStatus
    answer: Answer
    """The player's answer, with the step applied if there is one."""
    step: Step | None = None
    message: str = ""
    """The step's text, or why there is none."""
    violations: tuple[Reason, ...] = ()
    mistakes: tuple[Cell, ...] = ()
    verdict: Verdict | None = None
    """`none` or `multiple`, where it is the puzzle that is at fault."""
    clear: frozenset[Cell] | None = field(default=None, repr=False)
    """Under fog, the cells that the player sees before the step."""

    def _keys(self) -> dict[str, Any]:
        keys = as_json(self, "status", "step", "answer", "message", "violations", "mistakes")
        return keys | ({"verdict": self.verdict} if self.verdict else {})


@dataclass(frozen=True)
class PathResult(Result):
    verdict: Verdict
    steps: tuple[Step, ...] = ()
    complete: bool = False
    stuck: bool = False
    """The clues in sight force nothing more. A path that is neither complete nor stuck was stopped."""
    clash: tuple[Reason, ...] = ()
    message: str = ""

    @property
    def hardest(self) -> int | None:
        """The place in `steps` of the first step that takes most effort."""
        return max(range(len(self.steps)), key=lambda place: self.steps[place].effort, default=None)

    @property
    def difficulty(self) -> Difficulty | None:
        """Only a complete path has one."""
        return grade(max((step.effort for step in self.steps), default=0)) if self.complete else None

    def _keys(self) -> dict[str, Any]:
        keys = as_json(self, "verdict", "steps", "complete", "stuck", "difficulty", "hardest")
        return keys | as_json(self, "clash", "message")
