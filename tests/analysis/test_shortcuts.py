"""What speeds the search up needs several clues to act, so it is tested on boards that have several."""

import random

import pytest
from samples import walk
from support import ROOT, SWEEPER, make, searched

import skerry
from skerry.analysis.searching import search_on
from skerry.engine.budget import Budget
from skerry.engine.sat.search import SatSearch
from skerry.geometry import groups, named
from skerry.logic import equal
from skerry.model.digits import VOID

BOXES = [{"deconstruction": {"box": "2x2"}}, "void-x-sums"]


def plainly_searched(board, pins):
    """With every constraint switchable and no shortcut, nothing may narrow a domain or choose an encoding."""
    found = []
    with SatSearch(board.all_unknowns, (), Budget(), {c: [c] for c in board.constraints}) as search:
        while (state := search.find([*board.constraints, *pins])) is not None:
            found.append(tuple(state.options(var)[0] for var in board.deciding))
            search.exclude(state, board.deciding)
    return sorted(found)


def a_filling(rng, size, rules):
    board = make(size, *rules).board
    with search_on(board, Budget()) as search:
        search.prefer(equal(var, rng.choice(var.values)) for var in board.deciding)
        return board.answer(search.find())


def cages(rng, filling):
    for _ in range(9):
        cells = set(walk(rng, filling.grid, rng.randint(2, 5)))
        total = sum(filling["digits"][cell] for cell in cells)
        yield {"cage": {"cells": named(sorted(cells)), "sum": total, "repeats": True}}


def island_clues(rng, filling):
    islands = list(groups(cell for cell, shaded in filling["shading"].items() if not shaded))
    for island in rng.sample(islands, min(2, len(islands))):
        total, cell = sum(filling["digits"][c] for c in island), str(rng.choice(island))
        yield {"twist": {"name": "island-total", "clues": [{"cells": cell, "sum": total}]}}
        yield {"twist": {"name": "island-product", "clues": [{"cells": cell, "sum": total * len(island)}]}}


def short_lines(rng, filling):
    voids = [cell for cell, digit in filling["digits"].items() if digit == VOID]
    yield {"thermo": named([rng.choice(voids)])}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("size", "rules", "clues", "pinned"),
    [
        (6, ["sudoku"], cages, 0.15),
        (4, SWEEPER[:3], island_clues, 0.35),
        (4, SWEEPER, island_clues, 0.2),
        (6, [{"deconstruction": {"box": "2x3"}}, "void-x-sums"], lambda *_: (), 0.5),
        (5, BOXES, short_lines, 0.3),
    ],
)
def test_the_same_solutions_with_and_without_shortcuts(size, rules, clues, pinned, seed):
    rng = random.Random(seed)
    filling = a_filling(rng, size, rules)
    board = skerry.load(make(size, *rules, *clues(rng, filling)), twists=ROOT / "examples/twists.yaml").board
    pins = [board.claim(fact) for fact in filling.facts() if rng.random() < pinned]
    found = searched(board, pins)
    assert found == plainly_searched(board, pins)
    assert found or clues is short_lines


def test_an_innie_is_derived_from_cages_and_twists_alike():
    twist = {
        "name": "sum",
        "clues": [{"cells": "r1c3 r1c4 r1c5"}],
        "each": "assert sum(map(digit, cells)) == 12",
    }
    board = make(6, "sudoku", {"cage": {"cells": "r1c1 r1c2", "sum": 3}}, {"twist": twist}).board
    [innie] = [s for s in board.implied_constraints if s.holds is board.has(board.grid.rows[0][5], 6)]
    assert [premise.rule for premise in innie.premises] == ["sudoku", "sum", "cage"]
