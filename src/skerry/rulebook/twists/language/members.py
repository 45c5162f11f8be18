"""What may follow a dot."""

from functools import partial
from typing import Any

from skerry import logic
from skerry.errors import quoted, suggestion
from skerry.grid import Cell
from skerry.rulebook.twists.language import operators, positions
from skerry.rulebook.twists.language.run import Run
from skerry.rulebook.twists.language.values import (
    Items,
    Mistake,
    Record,
    first_of,
    kind,
    listing,
    plain,
)
from skerry.rulebook.twists.language.words import bind


def member(run: Run, name: str, owner: Any) -> Any:
    if isinstance(owner, Cell):
        if name in ("row", "column", "col"):
            return owner.row if name == "row" else owner.column
        raise Mistake(f"a cell has only .row and .column; for the rest write it like {name}(cell)")
    if isinstance(owner, Record) and owner.what == "clue" and name in owner.fields and name != "get":
        return owner.fields[name]
    methods = _METHODS.get(Items if isinstance(owner, Items) else type(owner), {})
    if name in methods:
        return bind(run, name, partial(methods[name], owner), distribute=False)
    if isinstance(owner, Record):
        near = suggestion(name, map(str, owner.fields))
        raise Mistake(
            f'this {owner.what} has no {quoted(name)}{near} (if it may be absent, use .get("{name}"))'
        )
    if isinstance(owner, Items) and name in ("append", "extend", "add"):
        raise Mistake(f".{name}(...) stands on a line of its own")
    raise Mistake(f"{kind(owner)} has no {quoted(name)}{suggestion(name, methods)}")


def _get(record: Record, run: Run, key: Any, default: Any = None) -> Any:
    if isinstance(key, str | int | Cell):
        return record.fields.get(key, default)
    return first_of(((operators.equal(run, known, key), x) for known, x in record.fields.items()), default)


def _count(values: Items, run: Run, item: Any) -> Any:
    return plain(logic.count(logic.both(there, operators.equal(run, x, item)) for there, x in values.items))


def _index(values: Items, run: Run, item: Any) -> Any:
    pairs = zip(values.items, positions.places(run, values), strict=False)
    matches = Items((logic.both(there, operators.equal(run, x, item)), place) for (there, x), place in pairs)
    return positions.item_at(run, matches, 0)


def _split(text: str, run: Run, at: Any = None) -> Items:
    return listing(text.split(str(at) if at else None))


_METHODS: dict[type, dict[str, Any]] = {
    Record: {
        "get": _get,
        "keys": lambda record, run: listing(record.fields),
        "values": lambda record, run: listing(record.fields.values()),
        "items": lambda record, run: listing(map(listing, record.fields.items())),
    },
    Items: {"count": _count, "index": _index},
    str: {
        "split": _split,
        "startswith": lambda text, run, start: text.startswith(str(start)),
        "endswith": lambda text, run, end: text.endswith(str(end)),
    },
}
