"""Grids with holes, and connectivity on graphs that are no grid."""

import random
from itertools import combinations, product

from skerry.analysis.searching import search_over
from skerry.engine.budget import Budget
from skerry.geometry import Cell, Edge, Grid, Slot
from skerry.logic import Constraint, State, Var, area, connected, equal, negate
from skerry.model import Puzzle
from skerry.model.catalogue import read_rule

RING = Grid(3, 3, frozenset({Cell(2, 2)}))


def test_a_hole_is_no_part_of_the_grid():
    assert Cell(2, 2) not in RING and len(RING.cells) == len(RING.edges) == 8
    assert RING.neighbours(Cell(1, 2)) == (Cell(1, 3), Cell(1, 1))
    assert RING.rows[1] == (Cell(2, 1), Cell(2, 3))
    assert RING.ray(Cell(2, 1), (0, 1)) == () and RING.blocks() == []


def test_the_only_loop_round_a_hole_is_found():
    board = Puzzle(RING, range(1, 2), (read_rule("loop", RING),)).board
    with search_over(board.all_unknowns, board.constraints, Budget()) as search:
        state = search.find()
        assert board.answer(state)["loop"] == dict.fromkeys(RING.edges, 1)
        search.exclude(state, board.deciding)
        assert search.find() is None


def is_joined(inside, links):
    reached = set(sorted(inside)[:1])
    for _ in inside:
        reached |= {place for link in links if reached & {*link} and inside >= {*link} for place in link}
    return reached == inside


def test_connectivity_is_exact_on_any_graph_of_places():
    places = [
        Cell(1, 1),
        Cell(1, 2),
        Cell(5, 5),
        Edge(1, 1, "right"),
        Slot(1, 1, "spare"),
        Slot(1, 2, "spare"),
    ]
    flags = {place: Var(place, (0, 1)) for place in places}
    for seed in range(8):
        links = random.Random(seed).sample(list(combinations(places, 2)), 6)
        claim = connected(area({place: equal(var, 1) for place, var in flags.items()}, links))
        sides = [Constraint("", (), holds, "") for holds in (negate(claim), claim)]
        with search_over(flags.values(), (), Budget(), sides) as search:
            for values in product((0, 1), repeat=len(places)):
                state = State({var: (value,) for var, value in zip(flags.values(), values, strict=True)})
                expected = is_joined({place for place in places if state.value(flags[place])}, links)
                pins = [equal(var, value) for var, (value,) in state.domains.items()]
                assert state.truth(claim) is expected
                assert search.find([sides[expected], *pins]) and not search.find([sides[not expected], *pins])
