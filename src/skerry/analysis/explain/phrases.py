"""Facts in a solver's words."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from skerry.geometry import Cell, listed
from skerry.model import DIGITS, NUMBERS, VOID, Fact, Form, Layer

_PLURALS = {"is": "are", "lies": "lie", "holds": "hold", "has": "have", "does": "do"}


def stated(facts: Iterable[Fact], layers: Mapping[str, Layer]) -> str:
    """`r1c1 and r1c2 are not 5, and r2c2 is ocean`: like facts are told together."""
    values: dict[tuple[Cell, str, bool], list[int]] = {}
    for cell, layer, value, holds in sorted(facts):
        values.setdefault((cell, layer, holds), []).append(value)
    cells: dict[str, list[Cell]] = {}
    for (cell, layer, holds), found in values.items():
        cells.setdefault(_predicate(layers[layer], found, holds), []).append(cell)
    clauses = [_clause(found, predicate) for predicate, found in cells.items()]
    if len(clauses) > 1 and any(" and " in clause or "," in clause for clause in clauses):
        return "; ".join(clauses)
    return listed(clauses)


def _clause(cells: Sequence[Cell], predicate: str) -> str:
    if "{}" in predicate:
        return predicate.format(listed(cells, "or" if predicate.startswith("no") else "and"))
    if len(cells) > 1:
        verb, rest = predicate.split(" ", 1)
        predicate = (
            f"{_PLURALS[verb]} {rest.replace('in a box', 'in boxes').replace(' and is ', ' and are ')}"
        )
    return f"{listed(cells)} {predicate}"


def _predicate(layer: Layer, values: list[int], holds: bool) -> str:
    if layer.form in (Form.MARKS, Form.FLAGS):
        flag = bool(values[0]) == holds
        if layer.form is Form.MARKS:
            return f"{'a' if flag else 'no'} box has its top left cell at {{}}"
        return f"is {layer.words[flag]}" if layer.words else f"is {'' if flag else 'not '}{layer.name}"
    if layer.name == NUMBERS:
        return _about_numbers(layer, values, holds)
    if layer.name != DIGITS:
        return f"{'has' if holds else 'does not have'} {layer.name} {_ranges(values)}"
    if holds:
        return "is void" if values == [VOID] else f"is {values[0]}"
    digits = [value for value in values if value != VOID]
    parts = ["lies in a box"] * (VOID in values)
    if digits:
        parts.append(f"is not {_ranges(digits)}")
    return " and ".join(parts)


def _about_numbers(layer: Layer, values: list[int], holds: bool) -> str:
    if holds:
        return f"holds the number {values[0]}" if values[0] else "holds no number"
    numbers = [value for value in values if value]
    if 0 in values:
        return "holds a number" + (f" other than {_ranges(numbers)}" if numbers else "")
    return f"does not hold the number {_ranges(numbers)}"


def _ranges(values: Sequence[int]) -> str:
    words: list[object] = []
    for _, group in groupby(enumerate(values), lambda pair: pair[1] - pair[0]):
        run = [value for _, value in group]
        if len(run) < 3:
            words += run
        else:
            words.append(f"{run[0]} to {run[-1]}")
    return listed(words, "or")


def remaining(cell: Cell, layer: Layer, left: Sequence[int]) -> str:
    """What a cell can still be, where that is shorter to say than what it cannot."""
    options = ["void"] * (VOID in left) + (
        [_ranges(digits)] if (digits := [v for v in left if v != VOID]) else []
    )
    subject = (
        str(cell)
        if layer.name == DIGITS
        else f"the {'number' if layer.name == NUMBERS else layer.name} at {cell}"
    )
    return f"{subject} is {' or '.join(options)}"
