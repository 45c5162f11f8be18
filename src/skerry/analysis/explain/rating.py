"""How long people take over a solve, as fitted by `benchmarks rating`."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple, Protocol

from skerry.analysis.explain.catalogue import Technique

_SINGLES = (Technique.NAKED_SINGLE, Technique.HIDDEN_SINGLE)
_MOST_EFFORT = 12
"""A person who meets a harder step than this has mostly found another way."""


class Rated(Protocol):
    @property
    def technique(self) -> str: ...
    @property
    def effort(self) -> float: ...
    @property
    def search(self) -> float: ...


class Work(NamedTuple):
    """What a solve asks of a person."""

    scanning: float
    """The cells looked at to find its singles."""
    thinking: float
    """The effort of its other steps, each weighed by how hard it is to find."""
    ideas: float
    """The different techniques among those."""

    @staticmethod
    def of(steps: Sequence[Rated]) -> "Work":
        others = [step for step in steps if step.effort and step.technique not in _SINGLES]
        return Work(
            sum(step.search for step in steps if step.technique in _SINGLES),
            sqrt(sum(min(step.effort, _MOST_EFFORT) * step.search for step in others)),
            len({step.technique for step in others}),
        )


MINUTES = Work(scanning=0.015, thinking=0.1, ideas=3)
"""What each unit takes."""


def rating(steps: Sequence[Rated]) -> float:
    return round(sum(amount * minutes for amount, minutes in zip(Work.of(steps), MINUTES, strict=True)), 1)
