"""Rules that are sound alone, and must stay so beside each other."""

import pytest
from support import make

import skerry
from skerry.errors import InputError
from skerry.geometry import Cell
from skerry.rulebook.combinators.extra_cells import TallBoard


@pytest.mark.parametrize("name", ["maximum", "minimum"])
def test_a_mark_that_depends_on_its_fellows_cannot_be_an_option(name):
    """As an option it would not know of the mark beside it, and each would have to beat the other."""
    with pytest.raises(InputError, match="depends on which other cells are marked"):
        make(4, "sudoku", {"either": {"options": [{name: "r1c1 r1c2"}]}})


@pytest.mark.parametrize("order", [1, -1])
def test_two_rules_cannot_give_one_layer_different_cells(order):
    rules = ["chaos-construction", {"extra-cells": {"layer": "regions", "count": 2}}][::order]
    with pytest.raises(InputError, match="the layer 'regions' is declared twice, with other cells"):
        skerry.solve(make(4, "latin", *rules))


def test_clues_over_different_layers_share_nothing():
    layers = [{"extra-cells": {"layer": name}} for name in "ab"]
    clues = [{"with-layers": {"clue": {"odd": f"{name}.r1c1"}}} for name in "ab"]
    puzzle = make(4, "sudoku", *layers, *clues)
    claims = [TallBoard(puzzle.board, rule.clue).has(Cell(5, 1), 1) for rule in puzzle.rules[-2:]]
    assert [claim.args[0].name[0] for claim in claims] == ["a", "b"]


def test_chaos_construction_says_how_it_numbers_its_regions():
    words = make(3, "latin", "chaos-construction", digits="0-3").rules_in_words()
    assert words[1].endswith("numbered from 0, in the reading order of their first cells.")
