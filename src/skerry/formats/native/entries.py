"""Reading the entries of one layer, in any of the forms that a file may give them."""

from collections.abc import Iterator
from contextlib import suppress

from skerry.errors import InputError, located, quoted
from skerry.geometry import Cell, Grid, notation
from skerry.geometry.layout import read_layout
from skerry.model import DIGITS, NUMBERS, SHADING, VOID, Fact, Form, Layer

_BLANKS = frozenset(".·_*")
_FLAGS = dict.fromkeys("#█■", 1) | dict.fromkeys(".·", 0)
_SHADES = {"shaded": 1, "ocean": 1, "unshaded": 0, "island": 0}


def read_entries(raw: object, layer: Layer, grid: Grid) -> Iterator[tuple[Fact, object]]:
    """Each fact with its token, from a grid, a mapping from cell to value, or a list of marked cells."""
    if isinstance(raw, dict):
        tokens = by_cell(raw, grid)
    elif layer.form is Form.MARKS:
        mark = notation.Text.at("#", getattr(raw, "line", None))
        tokens = dict.fromkeys(notation.read_cells(raw, grid), mark)
    elif layer.form is Form.SPARSE:
        raise InputError(f"expected cells with their numbers, like {{r3c5: 12}}, found {quoted(raw)}", at=raw)
    else:
        tokens = dict(read_layout(raw, grid))
    for cell, token in tokens.items():
        with located(raw, about=str(cell)):
            if token is None or _is_undecided(token, layer):
                continue
            if layer.name == DIGITS and token == "+":
                if VOID in layer.values:
                    yield Fact(cell, DIGITS, VOID, holds=False), token
                continue
            # A sparse layer's 0 stands for no number at all, so no cell is written as holding it.
            values = tuple(filter(None, layer.values)) if layer.form is Form.SPARSE else layer.values
            yield Fact(cell, layer.name, _read_value(token, cell, layer, values)), token


def read_exclusions(raw: object, layer: Layer, grid: Grid) -> Iterator[Fact]:
    if not isinstance(raw, dict):
        raise InputError(f"expected cells with values, like {{r3c5: [1, 2]}}, found {quoted(raw)}", at=raw)
    for cell, written in by_cell(raw, grid).items():
        with located(written, about=str(cell)):
            if isinstance(written, str):
                written = written.replace(",", " ").split()
            for token in written if isinstance(written, list) else filter(None, [written]):
                yield Fact(cell, layer.name, _read_value(token, cell, layer, layer.values), holds=False)


def by_cell(raw: dict[object, object], grid: Grid) -> dict[Cell, object]:
    values: dict[Cell, object] = {}
    for key, value in raw.items():
        if (cell := notation.read_cell(key, grid)) in values:
            raise InputError(f"{cell} is given twice", at=key)
        values[cell] = value
    return values


def _is_undecided(token: object, layer: Layer) -> bool:
    word = notation.scalar(token, "a value")
    if layer.form in (Form.FLAGS, Form.MARKS):
        return word == "?"
    return word == "?" or word in _BLANKS or (word == "0" and 0 not in layer.values)


def _read_value(token: object, cell: Cell, layer: Layer, values: tuple[int, ...]) -> int:
    if cell not in layer.cells:
        why = "only a void on a thermometer or an arrow holds a number" if layer.name == NUMBERS else ""
        raise InputError(why or f"this cell can have no entry under '{layer.name}'", at=token)
    word = notation.scalar(token, "a value").lower()
    if layer.form in (Form.FLAGS, Form.MARKS):
        return _read_flag(word, token, layer)
    if layer.name != DIGITS:
        return notation.read_number(token, min(values), max(values))
    if word == "-":
        if VOID not in values:
            raise InputError("'-' is a void, which needs the rule 'deconstruction'; '.' is empty", at=token)
        return VOID
    digits = [value for value in values if value != VOID]
    with suppress(InputError):
        return notation.read_number(token, digits[0], digits[-1])
    cause = (
        f"the digit {word[:20]} is out of range" if word.isdecimal() else f"{quoted(token)} is not a digit"
    )
    raise InputError(f"{cause}: this puzzle's digits are {digits[0]} to {digits[-1]}", at=token)


def _read_flag(word: str, token: object, layer: Layer) -> int:
    words = _FLAGS | (_SHADES if layer.name == SHADING else {})
    if word in words:
        return words[word]
    with suppress(InputError):
        return int(notation.read_flag(word))
    raise InputError(f"expected '#', '.' or '?', found {quoted(token)}", at=token)
