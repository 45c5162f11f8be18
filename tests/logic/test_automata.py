"""Random automata and patterns: the encoding, the evaluation and plain Python must agree."""

import random
import re
from itertools import product

import pytest
from pysat.solvers import Solver

from skerry.engine.budget import Budget
from skerry.engine.sat.cnf import Cnf
from skerry.engine.sat.encoder import Encoder
from skerry.engine.sat.search import SatSearch
from skerry.errors import InputError
from skerry.logic import Constraint, State, Var, alike, equal, mapped, negate, total
from skerry.logic.automata import Automaton, accepted
from skerry.rulebook.lines.patterns import compiled

DIGITS = (1, 2, 3)


def some_automaton(rng):
    moves = [move for move in product(range(4), DIGITS, range(4)) if rng.random() < 0.25]
    return Automaton.of(rng.sample(range(4), rng.randint(1, 2)), rng.sample(range(4), 2), moves)


def spells(automaton, word, state=None):
    if state is None:
        return any(spells(automaton, word, start) for start in automaton.starts)
    onward = (to for source, symbol, to in automaton.moves if [source, symbol] == [state, *word[:1]])
    return any(spells(automaton, word[1:], to) for to in onward) if word else state in automaton.ends


def found(unknowns, claim):
    with SatSearch(unknowns, [Constraint("", (), claim, "")], Budget()) as search:
        while (state := search.find()) is not None:
            yield tuple(state.options(var)[0] for var in unknowns)
            search.exclude(state, unknowns)


@pytest.mark.parametrize("seed", range(30))
def test_it_is_found_denied_and_evaluated(seed):
    rng = random.Random(seed)
    automaton, unknowns = some_automaton(rng), [Var(i, DIGITS) for i in range(3)]
    a, b, c = unknowns
    claim = accepted(automaton, [a, mapped(b, lambda x: 4 - x), 2, c, total((a, b, -1))])
    rows = list(product(DIGITS, repeat=3))
    good = {(a, b, c) for a, b, c in rows if spells(automaton, [a, 4 - b, 2, c, a + b - 1])}
    assert set(found(unknowns, claim)) == good
    assert set(found(unknowns, negate(claim))) == set(rows) - good
    assert set(found(unknowns, alike(claim, equal(c, 1)))) == {r for r in rows if (r in good) == (r[2] == 1)}
    for row in rows:
        assert State({var: (x,) for var, x in zip(unknowns, row, strict=True)}).truth(claim) is (row in good)
        assert State({a: row[:1], c: row[2:]}).truth(claim) in (None, row in good)


@pytest.mark.parametrize("seed", range(1, 20))
def test_propagation_alone_drops_each_value_that_is_on_no_path(seed):
    automaton, unknowns = some_automaton(random.Random(seed)), [Var(i, DIGITS) for i in range(5)]
    words = [word for word in product(DIGITS, repeat=5) if spells(automaton, word)]
    assert words
    encoder = Encoder(cnf := Cnf(Budget()), [], {}, [])
    holds = [{value: encoder.integer(var).equals(value) for value in DIGITS} for var in unknowns]
    encoder.require(accepted(automaton, unknowns), (-(switch := cnf.new()),))
    with Solver("minisat22", bootstrap_with=cnf.pending) as solver:
        for word in words[::7]:
            _, forced = solver.propagate([switch, holds[2][word[2]]])
            for place, value in product(range(5), DIGITS):
                possible = any(other[2] == word[2] and other[place] == value for other in words)
                assert (-holds[place][value] not in forced) == possible


@pytest.mark.parametrize(
    "pattern",
    ["", "1*2+3?", "(12*)?", "(1|23|)*", "[^2]{2,3}", "(1?){2,}.", "((1|2){2}3){0,1}", "[1-2]{0}3*"],
)
def test_a_pattern_matches_what_it_does_in_python(pattern):
    for word in (word for size in range(5) for word in product(DIGITS, repeat=size)):
        assert spells(compiled(pattern, DIGITS), word) == bool(re.fullmatch(pattern, "".join(map(str, word))))


@pytest.mark.parametrize("pattern", ["(1", "1)", "*", "[]", "4", "1{3,2}", "(1{9999}){9999}", "(" * 999])
def test_a_bad_pattern_is_refused(pattern):
    with pytest.raises(InputError):
        compiled(pattern, DIGITS)
