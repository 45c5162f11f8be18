"""What a rule or a shortcut finds without a search, held against a search on random positions."""

import random
from operator import and_

import pytest
from steps_support import stated
from support import SWEEPER, make

from skerry.analysis.explain.houses import Houses, is_house
from skerry.analysis.explain.masks import mask_of
from skerry.analysis.explain.techniques.shortcuts import shortcut
from skerry.engine.budget import Budget
from skerry.engine.sat.search import SatSearch
from skerry.logic import (
    Constraint,
    State,
    all_of,
    among,
    any_of,
    conjuncts,
    distinct,
    negate,
    variables,
)
from skerry.model.arguing.findings import Finder


def random_states(puzzle, seed, count):
    """Positions that keep part of a solution, with a slip in some of them."""
    board, chance = puzzle.board, random.Random(seed)
    with SatSearch(board.all_unknowns, board.constraints, Budget()) as search:
        solution = search.find([])
    for _ in range(count):
        known, slips, domains = chance.uniform(0.3, 0.9), chance.choice((0, 0.1)), {}
        for var in board.all_unknowns:
            value = chance.choice(var.values) if chance.random() < slips else solution.options(var)[0]
            others = () if chance.random() < known else chance.sample(var.values, 2)
            domains[var] = tuple(sorted({value, *others}))
        yield State(domains)


@pytest.mark.parametrize(
    "rules",
    [
        SWEEPER,
        ["latin", "chaos-construction"],
        ["sudoku", "shading", {"island-size": "r2c2"}, {"island-size": {"cells": "r4c4", "size": 4}}],
        ["sudoku", "cave"],
        ["sudoku", "doublers"],
        ["sudoku", {"division": {"min": 3, "max": 5}}],
    ],
    ids=str,
)
def test_what_a_rule_finds_by_itself_follows_from_it(rules):
    puzzle, asked = make(4, *rules), 0
    board, states = puzzle.board, list(random_states(puzzle, 1, 25))
    alone = [([c], c.argue) for c in board.constraints if isinstance(c.argue, Finder)]
    pairs = [([c, other], both) for [c], finder in alone for other, both in finder.beside]
    for reasons, finder in alone + pairs:
        with SatSearch(board.all_unknowns, reasons, Budget()) as search:
            for state in states:
                known = [among(var, values) for var, values in state.domains.items()]
                for argument in finder.find(state):
                    asked += 1
                    denial = [any_of(negate(board.claim(fact)) for fact in argument.facts)]
                    assert search.find(known + denial * bool(argument.facts)) is None, argument
    assert asked > 5


def supported(claims, unknowns, state):
    """The candidates that some way to meet the claims uses, as masks, or `None` if there is no way."""
    known = [among(var, state.options(var)) for var in unknowns]
    with SatSearch(unknowns, [Constraint("", (), all_of(claims), "")], Budget()) as search:
        left = [[v for v in state.options(var) if search.find([*known, among(var, [v])])] for var in unknowns]
    return tuple(map(mask_of, unknowns, left)) if all(left) else None


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (["sudoku", "nurikabe"], "is connected"),
        (["sudoku", "doublers"], "only one 2"),
        (["sudoku", "doublers", {"cage": {"cells": "r1c1 r1c2 r1c3", "sum": 9}}], "cage"),
        (["sudoku", "negators", {"arrow": "r1c1 r1c2 r1c3"}], "arrow"),
        (["sudoku", "nurikabe", {"island-sum": {"at": "left 1", "sum": 5}}], "island digits"),
    ],
)
def test_a_shortcut_agrees_with_a_search(rules, words):
    puzzle = make(4, *rules)
    board, narrowed = puzzle.board, 0
    claim = next(c for c in conjuncts(stated(board, words).holds) if not is_house(c, board))
    unknowns = variables([claim])
    found = shortcut(claim, unknowns, Houses(board, State({})))
    row = [var for var in unknowns if var.name.layer == "digits" and "only one" not in words]
    for state in random_states(puzzle, 2, 60):
        now = tuple(mask_of(var, state.options(var)) for var in unknowns)
        exact = supported([claim, distinct(row)], unknowns, state)
        left = found.narrowed(now)
        narrowed += left != now
        if found.is_exact:
            assert left == exact
        elif exact:
            assert tuple(map(and_, left, exact)) == exact
    assert narrowed > 5
