"""From a twist's code to labelled constraints."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from skerry import logic
from skerry.errors import InputError, quoted
from skerry.grid import Cell, Form, Grid, Outside, listed
from skerry.logic import Constraint, Fault, State, Truth
from skerry.logic.areas import floods
from skerry.rulebook.board import Board
from skerry.rulebook.twists.clues import Clue
from skerry.rulebook.twists.language.grid_words import as_cell
from skerry.rulebook.twists.language.interpreter import Interpreter
from skerry.rulebook.twists.language.run import Demand, Run
from skerry.rulebook.twists.language.scope import Names
from skerry.rulebook.twists.language.syntax import MistakeAt, check_names, parse
from skerry.rulebook.twists.language.values import Items, Record, listing, realised, shown
from skerry.rulebook.twists.language.words import WORDS, bind
from skerry.rulebook.twists.twist import Twist, TwistRule

_GIVEN = {"each": ("clue", "cells", "cell"), "once": ("clues",)}
_MANY_FLOODS = 24
"""A rule about every island needs a flood from each cell, of which the search will need few."""
_MAX_CELLS_NAMED = 30


@contextmanager
def _reporting(twist: Twist, part: str, about: str = "") -> Iterator[None]:
    try:
        yield
    except MistakeAt as mistake:
        code = getattr(twist, part)
        starts = getattr(code, "starts", None)
        line = starts + mistake.line - 1 if starts else getattr(code, "line", None)
        cause = f"twist {quoted(twist.name_)}, line {mistake.line} of `{part}`{about}: {mistake}"
        raise InputError(cause, line=line, source=twist.library) from None


def _layer_names(board: Board) -> list[str]:
    """A twist may read the layers of any twist in the puzzle."""
    return [name for rule in board.find(TwistRule) for name, _ in rule.twist.layers_]


def check_code(twist: Twist, board: Board) -> None:
    own = [*_layer_names(board), *(name for name, _ in twist.unknowns)]
    for part, given in _GIVEN.items():
        with _reporting(twist, part):
            check_names(parse(str(getattr(twist, part))), {*WORDS, *given, *own})


def _value(value: Any, grid: Grid) -> Any:
    if isinstance(value, Outside):
        return listing(grid.seen_from(value))
    if isinstance(value, Clue):
        fields = {key: _value(item, grid) for key, item in value.fields}
        cells = value.cells(grid)
        return Record(fields | ({"cells": listing(cells), "cell": cells[0]} if cells else {}), "clue")
    if isinstance(value, tuple) and not isinstance(value, Cell):
        return listing(_value(item, grid) for item in value)
    return value


def _read_layer(name: str, run: Run, cell: Any) -> Any:
    var = run.board.unknowns[name][as_cell(cell)]
    return logic.equal(var, 1) if run.board.layers[name].form is Form.FLAGS else var


def _demands(twist: Twist, part: str, given: Names, board: Board) -> list[Demand]:
    run = Run(board)
    names: Names = {name: bind(run, name, partial(_read_layer, name)) for name in _layer_names(board)}
    for name, values in twist.unknowns:
        var = board.helper((twist, name), values or (0, 1))
        names[name] = var if values else logic.equal(var, 1)
    return Interpreter(run, parse(str(getattr(twist, part)))).execute(names | given)


def _statement(twist: Twist) -> str:
    return " ".join(twist.text.split()).rstrip(".")


def _cells_in(value: Any) -> list[Cell]:
    if isinstance(value, Cell):
        return [value]
    if isinstance(value, Record):
        return _cells_in(realised(value.fields.get("cells"), State({})))
    return [cell for item in value for cell in _cells_in(item)] if isinstance(value, list) else []


def _focus(demand: Demand, state: State) -> tuple[Cell, ...]:
    found = (cell for value in demand.focus for cell in _cells_in(realised(value, state)))
    return tuple(dict.fromkeys(found))


def _fault(twist: Twist, demands: Sequence[Demand], cells: Sequence[Cell], state: State) -> Fault:
    broken = next((demand for demand in demands if state.truth(demand.holds) is False), demands[0])
    cells = tuple(dict.fromkeys((*cells, *_focus(broken, state))))
    place = f" at {listed(cells[:4] if len(cells) < 5 else (*cells[:3], 'others'))}" if cells else ""
    said = f": {shown(broken.message, state)}" if broken.message is not None else ""
    return cells, f"{twist.name_} is broken{place}{said}" + (f" ({_statement(twist)})" if twist.text else "")


def each_constraints(
    twist: Twist, clue: Clue, cells: tuple[Cell, ...], subject: str, board: Board
) -> Iterator[Constraint]:
    record = _value(clue, board.grid)
    given = {
        "clue": record,
        "cells": record.fields.get("cells", Items(())),
        "cell": record.fields.get("cell"),
    }
    with _reporting(twist, "each", f", for {subject}"):
        demands = _demands(twist, "each", given, board)
    if demands:
        figures = ", ".join(f"{key} {value}" for key, value in clue.fields if type(value) is int)
        text = f"{subject}{f' ({figures})' if figures else ''} holds"
        holds = logic.all_of(demand.holds for demand in demands)
        yield Constraint(twist.name_, cells, holds, text, partial(_fault, twist, demands, cells))


def once_constraints(twist: Twist, clues: Sequence[Clue], board: Board) -> Iterator[Constraint]:
    with _reporting(twist, "once"):
        demands = _demands(twist, "once", {"clues": listing(_value(c, board.grid) for c in clues)}, board)
    # Each part of an `assert all(...)` is an instance of its own, as if it stood in a loop.
    parts = {holds: Demand(holds, d.message, d.focus) for d in demands for holds in logic.conjuncts(d.holds)}
    lazy = len(floods(parts)) > _MANY_FLOODS
    # Demands about the same cells are one instance: all that is asked of one box, say.
    instances: dict[object, tuple[tuple[Cell, ...], list[Demand]]] = {}
    for holds, demand in parts.items():
        cells = _anchors(demand) or _cells_read(holds)
        instances.setdefault(frozenset(cells) or holds, (cells, []))[1].append(demand)
    for cells, found in instances.values():
        place = f" at {listed(cells) if len(cells) < 5 else cells[0]}" if cells else ""
        holds, fault = logic.all_of(d.holds for d in found), partial(_fault, twist, found, cells)
        yield Constraint(twist.name_, cells, holds, f"the {twist.name_} rule holds{place}", fault, lazy=lazy)


def _anchors(demand: Demand) -> tuple[Cell, ...]:
    """The cells at which the loops stood. A group is known by the cell that it was found from."""
    found: list[Cell] = []
    for value in demand.focus:
        cell = getattr(value, "cell", None)
        found += [cell] if cell else _cells_in(realised(value, State({})))
    return tuple(dict.fromkeys(found))


def _cells_read(claim: Truth) -> tuple[Cell, ...]:
    names = (var.name for var in logic.variables([claim]))
    cells = sorted({name[1] for name in names if isinstance(name, tuple) and isinstance(name[1], Cell)})
    return tuple(cells) if len(cells) <= _MAX_CELLS_NAMED else ()
