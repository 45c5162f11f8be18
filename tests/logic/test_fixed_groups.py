"""Fixed claims about groups narrow floods and choose encodings, so whole puzzles are held to brute force."""

import itertools
import random

import pytest
from logic.test_group_totals import World, claims

from skerry import logic
from skerry.engine.budget import Budget
from skerry.engine.sat.rooms import Rooms
from skerry.engine.sat.search import SatSearch
from skerry.geometry import Cell, Grid, groups
from skerry.logic import Constraint, Unrepeated, Var
from skerry.logic.areas import flood_from


def stated(claim):
    return Constraint("", (), claim, "")


def assert_same_solutions(unknowns, cases, known=()):
    """The last claim is switchable, and must leave no trace while it is off."""
    *fixed, last = (stated(claim) for claim, _ in cases)
    rows = [dict(zip(unknowns, row, strict=True)) for row in itertools.product(*(v.values for v in unknowns))]
    rows = [env for env in rows if all(plain(env) for _, plain in cases[:-1])]
    implied = [Unrepeated(*each, (fixed[0],)) for each in known]
    with SatSearch(unknowns, fixed, Budget(), {"last": [last]}, implied) as search:
        for assumed in (["last"], []):
            found = set()
            while (state := search.find(assumed)) is not None:
                found.add(tuple(map(state.value, unknowns)))
                search.exclude(state, unknowns)
            assert found == {tuple(env.values()) for env in rows if bool(cases[-1][1](env)) == bool(assumed)}


@pytest.mark.parametrize("kind", ["sides", "corners", "links"])
def test_bounded_totals(kind):
    for seed in range(60):
        rng = random.Random(f"{kind} {seed}")
        world = World(rng, kind)
        cases = claims(world, rng)
        given = [
            (logic.equal(var, value), lambda env, var=var, value=value: env[var] == value)
            for var in rng.sample(world.unknowns, 3)
            for value in [rng.choice(var.values)]
        ]
        assert_same_solutions(
            world.unknowns, [*given, rng.choice(cases[:7]), *rng.sample(cases, 1 + seed % 2)]
        )


class Islands:
    """A random shading with digits, and claims that are true of it."""

    def __init__(self, rng, grid, digits):
        self.rng, self.cells = rng, grid.cells
        self.flags = {cell: Var(cell, (0, 1)) for cell in self.cells}
        self.digits = {cell: Var((cell, "digit"), digits) for cell in self.cells}
        self.unknowns = [*self.flags.values(), *self.digits.values()]
        self.area = logic.area({cell: logic.equal(var, 1) for cell, var in self.flags.items()})
        self.sizes = logic.GroupTotals(self.area, dict.fromkeys(self.cells, 1))
        self.sums = logic.GroupTotals(self.area, self.digits)
        self.some = {var: rng.choice(var.values) for var in self.unknowns}

    def all(self, env):
        return list(groups(cell for cell in self.cells if env[self.flags[cell]]))

    def at(self, env, cell):
        return next((island for island in self.all(env) if cell in island), ())

    def clue(self, cell):
        def size(env):
            return len(self.at(env, cell))

        def total(env):
            return sum(env[self.digits[other]] for other in self.at(env, cell))

        sizes, sums, digit = self.sizes[cell], self.sums[cell], self.digits[cell]
        n, k, gap = size(self.some), total(self.some), size(self.some) - self.some[digit]
        options = [
            (logic.equal(sizes, n), lambda env: size(env) == n),
            (logic.equal(sums, k), lambda env: total(env) == k),
            (logic.at_most(sums, k + 1), lambda env: total(env) <= k + 1),
            (logic.equal(logic.minus(digit, sizes), -gap), lambda env: size(env) - env[digit] == gap),
            (
                logic.equal(logic.applied(logic.TIMES, sums, sizes), n * k),
                lambda e: size(e) * total(e) == n * k,
            ),
        ]
        return self.rng.choice(options)

    def given(self, var):
        return logic.equal(var, self.some[var]), lambda env: env[var] == self.some[var]

    def clues_in_each(self, marked):
        least, most = self.rng.choice([(1, 1), (1, 1), (0, 1), (1, 2)])
        weight = self.rng.choice((1, 1, 1, 2))
        totals = logic.GroupTotals(self.area, {cell: weight * (cell in marked) for cell in self.cells})
        counted = {
            cell: logic.total(logic.choose(logic.joined(self.area, m, cell), weight) for m in marked)
            for cell in self.cells
        }
        found = self.rng.choice((totals, counted))
        claim = logic.all_of(
            logic.implies(logic.equal(self.flags[cell], 1), logic.between(found[cell], least, most * weight))
            for cell in self.cells
        )
        return claim, lambda env: all(least <= len({*g} & {*marked}) <= most for g in self.all(env))


@pytest.mark.parametrize("seed", range(40))
def test_numbered_islands(seed):
    rng = random.Random(seed)
    world = Islands(rng, rng.choice((Grid(3, 3), Grid(2, 5))), (2,))
    marked = [rng.choice(sorted(island)) for island in world.all(world.some)]
    cases = [world.given(world.flags[cell]) for cell in marked if rng.random() < 0.8]
    cases += [*map(world.clue, marked[: None if seed % 3 else 0]), world.clues_in_each(marked)]
    cases += [world.given(world.flags[rng.choice(world.cells)])]
    rng.shuffle(cases)
    assert_same_solutions(world.unknowns, cases)


@pytest.mark.parametrize("seed", range(30))
def test_clues_counted_on_each_island(seed):
    rng = random.Random(seed)
    world = Islands(rng, Grid(2, 4), (2,))
    marked = rng.sample(world.cells, 3)
    world.some.update({world.flags[cell]: 1 for cell in marked})
    cases = [world.given(world.flags[cell]) for cell in marked]
    assert_same_solutions(world.unknowns, [*cases, world.clues_in_each(marked), world.clue(marked[0])])


@pytest.mark.parametrize("seed", range(40))
def test_islands_of_distinct_digits(monkeypatch, seed):
    monkeypatch.setattr("skerry.logic.totals._FEW_FLOODS", 0 if seed % 4 == 0 else 30)
    rng = random.Random(seed)
    blank = rng.choice((None, None, 0))
    world = Islands(
        rng, rng.choice((Grid(1, 4), Grid(2, 2))), rng.choice([(0, 1, 2), (1, 2, 4), (1, 2, 3, 4)])
    )

    def unrepeated(env):
        held = ([env[world.digits[c]] for c in g if env[world.digits[c]] != blank] for g in world.all(env))
        return all(len({*digits}) == len(digits) for digits in held)

    while not unrepeated(world.some):
        world.some = {var: rng.choice(var.values) for var in world.unknowns}
    apart = logic.all_of(
        logic.implies(
            logic.joined(world.area, a, b),
            logic.either(logic.differ(x, y), logic.equal(x, -1 if blank is None else blank)),
        )
        for (a, x), (b, y) in itertools.combinations(world.digits.items(), 2)
    )
    cells = rng.sample(world.cells, 2)
    cases = [(apart, unrepeated), world.given(rng.choice(world.unknowns)), *map(world.clue, cells)]
    known = [(world.area, cell, tuple(world.digits.values()), blank) for cell in world.cells]
    assert_same_solutions(world.unknowns, cases, known)


def test_an_island_keeps_near_its_clue_and_clear_of_another():
    world = Islands(random.Random(0), Grid(2, 5), (1,))
    here, there = Cell(1, 1), Cell(1, 4)
    fixed = [logic.equal(world.sizes[here], 4), logic.negate(logic.joined(world.area, here, there))]
    room = Rooms(fixed, {world.flags[there]: (1,)}, ()).of(flood_from(world.area, here))
    assert {world.cells[position] for position in room} == {(1, 1), (1, 2), (2, 1), (2, 2), (2, 3)}
