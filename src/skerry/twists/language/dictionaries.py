"""Dictionaries, whose keys and entries may depend on the grid."""

from typing import Any

from skerry.errors import quoted, suggestion
from skerry.logic import FALSE, TRUE, BoolExpr
from skerry.twists.language import comparing, metered, positions, sets
from skerry.twists.language.merging import merge, one_of
from skerry.twists.language.metered import any_of, both, none_of
from skerry.twists.language.mistakes import Mistake
from skerry.twists.language.run import Run
from skerry.twists.language.values import FAILED, Items, Record, is_key, plain
from skerry.twists.language.words import word


def _matches(run: Run, record: Record, key: Any) -> list[BoolExpr]:
    if record.fields is not None and is_key(key):
        run.spend(len(record.fields) // 4)
        return [TRUE if known == key else FALSE for known in record.fields]
    return [both(there, comparing.equal(run, known, key)) for there, known, _ in record.entries]


def entry(run: Run, record: Record, key: Any, default: Any = FAILED) -> Any:
    if record.fields is not None and is_key(key):
        if key in record.fields or default is not FAILED:
            return record.fields.get(key, default)
        near = "" if run.path else suggestion(str(key), map(str, record.fields))
        return run.fail(f"this {record.what} has no {quoted(key)}{near}")
    found = _matches(run, record, key)
    if default is FAILED:
        run.demand(any_of(found), f"this {record.what} has no such key")
    return one_of(zip(found, (value for _, _, value in record.entries), strict=True), default)


def with_entry(run: Run, record: Record, key: Any, new: Any) -> Record:
    if record.what == "clue":
        raise Mistake("a clue cannot be changed; give the new value a name of its own")
    found = _matches(run, record, key)
    pairs = zip(found, record.entries, strict=True)
    kept = [(there, known, merge(match, new, old)) for match, (there, known, old) in pairs]
    return Record([*kept, (none_of(match for match in found if match is not FALSE), key, new)], record.what)


def updated(run: Run, record: Record, pairs: Any) -> Record:
    items = (pairs.pairs() if isinstance(pairs, Record) else positions.as_list(run, pairs)).items
    unpacked = []
    for there, pair in items:
        with run.under(there):
            unpacked.append((there, *positions.unpacked(run, pair, 2)))
    entries = [*record.entries, *unpacked]
    if all(there is TRUE and is_key(key) for there, key, _ in entries):
        return Record.of({key: value for _, key, value in entries}, record.what)
    for there, key, value in unpacked:
        record = merge(there, with_entry(run, record, key, value), record)
    return record


@word()
def dict_(run: Run, pairs: Any = "") -> Record:
    """A dictionary from pairs of a key and its value."""
    return updated(run, Record(()), pairs)


@word(name="Counter")
def counter(run: Run, values: Any = "") -> Record:
    """A dictionary from each different item, in the order of a set, to how often it comes. Others give 0."""
    if isinstance(values, Record):
        raise Mistake("Counter counts the items of a list, not of a dictionary")
    items = positions.as_list(run, values)
    different = sets.as_set(run, items).items
    return Record(((there, key, times(run, items, key)) for there, key in different), "Counter")


def times(run: Run, values: Items, item: Any) -> Any:
    return plain(metered.count(both(there, comparing.equal(run, x, item)) for there, x in values.items))
