"""The quick ways to narrow a clue agree with plain evaluation."""

import random
from itertools import product

import pytest
from support import make

from skerry.analysis.explain.houses import Houses
from skerry.analysis.explain.masks import mask_of
from skerry.analysis.explain.sums import LinearSum
from skerry.analysis.explain.tables import Tables
from skerry.logic import (
    DISTANCE,
    LARGER,
    REMAINDER,
    TIMES,
    State,
    Var,
    all_of,
    among,
    any_of,
    applied,
    at_most_one,
    between,
    choose,
    distinct,
    less,
    mapped,
    negate,
    weighted,
)
from skerry.logic.automata import Automaton, accepted

RISES_ONCE = Automaton.explored(
    [(9, 0)], range(-1, 6), lambda s, x: [(x, min(s[1] + (x > s[0]), 2))], lambda s: s[1] == 1
)


def number(chance, cells, depth):
    if not depth:
        return chance.choice([*cells, mapped(chance.choice(cells), lambda value: value * value % 5)])
    first, second = (number(chance, cells, depth - 1) for _ in range(2))
    return chance.choice(
        [
            weighted([(chance.randint(-2, 3), first), (1, second), (1, chance.randint(0, 3))]),
            choose(claim(chance, cells, depth - 1), first, second),
            applied(chance.choice([DISTANCE, LARGER, REMAINDER, TIMES]), first, second),
        ]
    )


def claim(chance, cells, depth):
    if not depth:
        return among(chance.choice(cells), chance.sample(range(-1, 5), 3))
    parts = [claim(chance, cells, depth - 1) for _ in range(3)]
    first, second = (number(chance, cells, depth - 1) for _ in range(2))
    return chance.choice(
        [
            all_of(parts[:2]),
            any_of(parts),
            negate(parts[0]),
            at_most_one(parts),
            less(first, second),
            between(first, 1, 3),
            distinct([first, second, cells[0]], chance.choice([None, -1])),
            accepted(RISES_ONCE, cells),
        ]
    )


def supported(holds, cells, domains, helpers=()):
    fillings = product(*domains, *(helper.values for helper in helpers))
    ways = [
        way
        for way in fillings
        if State({v: (x,) for v, x in zip((*cells, *helpers), way, strict=True)}).truth(holds)
    ]
    return tuple(mask_of(var, {way[i] for way in ways}) for i, var in enumerate(cells)) if ways else None


def some(chance, cells):
    domains = [chance.sample(var.values, chance.randint(1, min(4, len(var.values)))) for var in cells]
    return domains, tuple(map(mask_of, cells, domains))


@pytest.mark.parametrize("seed", range(20))
def test_a_table_keeps_just_the_candidates_that_some_way_uses(seed):
    chance = random.Random(seed)
    *cells, helper = (Var(name, (-1, 1, 2, 3, 4)) for name in "abch")
    for _ in range(10):
        holds = claim(chance, [*cells, helper], 3)
        tables = Tables([holds], cells)
        for domains, now in (some(chance, cells) for _ in range(3)):
            assert tables.over(now).narrowed(now) == supported(holds, cells, domains, [helper])


@pytest.mark.parametrize("seed", range(20))
def test_a_sum_keeps_just_the_candidates_that_its_runs_allow(seed):
    chance, board = random.Random(seed), make(6, "sudoku").board
    cells = chance.sample(board.all_unknowns[:12], 5)
    added = weighted((chance.choice([1, 1, 1, -1, 2]), var) for var in cells)
    least = chance.randint(added.low + 3, added.high - 5)
    holds = between(added, least, least + chance.choice([0, 0, 2]))
    linear = LinearSum.of(holds, cells, Houses(board, State({})))
    apart = [distinct(cells[member] for member in run.members) for run in linear.runs]
    for domains, now in (some(chance, cells) for _ in range(8)):
        assert linear.narrowed(now) == supported(all_of([holds, *apart]), cells, domains)
