"""Rules that are sound alone, and must stay so beside each other."""

import pytest
from support import SMALL_BOXES, faults, make, searched

import skerry
from skerry.errors import InputError
from skerry.geometry import Cell, named
from skerry.logic import State, variables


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
    claims = [constraint.holds for constraint in puzzle.board.constraints[-2:]]
    assert [var.name for var in variables(claims)] == [("a", Cell(1, 1)), ("b", Cell(1, 1))]


SPARE = {"extra-cells": {"layer": "spare", "count": 2}}


def test_a_fault_names_a_slot_and_leaves_the_setters_label_alone():
    line = {"cells": "r1c1 Spare.R1C2", "allows": "1 > 2", "label": "r5c1"}
    puzzle = make(4, "sudoku", SPARE, {"with-layers": {"clue": {"relation": line}}})
    assert faults(puzzle, "with-layers", digits={"r1c1": 1}, spare={"r1c2": 3}) == [
        "the line “r5c1” from r1c1 does not allow that r1c1 and spare.r1c2 hold 1 and 3"
    ]


def test_only_with_layers_reads_a_slot():
    with pytest.raises(InputError, match="is not a cell"):
        make(4, "sudoku", SPARE, {"thermo": "r1c1 spare.r1c1"})


def test_a_doubler_changes_a_cell_and_not_the_slot_of_its_number():
    cage = {"cage": {"cells": "r1c1 spare.r1c1", "sum": 11}}
    found = skerry.candidates(make(4, "sudoku", "doublers", SPARE, {"with-layers": {"clue": cage}}))
    assert [found[layer][Cell(1, 1)] for layer in ("digits", "doublers", "spare")] == [(4,), (1,), (3,)]


def test_chaos_construction_says_how_it_numbers_its_regions():
    clue = {"with-layers": {"clue": {"odd": "regions.r2c2"}}}
    words = make(3, "latin", "chaos-construction", clue, digits="0-3").rules_in_words()
    assert words[1].endswith("numbered from 0, in the reading order of their first cells.")


def test_a_box_total_line_passes_over_voids():
    line, boxes = [Cell(1, 1), Cell(1, 2), Cell(1, 3), Cell(2, 3), Cell(2, 4), Cell(2, 2)], SMALL_BOXES
    givens = {"r1c1": 1, "r2c1": 2, "r5c5": 3, "r5c1": 4, "r4c2": 1}
    free = make(5, boxes, givens=givens).board
    expected, solutions = 0, searched(free)
    for entries in solutions:
        filling = free.completed(
            free.answer(State({v: (x,) for v, x in zip(free.deciding, entries, strict=True)}))
        )
        placed = (free.layers["boxes"].cells_from(c) for c, there in filling["boxes"].items() if there)
        parts = ([filling["digits"][cell] for cell in line if cell in box] for box in placed)
        expected += len({sum(part) for part in parts if part}) < 2
    assert 0 < expected < len(solutions)
    assert skerry.count(make(5, boxes, {"box-total": named(line)}, givens=givens)).count == expected


def test_beside_void_numbers_only_their_lines_cannot_be_options():
    rules = SMALL_BOXES, "void-x-sums"
    assert skerry.solve(make(5, *rules, {"either": [{"odd": "r1c1"}, {"odd": "r1c2"}]})).verdict == "multiple"
    with pytest.raises(InputError, match="'thermo' must be drawn"):
        make(5, *rules, {"either": [{"thermo": "r1c1 r1c2"}]})
