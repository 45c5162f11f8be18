"""What a twist computes with, when the grid is not known yet.

A number or a truth may be an expression of the logic. A list holds each item under a condition. Anything
else that depends on the grid, such as "the first shaded cell", is an `Either` of plain alternatives.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from skerry import logic
from skerry.grid import Cell
from skerry.logic import FALSE, TRUE, Number, State, Truth, both, either, negate
from skerry.logic.nodes import Constant, Settled, Sum

Item = tuple[Truth, Any]


class Mistake(Exception):
    """The twist's code is wrong, whatever the grid."""


class Items:
    """A list, or a set if `unordered`. Each item is there while its condition holds."""

    def __init__(self, items: Iterable[Item], unordered: bool = False) -> None:
        self.items = [item for item in items if item[0] is not FALSE]
        self.unordered = unordered

    @cached_property
    def certain(self) -> bool:
        return all(there is TRUE for there, _ in self.items)

    @cached_property
    def cells(self) -> dict[Cell, Truth] | None:
        """Under which condition each cell is among the items, if they are all plain cells."""
        members: dict[Cell, Truth] = {}
        for there, value in self.items:
            if not isinstance(value, Cell):
                return None
            members[value] = either(members[value], there) if value in members else there
        return members

    def holds_cell(self, cell: Cell) -> Truth | None:
        return None if self.cells is None else self.cells.get(cell, FALSE)

    def same_as(self, other: Items) -> Truth | None:
        """A direct way to compare, where a kind of list has one."""
        return None

    @property
    def with_repeats(self) -> Items:
        """The same items, perhaps several times each, where that is cheaper to state."""
        return self


def listing(values: Iterable[Any], unordered: bool = False) -> Items:
    return Items(((TRUE, value) for value in values), unordered)


def cell_set(members: Mapping[Cell, Truth]) -> Items:
    return Items(((members[cell], cell) for cell in sorted(members)), unordered=True)


@dataclass(frozen=True, eq=False)
class Either:
    """Alternatives of which exactly one holds. With none it is the result of something that failed."""

    options: tuple[Item, ...]


FAILED = Either(())


@dataclass(frozen=True, eq=False)
class Record:
    """A clue, or a dictionary."""

    fields: Mapping[Any, Any]
    what: str = "dictionary"


@dataclass(frozen=True, eq=False)
class Function:
    name: str
    call: Callable[..., Any]


@dataclass(frozen=True, eq=False)
class Message:
    """An f-string whose figures are known only once there is a grid."""

    parts: tuple[Any, ...]


def is_truth(value: Any) -> bool:
    return isinstance(value, bool | Truth)


def is_number(value: Any) -> bool:
    return isinstance(value, int | Number | Truth)


def kind(value: Any) -> str:
    """What a setter would call it."""
    if isinstance(value, Record):
        return f"a {value.what}"
    if isinstance(value, Function):
        return f"the function {value.name} (add its brackets: {value.name}(...))"
    names = [
        (bool | Truth, "true or false"),
        (int | Number, "a number"),
        (Cell, "a cell"),
        (str | Message, "text"),
        (Items, "a list"),
    ]
    return next((name for kinds, name in names if isinstance(value, kinds)), "nothing (None)")


def plain(value: Any) -> Any:
    """An expression that is already decided, as Python's own number or truth."""
    return value.data if isinstance(value, Constant | Settled) else value


def as_number(value: Any) -> logic.Value:
    if isinstance(value, Truth):
        return logic.choose(value, 1)
    if isinstance(value, int | Number):
        return int(value) if isinstance(value, int) else value
    advice = "; write digit(c) for the digit in a cell c" if isinstance(value, Cell) else ""
    advice = "; write sum(...) or len(...) of it" if isinstance(value, Items) else advice
    raise Mistake(f"a number is needed here, but this is {kind(value)}{advice}")


def as_truth(value: Any) -> Truth:
    if isinstance(value, Truth):
        return value
    if isinstance(value, Number):
        return logic.differ(value, 0)
    if isinstance(value, Items):
        return logic.any_of(there for there, _ in value.items)
    if isinstance(value, Either):
        return logic.any_of(both(when, as_truth(option)) for when, option in value.options)
    if isinstance(value, Function):
        raise Mistake(f"true or false is needed here, but this is {kind(value)}")
    return logic.truth(bool(value.fields if isinstance(value, Record) else value))


def merge(condition: Truth, yes: Any, no: Any) -> Any:
    """One value or the other."""
    if condition is TRUE or yes is no or no is FAILED:
        return yes
    if condition is FALSE or yes is FAILED:
        return no
    if is_truth(yes) and is_truth(no):
        first, second = logic.truth(yes), logic.truth(no)
        if first is condition or first is TRUE:
            return plain(either(condition, second))
        if second is condition or second is FALSE:
            return plain(both(condition, first))
        return plain(both(logic.implies(condition, first), either(condition, second)))
    if is_number(yes) and is_number(no):
        return plain(_merge_numbers(condition, as_number(yes), as_number(no)))
    if isinstance(yes, Items) and isinstance(no, Items) and yes.unordered == no.unordered:
        return _merge_lists(condition, yes, no)
    return _merge_others(condition, yes, no)


def _terms(value: logic.Value) -> int:
    return len(value.args) if isinstance(value, Sum) else int(isinstance(plain(value), Number))


def _merge_numbers(condition: Truth, yes: logic.Value, no: logic.Value) -> Number:
    """A running total stays one flat sum: what the two have in common is added outside the choice."""
    for when, more, base in ((condition, yes, no), (negate(condition), no, yes)):
        if 0 < _terms(base) <= _terms(more):
            extra = logic.minus(more, base)
            if _terms(extra) == _terms(more) - _terms(base):
                return logic.total((base, logic.choose(when, extra)))
    return logic.choose(condition, yes, no)


def _merge_lists(condition: Truth, yes: Items, no: Items) -> Items:
    shared = []
    for (first, a), (second, b) in zip(yes.items, no.items, strict=False):
        if a is not b:
            if first is not second or not (is_number(a) and is_number(b)):
                break
            a = merge(condition, a, b)
        shared.append((logic.truth(merge(condition, first, second)), a))
    for when, side in ((condition, yes.items[len(shared) :]), (negate(condition), no.items[len(shared) :])):
        shared += [(both(when, there), value) for there, value in side]
    return Items(shared, yes.unordered)


def _merge_others(condition: Truth, yes: Any, no: Any) -> Any:
    options: dict[Any, Item] = {}
    for when, side in ((condition, yes), (negate(condition), no)):
        for inner, value in side.options if isinstance(side, Either) else ((TRUE, side),):
            if (holds := both(when, inner)) is not FALSE:
                key = (type(value), value)
                options[key] = (either(options[key][0], holds) if key in options else holds, value)
    found = tuple(options.values())
    return found[0][1] if len(found) == 1 else Either(found) if found else FAILED


def first_of(options: Iterable[Item], otherwise: Any = FAILED) -> Any:
    """The first value whose condition holds."""
    for when, value in reversed(list(options)):
        otherwise = merge(when, value, otherwise)
    return otherwise


def realised(value: Any, state: State) -> Any:
    """A value as it is in one state, in Python's own types; `...` where that is not known yet."""
    if isinstance(value, Truth | Number):
        known = state.truth(value) if isinstance(value, Truth) else state.value(value)
        return ... if known is None else known
    if isinstance(value, Items):
        return [realised(item, state) for there, item in value.items if state.truth(there)]
    if isinstance(value, Either):
        return next((realised(option, state) for when, option in value.options if state.truth(when)), ...)
    return value


def shown(value: Any, state: State) -> str:
    if isinstance(value, Message):
        return "".join(shown(part, state) for part in value.parts)
    value = realised(value, state)
    if isinstance(value, list):
        return ", ".join(shown(item, state) for item in value)
    return "?" if value is ... else kind(value) if isinstance(value, Record | Function) else str(value)
