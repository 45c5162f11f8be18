"""A made-up supposition with two cases, for tests of how steps are shown, whatever the explainer finds."""

from support import make

from skerry.analysis.explain.results import Link, Step
from skerry.geometry import Cell
from skerry.model import Fact

OPEN = make(4, "sudoku")
FIRST, SECOND, FAR = Cell(1, 1), Cell(1, 2), Cell(4, 4)


def out(cell, *digits):
    return [Fact(cell, "digits", digit, False) for digit in digits]


def supposition():
    before = OPEN.blank().with_facts([*out(FIRST, 3, 4), *out(FAR, 1)])
    one = Fact(FIRST, "digits", 1)
    split = before.with_facts([one, *out(SECOND, 1, 4)])

    def case(digit):
        fact = Fact(SECOND, "digits", digit)
        return (
            Link((fact,), (), f"Say r1c2 is {digit}.", shown=split, focus=(SECOND,)),
            Link((), (), f"But {digit} fails.", shown=split.with_facts([fact]), focus=(SECOND,)),
        )

    chain = (
        Link((one,), (), "Suppose r1c1 is 1.", shown=before, focus=(FIRST,)),
        Link(
            (),
            (),
            "Now r1c2 is 2 or 3, and each case fails.",
            (case(2), case(3)),
            shown=split,
            focus=(SECOND,),
        ),
    )
    facts, text = tuple(out(FIRST, 1)), "r1c1 is not 1. Suppose r1c1 is 1. Then each of 2 cases fails."
    shown = {"answer": before.with_facts(facts), "shown": before, "focus": (FIRST,)}
    return Step(facts, (), text, 9, technique="supposition", chain=chain, **shown)
