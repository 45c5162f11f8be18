"""The builders that take fractions agree with Python's own."""

import operator
from fractions import Fraction
from itertools import product

import pytest

from skerry import logic
from skerry.errors import InputError
from skerry.logic import State, Var, applied, divided
from skerry.logic.automata import Automaton, accepted

A, B = Var("a", range(-3, 5)), Var("b", range(-2, 5))
NUMBERS = [
    (lambda x, y: logic.weighted([(2, x), (-3, y), (1, 1)]), lambda x, y: 2 * x - 3 * y + 1),
    (lambda x, y: logic.choose(logic.less(x, y), x, 1), lambda x, y: x if x < y else 1),
    (lambda x, y: applied(logic.DISTANCE, x, y), lambda x, y: abs(x - y)),
    (lambda x, y: applied(logic.LARGER, x, y), max),
    (lambda x, y: applied(logic.SMALLER, x, y), min),
    (lambda x, y: applied(logic.TIMES, x, y), operator.mul),
    (lambda x, y: applied(logic.REMAINDER, x, 2), lambda x, y: x % 2),
    (lambda x, y: applied(logic.QUOTIENT, x, y), lambda x, y: y and x // y),
]
CLAIMS = [
    (logic.equal, operator.eq),
    (logic.less, operator.lt),
    (logic.at_most, operator.le),
    (lambda x, y: logic.less(0, x), lambda x, y: x > 0),
    (lambda x, y: logic.at_most(x, 1), lambda x, y: x <= 1),
    (lambda x, y: logic.between(x, -1, 1), lambda x, y: x in (-1, 0, 1)),
    (lambda x, y: logic.distinct([x, y], 1), lambda x, y: x != y or x == 1),
]


@pytest.mark.parametrize("below", [(2, 1), (1, 2), (2, 2), (2, 4)])
def test_each_builder_is_exact(below):
    x, y = divided(A, below[0]), divided(B, below[1])
    for a, b in product(A.values, B.values):
        state, plain = State({A: (a,), B: (b,)}), (Fraction(a, below[0]), Fraction(b, below[1]))
        assert [state.value(build(x, y)) for build, _ in NUMBERS] == [f(*plain) for _, f in NUMBERS]
        assert [state.truth(build(x, y)) for build, _ in CLAIMS] == [f(*plain) for _, f in CLAIMS]


def test_twice_a_half_is_whole():
    assert logic.weighted([(2, divided(A, 2))]) is A


def test_a_half_prints_as_a_setter_writes_it():
    assert [f"{end}" for end in State({}).span(divided(A, 2))] == ["-1.5", "2"]


def test_what_needs_whole_numbers_refuses():
    with pytest.raises(InputError, match="whole numbers"):
        range(divided(A, 2).low)
    with pytest.raises(InputError, match="whole numbers"):
        accepted(Automaton.explored([0], [1], lambda *_: [0], bool), [divided(A, 2)])
