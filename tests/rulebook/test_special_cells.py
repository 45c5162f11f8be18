"""Several kinds of special cell in one puzzle, their options, and their place in a chaos construction."""

from fractions import Fraction
from itertools import permutations, product

import pytest
from rulebook.plain_values import box
from rulebook.test_chaos import JIGSAWS, counts
from support import answer, faults, make

import skerry
from skerry.errors import InputError
from skerry.geometry import Grid
from skerry.model.picture import picture

GIVENS = "1234341221434321"
DIGIT = dict(zip(Grid(4, 4).cells, map(int, GIVENS), strict=True))
CHANGES = {
    "doublers": lambda value: 2 * value,
    "negators": lambda value: -value,
    "halvers": lambda value: Fraction(value) / 2,
    "hot-cells": lambda value: value + 1,
    "cold-cells": lambda value: value - 1,
}


def totals(rules):
    """The sum of the first three cells of the falling diagonal and r1c2, for each way to place the cells."""
    spread = [c for p in permutations(range(1, 5)) if len(set(map(box, c := set(enumerate(p, 1))))) == 4]
    ways = (
        [c for c in spread if own.get("repeats") or len({DIGIT[x] for x in c}) == 4] for own in rules.values()
    )
    for placed in product(*ways):
        value = dict(DIGIT)
        for name, cells in zip(rules, placed, strict=True):
            value |= {cell: CHANGES[name](value[cell]) for cell in cells}
        alone = (cells for own, cells in zip(rules.values(), placed, strict=True) if own.get("alone"))
        if all(sum(bool(cells & other) for other in placed) == 1 for cells in alone):
            yield value[1, 1] + value[1, 2] + value[2, 2] + value[3, 3]


@pytest.mark.parametrize(
    "rules",
    [
        *({name: {"repeats": True}} for name in CHANGES),
        {"doublers": {}, "negators": {}},
        {"negators": {"alone": True}, "doublers": {"repeats": True}},
        {"doublers": {}, "halvers": {}},
        {"hot-cells": {}, "cold-cells": {}},
        {"hot-cells": {"alone": True, "repeats": True}, "halvers": {}, "negators": {}},
    ],
    ids="+".join,
)
def test_counts_agree_with_a_plain_enumeration(rules):
    found = list(totals(rules))
    assert found
    for total in sorted(set(found))[::2]:
        cage = {"cage": {"cells": "r1c1 r1c2 r2c2 r3c3", "sum": float(total), "repeats": True}}
        puzzle = make(4, "sudoku", *({name: own} for name, own in rules.items()), cage, givens=GIVENS)
        assert skerry.count(puzzle).count == found.count(total)


@pytest.mark.parametrize("rule", ["doublers", "halvers"])
def test_the_regions_of_a_chaos_construction_have_one_each(rule):
    for jigsaw in JIGSAWS:
        found, given = counts(jigsaw, rule, {"greater": "r1c1 r1c2"})
        assert found == given
    assert given or counts(JIGSAWS[0], rule)[0]


def test_changes_whose_order_matters_cannot_share_a_cell():
    with pytest.raises(InputError, match="both a doubler and a hot cell would have no clear value"):
        make(4, "sudoku", "doublers", "hot-cells")
    puzzle = make(4, "sudoku", {"doublers": {"alone": True}}, "hot-cells")
    both = {"doublers": "r1c1", "hot-cells": "r1c1"}
    assert faults(puzzle, "doublers", **both) == ["r1c1 is both a doubler and a hot cell"]


def test_each_kind_has_its_own_look():
    puzzle = make(4, "sudoku", "negators", "doublers")
    caption = " ".join(picture(puzzle, answer(puzzle, doublers="r1c1", negators="r1c2")).paragraphs)
    assert "A yellow cell marked ×2 is a doubler." in caption
    assert "A blue cell marked ×−1 is a negator." in caption
    assert "A cell may be both a doubler and a negator, with both effects." in caption
