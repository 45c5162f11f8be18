"""What a twist computes with, when the grid is not known yet.

A number or a truth may be an expression of the logic. A list holds each item under a condition. Anything
else that depends on the grid, such as "the first shaded cell", is an `Either` of plain alternatives.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

from skerry import logic
from skerry.geometry import Cell
from skerry.logic import FALSE, TRUE, BoolExpr, IntExpr
from skerry.logic.nodes import Constant, Settled
from skerry.twists.language import limits, metered
from skerry.twists.language.metered import any_of, both, either
from skerry.twists.language.mistakes import Mistake

Item = tuple[BoolExpr, Any]
Turn = Callable[[Any, Mapping[str, Any]], Iterable[Item]]
"""What one item of a list turns into, given the names that are to be read differently for it."""


def _within_limit(entries: Iterable[Any]) -> list[Any]:
    found = list(islice(entries, limits.MAX_ITEMS + 1))
    limits.check_items(len(found))
    metered.spend(1 + len(found) // 2)
    return [entry for entry in found if entry[0] is not FALSE]


class Items:
    """A list, or a set if `unordered`. Each item is there while its condition holds."""

    def __init__(self, items: Iterable[Item], unordered: bool = False) -> None:
        self.items: list[Item] = _within_limit(items)
        self.unordered = unordered

    @cached_property
    def certain(self) -> bool:
        return all(there is TRUE for there, _ in self.items)

    @cached_property
    def length(self) -> Any:
        return len(self.items) if self.certain else plain(metered.count(there for there, _ in self.items))

    @cached_property
    def cells(self) -> dict[Cell, BoolExpr] | None:
        """Under which condition each cell is among the items, if they are all plain cells."""
        members: dict[Cell, BoolExpr] = {}
        for there, value in self.items:
            if not isinstance(value, Cell):
                return None
            members[value] = either(members[value], there) if value in members else there
        return members

    def holds_cell(self, cell: Cell) -> BoolExpr | None:
        return None if self.cells is None else self.cells.get(cell, FALSE)

    def same_as(self, other: Items) -> BoolExpr | None:
        """A direct way to compare, where a kind of list has one."""
        return None

    @property
    def with_repeats(self) -> Items:
        """The same items, perhaps several times each, where that is cheaper to state."""
        return self

    @property
    def in_any_order(self) -> Items:
        """The same items, in whatever order and as many times each as is cheapest to state."""
        return self.with_repeats

    @property
    def as_set(self) -> Items | None:
        """Each different item once, where a kind of list has a direct way. So too for the next two."""
        return None

    def is_distinct(self) -> BoolExpr | None:
        return None

    def through(
        self, turn: Turn, key: Hashable, names: Mapping[str, Any], unordered: bool = False
    ) -> Items | None:
        """What its items turn into. `key` and the values of `names` settle what `turn` does."""
        return None

    def to_assert_of(self) -> Iterable[Item]:
        """Enough turns for a loop that only asserts."""
        return self.with_repeats.items

    def some(self, key: Hashable, test: Callable[[Any], BoolExpr]) -> BoolExpr:
        """Whether an item passes a test, which `key` names."""
        metered.spend(2 * len(self.with_repeats.items))
        return any_of(both(there, test(value)) for there, value in self.with_repeats.items)

    @property
    def is_filled(self) -> BoolExpr:
        return any_of(there for there, _ in self.with_repeats.items)


def listing(values: Iterable[Any], unordered: bool = False) -> Items:
    return Items(((TRUE, value) for value in values), unordered)


def cell_set(members: Mapping[Cell, BoolExpr]) -> Items:
    return Items(((members[cell], cell) for cell in sorted(members)), unordered=True)


@dataclass(frozen=True, eq=False)
class Either:
    """Alternatives of which exactly one holds. With none it is the result of something that failed."""

    options: tuple[Item, ...]


FAILED = Either(())


class Record:
    """A clue or a dictionary. Each entry is a condition, a key and a value; no key is there twice."""

    def __init__(self, entries: Iterable[tuple[BoolExpr, Any, Any]], what: str = "dictionary") -> None:
        self.entries: list[tuple[BoolExpr, Any, Any]] = _within_limit(entries)
        self.what = what

    @classmethod
    def of(cls, fields: Mapping[Any, Any], what: str) -> Record:
        return cls(((TRUE, key, value) for key, value in fields.items()), what)

    @cached_property
    def fields(self) -> dict[Any, Any] | None:
        """Its entries, if their keys do not depend on the grid."""
        fixed = all(there is TRUE and is_key(key) for there, key, _ in self.entries)
        return {key: value for _, key, value in self.entries} if fixed else None

    def pairs(self) -> Items:
        return Items((there, listing((key, value))) for there, key, value in self.entries)


@dataclass(frozen=True, eq=False)
class Function:
    name: str
    call: Callable[..., Any]


@dataclass(frozen=True, eq=False)
class Message:
    """An f-string whose figures are known only once there is a grid."""

    parts: tuple[Any, ...]


def is_key(value: Any) -> bool:
    return isinstance(value, str | int | Cell)


def is_truth(value: Any) -> bool:
    return isinstance(value, bool | BoolExpr)


def is_number(value: Any) -> bool:
    return isinstance(value, int | IntExpr | BoolExpr)


def kind(value: Any) -> str:
    """The name of a value's type, as a setter would say it."""
    if isinstance(value, Record):
        return f"a {value.what}"
    if isinstance(value, Function):
        return f"the function {value.name} (add its brackets: {value.name}(...))"
    names = [
        (bool | BoolExpr, "true or false"),
        (int | IntExpr, "a number"),
        (Cell, "a cell"),
        (str | Message, "text"),
        (Items, "a list"),
        (Either, "something that depends on the grid"),
    ]
    return next((name for kinds, name in names if isinstance(value, kinds)), "nothing (None)")


def plain(value: Any) -> Any:
    """An expression that is already decided, as Python's own number or truth."""
    return value.data if isinstance(value, Constant | Settled) else value


def as_number(value: Any) -> logic.IntLike:
    if isinstance(value, BoolExpr):
        return metered.choose(value, 1)
    if isinstance(value, int | IntExpr):
        return int(value) if isinstance(value, int) else value
    advice = "; write digit(c) for the digit in a cell c" if isinstance(value, Cell) else ""
    advice = "; write sum(...) or len(...) of it" if isinstance(value, Items) else advice
    raise Mistake(f"a number is needed here, but this is {kind(value)}{advice}")


def as_truth(value: Any) -> BoolExpr:
    if isinstance(value, BoolExpr):
        return value
    if isinstance(value, IntExpr):
        return metered.differ(value, 0)
    if isinstance(value, Items):
        return value.is_filled
    if isinstance(value, Either):
        return any_of(both(when, as_truth(option)) for when, option in value.options)
    if isinstance(value, Function):
        raise Mistake(f"true or false is needed here, but this is {kind(value)}")
    if isinstance(value, Record):
        return any_of(there for there, _, _ in value.entries)
    return logic.truth(bool(value))
