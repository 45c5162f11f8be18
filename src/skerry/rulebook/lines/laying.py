"""How the rule of a line applies to a line that the solver finds."""

from typing import Literal, NamedTuple


class Laying(NamedTuple):
    """The rule keeps its one statement, and is asked about a few cells at a time."""

    over: Literal["runs", "pairs", "ends", "set", "boxes"]
    """It holds of a line just when it holds of each:

    - `runs`: run of up to `span` successive cells;
    - `pairs`: two cells, wherever they are on it;
    - `ends`: cell taken with the two ends;
    - `set`: set of all its cells, of which its method `of_set` speaks;
    - `boxes`: two successive segments by box, whose sums are equal.
    """
    words: str
    """The rule as a clause about `{line}`."""
    span: int = 2
    directed: bool = False
    rising: bool = False
    """Whether each value exceeds the one before it, which bounds how far the line can reach."""
