"""Arithmetic and comparison."""

import ast
from collections.abc import Callable
from typing import Any

from skerry import logic
from skerry.grid import Cell
from skerry.logic import FALSE, TRUE, Truth
from skerry.rulebook.twists.language import limits, metered, positions
from skerry.rulebook.twists.language.metered import all_of, any_of, both, either, implies, negate, none_of
from skerry.rulebook.twists.language.mistakes import Mistake, TooMuch
from skerry.rulebook.twists.language.run import Run
from skerry.rulebook.twists.language.values import (
    Either,
    Function,
    Item,
    Items,
    Message,
    Record,
    as_number,
    as_truth,
    is_key,
    is_number,
    is_truth,
    kind,
    plain,
)


def bounded(run: Run, value: logic.Value) -> Any:
    result = logic.number(value)
    run.spend(2)
    if max(-result.low, result.high) > limits.MAX_INTEGER:
        raise TooMuch("this number can be too large: the limit is 10 to the 18th")
    return plain(result)


def equal(run: Run, first: Any, second: Any) -> Truth:
    run.spend()
    if isinstance(second, Either):
        first, second = second, first
    if isinstance(first, Either):
        return any_of(both(when, equal(run, option, second)) for when, option in first.options)
    if isinstance(first, int) and isinstance(second, int):
        return logic.truth(first == second)
    if is_truth(first) and is_truth(second):
        return metered.alike(logic.truth(first), logic.truth(second))
    if is_number(first) and is_number(second):
        run.spend(6)
        return metered.equal(as_number(first), as_number(second))
    if isinstance(first, Items) and isinstance(second, Items):
        return _equal_lists(run, first, second)
    if isinstance(first, Record) and isinstance(second, Record) and "clue" not in (first.what, second.what):
        counts = first.what == second.what == "Counter"
        return _equal_lists(run, _entries(run, first, counts), _entries(run, second, counts))
    if first is not None and second is not None and type(first) is not type(second):
        # Python would say "not equal", and the twist would quietly mean something else.
        if not all(isinstance(side, int | str) for side in (first, second)):
            advice = "; write digit(c) for the digit in a cell c" * (Cell in (type(first), type(second)))
            raise Mistake(f"this compares {kind(first)} with {kind(second)}{advice}")
    elif isinstance(first, Message | Function) and first is not second:
        raise Mistake(f"{kind(first)} cannot be compared here")
    return logic.truth(first == second)


def _entries(run: Run, record: Record, counts: bool) -> Items:
    """To a Counter, a count of 0 is no entry."""
    entries = zip(record.pairs().items, record.entries, strict=True)
    return Items(
        (
            (both(there, negate(equal(run, n, 0))) if counts else there, pair)
            for (there, pair), (*_, n) in entries
        ),
        unordered=True,
    )


def _equal_lists(run: Run, first: Items, second: Items) -> Truth:
    if (direct := first.same_as(second)) is not None:
        return direct
    if first.unordered or second.unordered:
        return both(subset(run, first, second), subset(run, second, first))
    same_length = metered.equal(first.length, second.length)
    pairs = positions.side_by_side(run, first, second)
    return both(same_length, *(implies(there, equal(run, a, b)) for (there, a), (_, b) in pairs))


def contains(run: Run, whole: Any, part: Any) -> Truth:
    run.spend()
    if isinstance(whole, Either):
        return as_truth(run.for_each_option(lambda option: contains(run, option, part), [whole]))
    if isinstance(part, Either):
        return any_of(both(when, _found(run, when, whole, option)) for when, option in part.options)
    if isinstance(whole, Record) and whole.fields is not None and is_key(part):
        return logic.truth(part in whole.fields)
    if isinstance(whole, str) and isinstance(part, str):
        run.spend(len(whole) // 100)
        return logic.truth(part in whole)
    if isinstance(whole, Items) and isinstance(part, Cell) and (direct := whole.holds_cell(part)) is not None:
        return direct
    return any_of(both(there, equal(run, item, part)) for there, item in positions.as_list(run, whole).items)


def _found(run: Run, condition: Truth, whole: Any, part: Any) -> Truth:
    with run.under(condition):
        return contains(run, whole, part)


def subset(run: Run, first: Items, second: Items) -> Truth:
    run.spend(3 * len(first.items))
    return all_of(implies(there, _found(run, there, second, item)) for there, item in first.items)


def less(run: Run, first: Any, second: Any, or_equal: bool = False) -> Truth:
    """Cells compare in reading order, sets by inclusion, and lists by their first difference."""
    if isinstance(first, Cell | str | int) and type(first) is type(second):
        return logic.truth(first <= second if or_equal else first < second)  # type: ignore[operator]
    if isinstance(first, Items) and isinstance(second, Items) and (first.unordered or second.unordered):
        return both(subset(run, first, second), TRUE if or_equal else negate(subset(run, second, first)))
    if isinstance(first, Items) and isinstance(second, Items):
        return _earlier_list(run, first, second, or_equal)
    run.spend(6)
    return (metered.at_most if or_equal else metered.less)(as_number(first), as_number(second))


def _earlier_list(run: Run, first: Items, second: Items, or_equal: bool) -> Truth:
    ways, tied = [], TRUE
    for (p, a), (q, b) in positions.side_by_side(run, first, second):
        differs = both(p, q, negate(equal(run, a, b)))
        if (decides := both(tied, differs)) is not FALSE:
            with run.under(decides):
                ways.append(both(decides, as_truth(compare(run, ast.Lt(), a, b))))
        if (tied := both(tied, negate(differs))) is FALSE:
            break
    shorter = less(run, first.length, second.length, or_equal)
    return either(*ways, both(tied, shorter))


def compare(run: Run, operator: ast.cmpop, first: Any, second: Any) -> Any:
    if isinstance(operator, ast.Eq | ast.Is | ast.NotEq | ast.IsNot):
        same = equal(run, first, second)
        return same if isinstance(operator, ast.Eq | ast.Is) else negate(same)
    if isinstance(operator, ast.In | ast.NotIn):
        inside = contains(run, second, first)
        return inside if isinstance(operator, ast.In) else negate(inside)
    sides = (first, second) if isinstance(operator, ast.Lt | ast.LtE) else (second, first)
    return run.for_each_option(lambda a, b: less(run, a, b, isinstance(operator, ast.LtE | ast.GtE)), sides)


def as_set(run: Run, values: Items) -> Items:
    if values.cells is not None:
        run.spend(len(values.items))
        return Items(((values.cells[cell], cell) for cell in sorted(values.cells)), unordered=True)
    if all(is_number(value) for _, value in values.items) and all(map(_is_narrow, values.items)):
        return Items(
            ((any_of(holders), value) for value, holders in occurrences(run, values)), unordered=True
        )
    kept: list[tuple[Truth, Any]] = []
    for there, value in values.items:
        if (new := both(there, none_of(both(held, equal(run, x, value)) for held, x in kept))) is not FALSE:
            kept.append((new, value))
    return Items(kept, unordered=True)


def _is_narrow(item: Item) -> bool:
    number = logic.number(as_number(item[1]))
    return number.high - number.low < limits.MAX_VALUES


def occurrences(run: Run, values: Items) -> list[tuple[int, list[Truth]]]:
    """For each number that may come, lowest first, the conditions under which each item is that number."""
    found: dict[int, list[Truth]] = {}
    for there, value in values.items:
        number = logic.number(as_number(value))
        run.room_for(number.high - number.low + 1)
        for option in range(number.low, number.high + 1):
            run.spend(4)
            if (holds := both(there, metered.equal(number, option))) is not FALSE:
                found.setdefault(option, []).append(holds)
    return sorted(found.items())


def _divide(run: Run, operation: Any, first: logic.Value, second: logic.Value) -> Any:
    if isinstance(second, int) and second == 0:
        return run.fail("this divides by 0")
    run.demand(metered.differ(second, 0), "this divides by 0")
    return bounded(run, metered.applied(operation, first, second))


def _power(run: Run, base: logic.Value, exponent: logic.Value) -> Any:
    span = logic.number(exponent)
    if span.low < 0 or span.high > 64:
        raise TooMuch("a power must be from 0 to 64")
    result: logic.Value = 1
    for done in range(span.high):
        result = bounded(
            run, metered.applied(logic.TIMES, result, metered.choose(metered.less(done, span), base, 1))
        )
    return result


def _on_lists(run: Run, operator: ast.operator, first: Items, second: Any) -> Items:
    if isinstance(operator, ast.Mult) and isinstance(second, int):
        run.room_for(len(first.items) * max(second, 0))
        return Items(first.items * second if first.items else ())
    if isinstance(operator, ast.Mult):
        raise Mistake("a list can be repeated only a fixed number of times; write [... for i in range(n)]")
    if not isinstance(second, Items):
        raise Mistake(f"this joins a list with {kind(second)}; put brackets round one item, like [c]")
    if isinstance(operator, ast.Add):
        return Items(first.items + second.items)
    if isinstance(operator, ast.BitOr):
        return as_set(run, Items(first.items + second.items))
    if isinstance(operator, ast.BitXor):
        sides = (_on_lists(run, ast.Sub(), a, b).items for a, b in ((first, second), (second, first)))
        return as_set(run, Items(item for side in sides for item in side))
    if isinstance(operator, ast.BitAnd | ast.Sub):
        keep = (lambda inside: inside) if isinstance(operator, ast.BitAnd) else negate
        kept = ((both(there, keep(_found(run, there, second, item))), item) for there, item in first.items)
        return Items(kept, first.unordered)
    raise Mistake("lists can be joined with + or |, and cut down with & or -")


_ON_TRUTHS: dict[type, Callable[[Truth, Truth], Truth]] = {
    ast.BitAnd: both,
    ast.BitOr: metered.either,
    ast.BitXor: metered.unlike,
}


def calculate(run: Run, operator: ast.operator, first: Any, second: Any) -> Any:
    if isinstance(operator, ast.Mult) and isinstance(second, Items | str):
        first, second = second, first
    if isinstance(first, Items):
        return _on_lists(run, operator, first, second)
    if isinstance(first, str):
        run.spend(len(first) // 50)
        return _on_text(operator, first, second)
    if type(operator) in _ON_TRUTHS:
        if not (is_truth(first) and is_truth(second)):
            raise Mistake("&, | and ^ do not join numbers; write `and` or `or`, and ** for a power")
        return plain(_ON_TRUTHS[type(operator)](logic.truth(first), logic.truth(second)))
    a, b = as_number(first), as_number(second)
    if isinstance(operator, ast.Add | ast.Sub):
        return bounded(run, metered.total((a, b)) if isinstance(operator, ast.Add) else metered.minus(a, b))
    if isinstance(operator, ast.Mult):
        return bounded(run, metered.applied(logic.TIMES, a, b))
    if isinstance(operator, ast.Pow):
        return _power(run, a, b)
    return _divide(run, logic.REMAINDER if isinstance(operator, ast.Mod) else logic.QUOTIENT, a, b)


def _on_text(operator: ast.operator, text: str, other: Any) -> str:
    joining = isinstance(operator, ast.Add) and isinstance(other, str)
    if not joining and not (isinstance(operator, ast.Mult) and isinstance(other, int)):
        raise Mistake('text can be joined to text with +; to put a figure in it write f"... {x}"')
    if (len(text) + len(other) if joining else len(text) * other) > limits.MAX_TEXT:
        raise TooMuch(f"this text is too long: the limit is {limits.MAX_TEXT:,} characters")
    return str(text + other if joining else text * other if text else "")
