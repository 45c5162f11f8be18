"""The regions of a chaos construction are boxes, as those of a jigsaw are."""

import random

import pytest
from samples import sample_item
from support import make

import skerry
from skerry.errors import InputError
from skerry.geometry import Grid
from skerry.model.catalogue import catalogue

JIGSAWS = ["1 1 1 2/1 3 2 2/3 3 4 2/3 4 4 4", "1 2 2 2/1 1 3 2/1 3 3 3/4 4 4 4"]
OF_BOXES = [name for name, kind in catalogue().items() if "boxes" in kind.needs] + ["friendly"]


def counts(jigsaw, *rules):
    """With the regions pinned, and with the same regions given."""
    numbers = jigsaw.replace("/", " ").replace(" ", ", ")
    pinned = {"twist": {"name": "pinned", "once": f"assert [regions(c) for c in grid] == [{numbers}]"}}
    hosts = (["chaos-construction", pinned], [{"regions": {"map": jigsaw.replace("/", "\n")}}])
    return [skerry.count(make(4, "latin", *host, *rules)).count for host in hosts]


@pytest.mark.parametrize("name", OF_BOXES)
def test_a_rule_about_boxes_means_what_it_means_in_a_jigsaw(name):
    rng = random.Random(name)
    for jigsaw in 2 * JIGSAWS:
        found, given = counts(jigsaw, sample_item(name, rng, Grid(4, 4)))
        assert found == given


@pytest.mark.parametrize(
    "code",
    [
        "assert all(digit(a) < 4 for a, b in dominoes if not same_box(a, b) and a.row == 1)",
        "assert digit(box(grid[5])[1]) == 2",
        "assert sum(digit(b[0]) for b in boxes()) == 9",
        "assert same(sum(map(digit, part)) for part in segments(rows[1], box)[:2])",
    ],
)
def test_a_twist_reads_them_as_boxes(code):
    for jigsaw in JIGSAWS:
        found, given = counts(jigsaw, {"twist": {"name": "boxed", "once": code}})
        assert found == given


def test_a_region_sum_line_is_cut_by_the_borders_that_are_found():
    puzzle = make(
        4, "latin", "chaos-construction", {"region-sum": "r2c1 r2c2 r3c2"}, givens="1234" + "." * 12
    )
    assert skerry.count(puzzle).count == 82
    with pytest.raises(InputError, match="region-sum"):
        skerry.convert(puzzle, "iss")


@pytest.mark.parametrize("fixed", ["sudoku", {"regions": {"map": "A A B B\nA A B B\nC C D D\nC C D D"}}])
def test_fixed_boxes_stay_the_boxes(fixed):
    apart = {"twist": {"name": "apart", "once": "assert same_box(grid[1], grid[2])"}}
    assert skerry.solve(make(4, "latin", fixed, "chaos-construction", apart)).verdict == "none"
