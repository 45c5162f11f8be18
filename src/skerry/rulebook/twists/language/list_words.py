"""Words about numbers and lists. Most are Python's own."""

import ast
import itertools
from functools import reduce
from math import comb
from typing import Any

from skerry import logic
from skerry.grid import Cell
from skerry.logic import FALSE, TRUE, Number, Truth, all_of, any_of, both, implies, negate
from skerry.logic.nodes import Sum
from skerry.rulebook.twists.language import limits, operators, positions
from skerry.rulebook.twists.language.operators import bounded
from skerry.rulebook.twists.language.positions import as_list
from skerry.rulebook.twists.language.run import Run, TooMuch
from skerry.rulebook.twists.language.values import (
    FAILED,
    Item,
    Items,
    Mistake,
    as_number,
    as_truth,
    first_of,
    is_number,
    listing,
    merge,
)
from skerry.rulebook.twists.language.words import apply, word


def _items(run: Run, values: Any) -> list[Item]:
    found = as_list(run, values).items
    run.spend(3 * len(found))
    return found


def _numbers(run: Run, values: Any) -> list[tuple[Truth, Number]]:
    found = []
    for there, value in _items(run, values):
        with run.under(there):
            number = run.for_each_option(as_number, [value])
        if number is not FAILED:
            found.append((there, logic.number(number)))
    return found


def keyed(run: Run, values: Any, key: Any) -> list[Any]:
    found = []
    for there, value in _items(run, values):
        with run.under(there):
            found.append(apply(key, value))
    return found


@word()
def len_(run: Run, values: Any) -> Any:
    """How many items there are."""
    return positions.length(run, as_list(run, values))


@word()
def sum_(run: Run, values: Any, start: Any = 0) -> Any:
    """Their total. True counts 1, so this also counts."""
    if isinstance(start, Items):
        joined = [(both(a, b), x) for a, part in _items(run, values) for b, x in _items(run, part)]
        return operators.calculate(run, ast.Add(), start, Items(joined))
    return bounded(run, logic.total([as_number(start), *(logic.choose(*n) for n in _numbers(run, values))]))


@word()
def product(run: Run, values: Any) -> Any:
    """All of them multiplied; 1 for none."""
    factors = (logic.choose(there, number, 1) for there, number in _numbers(run, values))
    return reduce(lambda a, b: bounded(run, logic.applied(logic.TIMES, a, b)), factors, 1)


def _extreme(run: Run, given: tuple[Any, ...], key: Any, default: Any, larger: bool) -> Any:
    values = as_list(run, given[0]) if len(given) == 1 else listing(given)
    some = as_truth(values)
    if default is FAILED:
        why = f"this asks for the {'largest' if larger else 'smallest'} of nothing; give it default=..."
        if some is FALSE:
            return run.fail(why)
        run.demand(some, why)
    if key is None and values.cells is not None:
        return first_of(sorted(_items(run, values), key=lambda item: item[1], reverse=larger), default)
    scores = (
        values
        if key is None
        else Items(zip((t for t, _ in values.items), keyed(run, values, key), strict=True))
    )
    if not (numbers := _numbers(run, scores)):
        return default
    # An absent item counts as a value that cannot win.
    idle = min(n.low for _, n in numbers) if larger else max(n.high for _, n in numbers)
    operation = logic.LARGER if larger else logic.SMALLER
    best = reduce(lambda a, b: logic.applied(operation, a, b), (logic.choose(*n, idle) for n in numbers))
    if key is None:
        return merge(some, bounded(run, best), default)
    pairs = zip(values.items, scores.items, strict=True)
    return first_of(
        ((both(there, operators.equal(run, s, best)), x) for (there, x), (_, s) in pairs), default
    )


@word()
def min_(run: Run, *values: Any, key: Any = None, default: Any = FAILED) -> Any:
    """The smallest. Of cells, the first in reading order."""
    return _extreme(run, values, key, default, larger=False)


@word()
def max_(run: Run, *values: Any, key: Any = None, default: Any = FAILED) -> Any:
    """The largest."""
    return _extreme(run, values, key, default, larger=True)


@word()
def abs_(run: Run, number: Any) -> Any:
    """A number without its sign."""
    value = as_number(number)
    if isinstance(value, Sum) and sorted(value.data[0]) == [-1, 1] and not value.data[1]:
        return bounded(run, logic.applied(logic.DISTANCE, *value.args))
    return bounded(run, logic.applied(logic.DISTANCE, value, 0))


@word()
def all_(run: Run, values: Any) -> Truth:
    """Whether each is true."""
    return all_of(implies(there, as_truth(value)) for there, value in _items(run, values))


@word()
def any_(run: Run, values: Any) -> Truth:
    """Whether one is true."""
    return any_of(both(there, as_truth(value)) for there, value in _items(run, values))


@word()
def distinct(run: Run, values: Any) -> Truth:
    """Whether no two are equal."""
    items = _items(run, values)
    if items and all(is_number(value) for _, value in items):
        numbers = _numbers(run, values)
        blank = min(-1, *(number.low - 1 for _, number in numbers))
        return logic.distinct((logic.choose(there, number, blank) for there, number in numbers), blank)
    twins = (both(p, q, operators.equal(run, a, b)) for (p, a), (q, b) in itertools.combinations(items, 2))
    return negate(any_of(twins))


@word()
def same(run: Run, values: Any) -> Truth:
    """Whether all are equal."""
    items = _items(run, values)
    if len(items) > 2 and all(is_number(value) for _, value in items):
        highest, lowest = (_extreme(run, (values,), None, 0, larger) for larger in (True, False))
        if items[0][0] is not TRUE:
            return logic.at_most(as_number(highest), as_number(lowest))
    first = first_of(items)
    return all_of(implies(there, operators.equal(run, value, first)) for there, value in items)


@word()
def range_(run: Run, start: Any, stop: Any = None, step: Any = 1) -> Items:
    """Numbers from `start` (or 0) up to but not including `stop`. The ends may be unknown."""
    first, end = (logic.number(as_number(n)) for n in ((0, start) if stop is None else (start, stop)))
    if not isinstance(step, int) or not step:
        raise Mistake("the step of a range must be a fixed number other than 0")
    distance = logic.weighted([(1 if step > 0 else -1, logic.minus(end, first))])
    run.room_for(distance.high // abs(step))
    return Items(
        (logic.less(abs(step) * turn, distance), bounded(run, logic.total((first, step * turn))))
        for turn in range(-(-distance.high // abs(step)))
    )


@word()
def enumerate_(run: Run, values: Any, start: Any = 0) -> Items:
    """Each item with its place: `for i, c in enumerate(cells)`."""
    pairs = zip(_items(run, values), positions.places(run, as_list(run, values)), strict=False)
    return Items(
        (there, listing((bounded(run, logic.total((i, as_number(start)))), x))) for (there, x), i in pairs
    )


@word()
def zip_(run: Run, *lists: Any) -> Items:
    """Their first items together, then their second, until one ends."""
    rows = zip(*(positions.packed(run, Items(_items(run, values))) for values in lists), strict=False)
    return Items((all_of(there for there, _ in row), listing(value for _, value in row)) for row in rows)


@word()
def successive(run: Run, values: Any) -> Items:
    """Each item with the next: `for a, b in successive(cells)`."""
    items, pairs = _items(run, values), []
    for place, (there, value) in enumerate(items):
        for later, following in itertools.islice(items, place + 1, None):
            run.spend(8 + len(there.args))
            pairs.append((both(there, later), listing((value, following))))
            if (there := both(there, negate(later))) is FALSE:
                break
    run.room_for(len(pairs))
    return Items(pairs)


@word()
def combinations(run: Run, values: Any, size: Any = 2) -> Items:
    """Each pair of items, or each choice of `size` of them."""
    items = _items(run, values)
    if not isinstance(size, int) or size < 0:
        raise Mistake("the size of a combination must be a fixed number")
    run.room_for(count := comb(len(items), size))
    run.spend(count * size * 2)
    choices = itertools.combinations(items, min(size, len(items) + 1))
    return Items((all_of(there for there, _ in row), listing(value for _, value in row)) for row in choices)


@word()
def sorted_(run: Run, values: Any, key: Any = None, reverse: Any = False) -> Items:
    """Numbers from the lowest, or cells in reading order."""
    items = _items(run, values)
    keys = [value for _, value in items] if key is None else keyed(run, values, key)
    if not isinstance(reverse, bool):
        raise Mistake("`reverse` must be True or False")
    if any(all(isinstance(each, plain) for each in keys) for plain in (int, Cell, str)):
        order = sorted(range(len(items)), key=keys.__getitem__, reverse=reverse)
        return Items(items[place] for place in order)
    ordered: list[Item] = []
    for number, holders in operators.occurrences(run, Items(zip((t for t, _ in items), keys, strict=True)))[
        :: -1 if reverse else 1
    ]:
        if key is None:
            ordered += [(logic.less(n, logic.count(holders)), number) for n in range(len(holders))]
        else:
            ordered += [
                (both(t, operators.equal(run, k, number)), x) for (t, x), k in zip(items, keys, strict=True)
            ]
        run.room_for(len(ordered))
    return Items(ordered)


@word()
def reversed_(run: Run, values: Any) -> Items:
    """From the last to the first."""
    return Items(_items(run, values)[::-1])


@word()
def list_(run: Run, values: Any = "") -> Items:
    """The items in their order."""
    return Items(_items(run, values))


@word()
def set_(run: Run, values: Any = "") -> Items:
    """Each different item once. Sets compare with `==` and `<=` whatever their order."""
    return operators.as_set(run, as_list(run, values))


@word()
def next_(run: Run, values: Any, default: Any = FAILED) -> Any:
    """The first item, or `default` if there is none."""
    return positions.item_at(run, as_list(run, values), 0, default)


@word()
def map_(run: Run, function: Any, values: Any) -> Items:
    """A function of each item: `map(digit, cells)`."""
    return Items(zip((there for there, _ in _items(run, values)), keyed(run, values, function), strict=True))


@word()
def int_(run: Run, value: Any) -> Any:
    """1 for true and 0 for false."""
    return as_number(value)


@word()
def bool_(run: Run, value: Any) -> Truth:
    """Whether a number is not 0, or a list not empty."""
    return as_truth(value)


@word()
def unknown(run: Run, low: Any, high: Any) -> Any:
    """A new number from `low` to `high` that must merely exist."""
    if not (isinstance(low, int) and isinstance(high, int) and low <= high):
        raise Mistake("unknown needs two fixed numbers, the lower first")
    if high - low >= limits.MAX_VALUES:
        raise TooMuch(f"an unknown may have at most {limits.MAX_VALUES:,} values")
    run.spend(20 + high - low)
    return logic.Var("unknown", range(low, high + 1))
