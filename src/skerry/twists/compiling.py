"""From a twist's code to labelled constraints."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

from skerry import logic
from skerry.errors import InputError, quoted
from skerry.geometry import Cell, Grid, Outside, listed
from skerry.logic import BoolExpr, Constraint, Fault, State, Var
from skerry.logic.areas import floods
from skerry.logic.nodes import Node
from skerry.model import Board
from skerry.twists.clues import Clue
from skerry.twists.language import limits
from skerry.twists.language.interpreter import Interpreter
from skerry.twists.language.mistakes import Mistake, MistakeAt
from skerry.twists.language.names import mentioned
from skerry.twists.language.run import Demand, Run
from skerry.twists.language.scope import Names
from skerry.twists.language.showing import cells_in, legible, shown
from skerry.twists.language.syntax import check_names, parse
from skerry.twists.language.values import Items, Record, cell_set, listing
from skerry.twists.language.vocabulary import FIRST_WORDS, WORDS
from skerry.twists.language.vocabulary.cells import as_cell
from skerry.twists.language.words import bind
from skerry.twists.twist import RESERVED, Twist

GIVEN = {"each": ("clue", "cells", "cell"), "once": ("clues", "marked")}
_MANY_FLOODS = 24
"""A rule about every island needs a flood from each cell, of which the search will need few."""
_MAX_CELLS_NAMED = 30
_MAX_PARTS_READ = 2_000
_MAX_CAUSE = 600


@contextmanager
def _reporting(twist: Twist, part: str, about: str = "") -> Iterator[None]:
    try:
        yield
    except MistakeAt as mistake:
        code = getattr(twist, part)
        starts = getattr(code, "starts", None)
        line = starts + mistake.line - 1 if starts else getattr(code, "line", None)
        cause = f"twist {quoted(twist.name_)}, line {mistake.line} of `{part}`{about}: {mistake}"
        raise InputError(legible(cause, _MAX_CAUSE), line=line, source=twist.library) from None
    except Mistake as mistake:
        raise InputError(f"twist {quoted(twist.name_)}{about}: {mistake}") from None


def _layer_names(twist: Twist, board: Board) -> list[str]:
    """A twist may read the layers of any twist, but only its own hide one of `FIRST_WORDS`."""
    own = dict(twist.layers_)
    return [name for name in board.layers if name in own or not (name in RESERVED or name in FIRST_WORDS)]


def check_code(twist: Twist, board: Board) -> None:
    declared = [name for name, _ in (*twist.layers_, *twist.unknowns)]
    for name in declared:
        if declared.count(name) > 1 or any(name in given for given in GIVEN.values()):
            raise InputError(f"twist {quoted(twist.name_)}: the name '{name}' is taken; choose another")
    own = [*_layer_names(twist, board), *declared]
    for part, given in GIVEN.items():
        with _reporting(twist, part):
            check_names(parse(str(getattr(twist, part))), {*WORDS, *given, *own})


def _value(value: Any, grid: Grid) -> Any:
    if isinstance(value, Outside):
        return listing(grid.seen_from(value))
    if isinstance(value, Clue):
        fields = {key: _value(item, grid) for key, item in value.fields}
        cells = value.cells(grid)
        return Record.of(fields | ({"cells": listing(cells), "cell": cells[0]} if cells else {}), "clue")
    if isinstance(value, tuple) and not isinstance(value, Cell):
        return listing(_value(item, grid) for item in value)
    return value


def _read_layer(name: str, run: Run, cell: Any) -> Any:
    run.spend(2)
    return run.board.layers[name].at(run.board, as_cell(cell))


def _demands(twist: Twist, part: str, given: Names, run: Run) -> list[Demand]:
    tree = parse(str(getattr(twist, part)))
    layers = _layer_names(twist, run.board)
    names: Names = {name: bind(run, name, partial(_read_layer, name)) for name in layers}
    for name, values in twist.unknowns:
        if name in mentioned(tree):
            run.spend(len(twist.unknowns) // 10 + len(values or ()) // 10)
            var = run.board.helper((twist, name), values or (0, 1))
            names[name] = var if values else logic.equal(var, 1)
    used = {name: value for name, value in (names | given).items() if name in mentioned(tree)}
    return Interpreter(run, tree).execute(used)


def _statement(twist: Twist) -> str:
    return legible(" ".join(twist.text.split()).rstrip("."), limits.MAX_TEXT)


def _focus(demand: Demand, state: State) -> tuple[Cell, ...]:
    return tuple(dict.fromkeys(cell for value in demand.focus for cell in cells_in(value, state)))


def _fault(twist: Twist, demands: Sequence[Demand], cells: Sequence[Cell], state: State) -> Fault:
    broken = next((demand for demand in demands if state.truth(demand.holds) is False), demands[0])
    cells = tuple(dict.fromkeys((*cells, *_focus(broken, state))))
    place = f" at {listed(cells[:4] if len(cells) < 5 else (*cells[:3], 'others'))}" if cells else ""
    said = f": {shown(broken.message, state)}" if broken.message is not None else ""
    return cells, f"{twist.name_} is broken{place}{said}" + (f" ({_statement(twist)})" if twist.text else "")


def each_constraints(
    twist: Twist, clue: Clue, cells: tuple[Cell, ...], subject: str, board: Board
) -> Iterator[Constraint]:
    run = Run(board)
    with _reporting(twist, "each", f", for {subject}"), run.metering():
        record = _value(clue, board.grid)
        fields = record.fields
        given = {"clue": record, "cells": fields.get("cells", Items(())), "cell": fields.get("cell")}
        demands = _demands(twist, "each", given, run)
    if demands:
        figures = ", ".join(f"{key} {value}" for key, value in clue.fields if type(value) is int)
        text = f"{subject}{f' ({figures})' if figures else ''} holds"
        holds = logic.all_of(demand.holds for demand in demands)
        yield Constraint(twist.name_, cells, holds, text, partial(_fault, twist, demands, cells))


def once_constraints(twist: Twist, clues: Sequence[Clue], board: Board) -> Iterator[Constraint]:
    run = Run(board)
    with _reporting(twist, "once"), run.metering():
        marked = {cell: logic.TRUE for clue in clues for cell in clue.cells(board.grid)}
        given = {"clues": listing(_value(clue, board.grid) for clue in clues), "marked": cell_set(marked)}
        demands = _demands(twist, "once", given, run)
        # Each part of an `assert all(...)` is an instance of its own, as if it stood in a loop.
        parts = {part: Demand(part, d.message, d.focus) for d in demands for part in logic.conjuncts(d.holds)}
        # Demands about the same cells are one instance: all that is asked of one box, say.
        instances: dict[object, tuple[tuple[Cell, ...], list[Demand]]] = {}
        anchors = cache(partial(_anchors, State({})))
        for holds, demand in parts.items():
            stood = [cell for value in demand.focus for cell in anchors(value)]
            run.spend(8 + len(stood) // 8 + len(demand.focus))
            cells = tuple(dict.fromkeys(stood)) or _cells_read(run, holds)
            instances.setdefault(frozenset(cells) or holds, (cells, []))[1].append(demand)
    lazy = len(floods(parts)) > _MANY_FLOODS
    for cells, found in instances.values():
        place = f" at {listed(cells) if len(cells) < 5 else cells[0]}" if cells else ""
        holds, fault = logic.all_of(d.holds for d in found), partial(_fault, twist, found, cells)
        yield Constraint(twist.name_, cells, holds, f"the {twist.name_} rule holds{place}", fault, lazy=lazy)


def _anchors(blank: State, value: Any) -> list[Cell]:
    """The cells in the value of a loop variable. A group counts as the cell that it was found from."""
    return [value.cell] if hasattr(value, "cell") else cells_in(value, blank)


def _cells_read(run: Run, claim: BoolExpr) -> tuple[Cell, ...]:
    """The cells that a claim is about, if they are few."""
    cells: set[Cell] = set()
    seen: set[Node] = {claim}
    stack: list[Node] = [claim]
    while stack:
        node = stack.pop()
        if isinstance(node, Var) and isinstance(node.name, logic.Address):
            cells.update(node.name.place.cells)
        if len(cells) > _MAX_CELLS_NAMED or len(seen) + len(node.args) > _MAX_PARTS_READ:
            cells.clear()
            break
        stack += [part for part in node.args if part not in seen]
        seen.update(node.args)
    run.spend(len(seen) // 4)
    return tuple(sorted(cells))
