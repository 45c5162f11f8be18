"""Totals and leaders of groups: each encoding, the evaluation and plain Python must agree."""

import itertools
import random

import pytest
from logic.test_primitives import OPERATIONS, agree

from skerry import logic
from skerry.engine.budget import Budget
from skerry.engine.sat.search import SatSearch
from skerry.geometry import Cell, Grid
from skerry.logic import Constraint, State, Var


class World:
    """Cells that come and go, joined side by side, at corners too, or by links that come and go."""

    def __init__(self, rng, kind):
        grid = {"sides": Grid(3, 3), "corners": Grid(2, 4), "links": Grid(2, 3)}[kind]
        self.cells = [Cell(2 * row, 2 * column) for row, column in grid.cells]
        spans = [(a, b, abs(a.row - b.row), abs(a.column - b.column)) for a in self.cells for b in self.cells]
        reach = max if kind == "corners" else sum
        self.pairs = [(a, b) for a, b, *span in spans if a < b and reach(span) == 2]
        links = {Cell((a.row + b.row) // 2, (a.column + b.column) // 2): (a, b) for a, b in self.pairs}
        self.links = {pair: link for link, pair in links.items()} if kind == "links" else {}
        places = [*self.cells, *self.links.values()]
        self.flags = {place: Var(place, (0, 1)) for place in rng.sample(places, 8)}
        members = {p: logic.equal(self.flags[p], 1) if p in self.flags else logic.TRUE for p in places}
        ends = [(end, link) for pair, link in self.links.items() for end in pair]
        self.area = logic.area(members, ends or self.pairs)
        self.number = Var("weight", rng.choice([(1, 3), (0, 2), (-2, 1)]))
        options = rng.choice([(1,), (0, 0, 1), (1, 2, self.number), (-1, 0, 2, self.number), (4, 9, 11)])
        self.weights = {cell: rng.choice(options) for cell in self.cells}
        self.unknowns = [*self.flags.values(), self.number]

    def group(self, env, cell):
        def has(place):
            return place not in self.flags or env[self.flags[place]]

        joined = [p for p in self.pairs if all(map(has, (*p, self.links.get(p))))]
        found = [cell] * bool(has(cell))
        for member in found:
            found += {end for pair in joined if member in pair for end in pair} - {*found}
        return found

    def total(self, env, cell):
        weights = map(self.weights.get, self.group(env, cell))
        return sum(env[weight] if weight is self.number else weight for weight in weights)


def claims(world, rng):
    totals = logic.GroupTotals(world.area, world.weights)
    leads = logic.group_leaders(world.area, world.cells)
    a, b, c = rng.sample(world.cells, 3)
    some = {var: rng.choice(var.values) for var in world.unknowns}
    k, gap = max(world.total(some, cell) for cell in (a, b)), world.total(some, a) - world.total(some, b)

    def leaders(env):
        return [cell for cell in world.cells if min(world.group(env, cell), default=None) == cell]

    def each(env):
        return [world.total(env, cell) for cell in leaders(env)]

    listed = [logic.choose(leads[cell], totals[cell], -99) for cell in world.cells]
    larger = logic.applied(logic.LARGER, totals[a], logic.choose(leads[b], totals[b], 2))
    over = totals.over({a: logic.TRUE, b: logic.less(0, world.number)})

    def flooded(env):
        firsts = {min(world.group(env, cell), default=None) for cell in (a, b)[: 1 + (env[world.number] > 0)]}
        return sum(world.total(env, cell) for cell in firsts - {None})

    return [
        (logic.equal(over, k), lambda env: flooded(env) == k),
        (logic.equal(totals[a], k), lambda env: world.total(env, a) == k),
        (logic.less(totals[a], k), lambda env: world.total(env, a) < k),
        (logic.less(0, totals[c]), lambda env: world.total(env, c) > 0),
        (logic.equal(totals[a], totals[b]), lambda env: world.total(env, a) == world.total(env, b)),
        (logic.less(totals[a], totals[c]), lambda env: world.total(env, a) < world.total(env, c)),
        (
            logic.between(logic.weighted([(1, totals[a]), (-3, totals[b])]), gap - k, gap + 1),
            lambda env: gap - k <= world.total(env, a) - 3 * world.total(env, b) <= gap + 1,
        ),
        (
            logic.at_most(larger, logic.total([totals[c], world.number])),
            lambda env: (
                max(world.total(env, a), world.total(env, b) if b in leaders(env) else 2)
                <= world.total(env, c) + env[world.number]
            ),
        ),
        (
            logic.implies(logic.equal(world.unknowns[0], 1), logic.distinct(listed, -99)),
            lambda env: not env[world.unknowns[0]] or len({*each(env)}) == len(each(env)),
        ),
        (logic.equal(logic.count(leads.values()), 2), lambda env: len(leaders(env)) == 2),
    ]


@pytest.mark.parametrize("kind", ["sides", "corners", "links"])
@pytest.mark.parametrize("floods", [0, 30], ids=["forest", "floods"])
def test_totals(monkeypatch, kind, floods):
    monkeypatch.setattr("skerry.logic.totals._FEW_FLOODS", floods)
    monkeypatch.setattr("skerry.engine.sat.groups._NARROW", 10)
    for seed in range(10):
        rng = random.Random(f"{kind} {floods} {seed}")
        monkeypatch.setattr("skerry.engine.sat.groups._LEVELS", rng.choice((2, 2, 6)))
        monkeypatch.setattr("skerry.engine.sat.groups._SMALL", 2)
        world = World(rng, kind)
        agree(*claims(world, rng)[seed], world.unknowns, rng)


@pytest.mark.parametrize("seed", range(24))
def test_products_and_quotients_of_totals(monkeypatch, seed):
    monkeypatch.setattr("skerry.logic.totals._FEW_FLOODS", (0, 30)[seed % 5 > 0])
    rng = random.Random(seed)
    world = World(rng, rng.choice(("sides", "corners", "links")))
    (a, b), (operation, plain) = rng.sample(world.cells, 2), OPERATIONS[(0, 4, 5)[seed % 3]]
    size = logic.group_total(world.area, b, dict.fromkeys(world.cells, 1))
    found = logic.applied(operation, logic.group_total(world.area, a, world.weights), size)

    def value(env):
        return plain(world.total(env, a), len(world.group(env, b)))

    k = value({var: rng.choice(var.values) for var in world.unknowns})
    cases = [
        (logic.equal(found, k), lambda env: value(env) == k),
        (logic.less(k, found), lambda env: value(env) > k),
        (logic.equal(logic.applied(logic.REMAINDER, found, 3), 1), lambda env: value(env) % 3 == 1),
        (logic.less(logic.applied(logic.DISTANCE, found, k), 2), lambda env: abs(value(env) - k) < 2),
    ]
    agree(*cases[seed % 4], world.unknowns, rng)


@pytest.mark.parametrize("seed", range(9))
def test_a_lazy_claim_about_every_group(seed):
    rng = random.Random(seed)
    world, (operation, plain) = World(rng, "sides"), OPERATIONS[(0, 4, 5)[seed % 3]]
    totals = logic.GroupTotals(world.area, world.weights)
    sizes = logic.GroupTotals(world.area, dict.fromkeys(world.cells, 1))
    rows = itertools.product(*(var.values for var in world.unknowns))
    envs = [dict(zip(world.unknowns, row, strict=True)) for row in rows]
    tops = [max(plain(world.total(env, c), len(world.group(env, c))) for c in world.cells) for env in envs]
    most = rng.choice(tops)
    claim = logic.all_of(
        logic.at_most(logic.applied(operation, totals[c], sizes[c]), most) for c in world.cells
    )
    assert count_states(claim, world.unknowns, lazy=True) == sum(top <= most for top in tops)


def count_states(claim, unknowns, lazy=False):
    with SatSearch(unknowns, [Constraint("", (), claim, "", lazy=lazy)], Budget()) as search:
        found = 0
        while (state := search.find()) is not None:
            found += 1
            search.exclude(state, unknowns)
    return found


def test_a_ring_round_a_hole_has_one_total():
    cells = Grid(3, 5).cells
    flags = {cell: Var(cell, (0, 1) if cell.row == 1 or cell.column == 2 else (1,)) for cell in cells}
    within = logic.area({cell: logic.equal(var, 1) for cell, var in flags.items()})
    sizes, leads = logic.GroupTotals(within, dict.fromkeys(cells, 1)), logic.group_leaders(within, cells)
    claim = logic.all_of(logic.at_most(sizes[cell], 12) for cell in cells)
    claim = logic.both(claim, logic.differ(logic.count(leads.values()), 1))
    found = count_states(claim, flags.values())
    rows = itertools.product(*([(value,) for value in var.values] for var in flags.values()))
    assert found == sum(State(dict(zip(flags.values(), row, strict=True))).truth(claim) for row in rows) > 0


def test_a_growing_group_is_bounded_by_what_it_has_and_may_gain():
    cells = Grid(1, 5).cells
    flags = [Var(cell, (0, 1)) for cell in cells]
    within = logic.area({cell: logic.equal(var, 1) for cell, var in zip(cells, flags, strict=True)})
    totals = logic.GroupTotals(within, dict(zip(cells, (1, 2, 4, 8, 16), strict=True)))
    state = State({flags[0]: (1,), flags[1]: (1,), flags[3]: (0,)})
    assert [state.span(totals[cell]) for cell in cells] == [(3, 7), (3, 7), (0, 7), (0, 0), (0, 16)]


def test_a_place_without_a_weight_has_a_total_too():
    cells = Grid(1, 3).cells
    within = logic.area(dict.fromkeys(cells, logic.TRUE))
    assert State({}).value(logic.group_total(within, cells[1], {cells[0]: 2, cells[2]: 10**9})) == 10**9 + 2


def test_a_group_joined_at_corners_may_wind():
    cells = Grid(3, 4).cells
    flags = {cell: Var(cell, (0, 1)) for cell in cells}
    touching = [(a, b) for a in cells for b in Grid(3, 4).touching(a) if a < b]
    within = logic.area({cell: logic.equal(var, 1) for cell, var in flags.items()}, touching)
    size = logic.group_total(within, cells[0], dict.fromkeys(cells, 1))
    rows = list(itertools.product(((0,), (1,)), repeat=len(cells)))
    for wanted in (3, 4):
        claim = logic.equal(size, wanted)
        expected = sum(State(dict(zip(flags.values(), row, strict=True))).truth(claim) for row in rows)
        assert count_states(claim, flags.values()) == expected
