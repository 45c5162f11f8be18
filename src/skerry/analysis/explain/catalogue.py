"""The techniques by their names in JSON, and the effort that it takes to follow each."""

from enum import StrEnum


class Technique(StrEnum):
    effort: float

    def __new__(cls, name: str, effort: float = 0) -> "Technique":
        member = str.__new__(cls, name)
        member._value_, member.effort = name, effort
        return member

    GIVEN = "given", 0
    PLAIN = "plain", 0.5
    NAKED_SINGLE = "naked-single", 1
    HIDDEN_SINGLE = "hidden-single", 1
    CLUE = "clue", 2
    SUM = "sum", 2
    POINTING = "pointing", 3
    NAKED_SET = "naked-set", 3
    HIDDEN_SET = "hidden-set", 3.5
    MUST_CONTAIN = "must-contain", 4
    HOUSE_TOTAL = "house-total", 4
    ADDED_SUMS = "added-sums", 4.5
    COUNTING = "counting", 5
    TWO_CLUES = "two-clues", 5.5
    EITHER_WAY = "either-way", 6
    EQUAL_CELLS = "equal-cells", 6
    COLOURING = "colouring", 6
    FISH = "fish", 6.5
    TURBOT_FISH = "turbot-fish", 7
    WING = "wing", 7
    SET_EQUIVALENCE = "set-equivalence", 7
    SUPPOSITION = "supposition", 4


SINGLES = (Technique.NAKED_SINGLE, Technique.HIDDEN_SINGLE)
_EFFORT_A_REASON = 1.5


def supposing_effort(reasons: int) -> float:
    """The effort of a supposition that this many rule instances refute."""
    return Technique.SUPPOSITION.effort + _EFFORT_A_REASON * max(reasons, 2)


def reasons_within(effort: float) -> int:
    """How many rule instances a supposition of at most this effort can have."""
    return int((effort - Technique.SUPPOSITION.effort) / _EFFORT_A_REASON)
