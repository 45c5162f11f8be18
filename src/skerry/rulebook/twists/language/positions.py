"""Lengths, places and slices of lists whose items may or may not be there."""

from typing import Any

from skerry import logic
from skerry.grid import Cell
from skerry.logic import FALSE, TRUE, Number, both
from skerry.rulebook.twists.language.run import Run
from skerry.rulebook.twists.language.values import (
    FAILED,
    Either,
    Item,
    Items,
    Mistake,
    Record,
    as_number,
    first_of,
    kind,
    listing,
    merge,
    plain,
)


def as_list(run: Run, value: Any) -> Items:
    if isinstance(value, Items):
        return value
    if isinstance(value, str | Record):
        return listing(value if isinstance(value, str) else value.fields)
    if isinstance(value, Either):
        found = run.for_each_option(lambda option: as_list(run, option), [value])
        if isinstance(found, Either):
            return Items((both(when, there), x) for when, part in found.options for there, x in part.items)
        return as_list(run, found)
    advice = "; for one cell write [cell]" if isinstance(value, Cell) else ""
    advice = "; to count up to a number write range(n)" if isinstance(value, int | Number) else advice
    raise Mistake(f"a list is needed here, but this is {kind(value)}{advice}")


def length(run: Run, values: Items) -> Any:
    if values.certain:
        return len(values.items)
    run.spend(2 * len(values.items))
    return plain(logic.count(there for there, _ in values.items))


def places(run: Run, values: Items) -> list[Any]:
    """For each item, how many come before it."""
    if values.certain:
        run.spend(len(values.items) // 8)
        return list(range(len(values.items)))
    found: list[Any] = [0]
    for there, _ in values.items[:-1]:
        run.spend(4 + len(found) // 4)
        found.append(plain(logic.total((found[-1], logic.choose(there, 1)))))
    return found


def _at(run: Run, values: Items, before: list[Any], index: logic.Value) -> list[Item]:
    options = []
    for (there, value), place in zip(values.items, before, strict=False):
        run.spend(10)
        if (here := both(there, logic.equal(index, place))) is not FALSE:
            options.append((here, value))
    return options


def _from_start(run: Run, values: Items, index: logic.Value) -> logic.Value:
    """A negative index counts from the end."""
    if logic.number(index).low >= 0:
        return index
    return as_number(merge(logic.less(index, 0), plain(logic.total((index, length(run, values)))), index))


def item_at(run: Run, values: Items, index: Any, default: Any = FAILED) -> Any:
    index, count = as_number(index), len(values.items)
    why = "this asks for an item past the end of a list"
    if isinstance(index, int) and values.certain:
        if -count <= index < count:
            return values.items[index][1]
        return run.fail(f"{why}: it has {count}, and the first is [0]") if default is FAILED else default
    if isinstance(index, int) and index < 0:
        return item_at(run, Items(values.items[::-1]), -1 - index, default)
    if isinstance(index, int) and index == 0:
        run.spend(6 * count)
        options = values.items
    else:
        options = _at(run, values, places(run, values), _from_start(run, values, index))
    if default is FAILED:
        run.demand(logic.any_of(when for when, _ in options), why)
    return first_of(options, default)


def with_item(run: Run, values: Items, index: Any, new: Any) -> Items:
    item_at(run, values, index)
    index = _from_start(run, values, as_number(index))
    run.spend(4 * len(values.items))
    pairs = zip(values.items, places(run, values), strict=False)
    return Items((there, merge(logic.equal(index, place), new, old)) for (there, old), place in pairs)


def packed(run: Run, values: Items) -> list[Item]:
    """The same list without gaps: its first item, its second and so on, each there if it is long enough."""
    if values.certain:
        return values.items
    before, count = places(run, values), length(run, values)
    return [(logic.less(i, count), first_of(_at(run, values, before, i))) for i in range(len(values.items))]


def sliced(run: Run, values: Items, start: Any, stop: Any, step: Any) -> Items:
    step = 1 if step is None else step
    if not isinstance(step, int) or not step:
        raise Mistake("the step of a slice must be a fixed number other than 0")
    start, stop = (None if end is None else as_number(end) for end in (start, stop))
    if values.certain and not any(isinstance(end, Number) for end in (start, stop)):
        run.spend(len(values.items) // 8)
        return Items(values.items[start:stop:step])
    if step < 0:
        start, stop = (None if end is None else plain(logic.minus(-1, end)) for end in (start, stop))
        return sliced(run, Items(values.items[::-1]), start, stop, -step)
    first = 0 if start is None else logic.applied(logic.LARGER, _from_start(run, values, start), 0)
    end = None if stop is None else _from_start(run, values, stop)
    kept = []
    for (there, value), place in zip(values.items, places(run, values), strict=False):
        run.spend(12)
        inside = both(logic.at_most(first, place), TRUE if end is None else logic.less(place, end))
        if step > 1:
            inside = both(
                inside, logic.equal(logic.applied(logic.REMAINDER, logic.minus(place, first), step), 0)
            )
        kept.append((both(there, inside), value))
    return Items(kept)
