"""Asking whether a built-in clue holds."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from skerry.errors import InputError
from skerry.geometry import Cell
from skerry.logic import FALSE, TRUE, BoolExpr, IntExpr
from skerry.model import Board, Rule
from skerry.model.arguments import place_argument
from skerry.model.placement import margin
from skerry.rulebook.combinators.kinds import named_kind, placed
from skerry.rulebook.combinators.nesting import check_nestable, claim_of, split, truth_of
from skerry.twists.language import metered
from skerry.twists.language.mistakes import Mistake, TooMuch
from skerry.twists.language.positions import items_of
from skerry.twists.language.run import Run
from skerry.twists.language.values import Either, Items, kind
from skerry.twists.language.words import word

_MOST_CASES = 2_000
Case = tuple[BoolExpr, Any]


def _cases(run: Run, value: Any) -> list[Case]:
    """Each plain value that an argument can be, as a file would give it, with its condition."""
    if isinstance(value, Either):
        return [
            (metered.both(when, then), x) for when, option in value.options for then, x in _cases(run, option)
        ]
    if isinstance(value, IntExpr):
        run.room_for(value.high - value.low + 1)
        return [(metered.equal(value, number), number) for number in range(value.low, value.high + 1)]
    if isinstance(value, Items):
        found: list[Case] = [(TRUE, [])]
        for there, item in items_of(run, value):
            ways = [(metered.both(there, when), [x]) for when, x in _cases(run, item)]
            ways.append((metered.negate(there), []))
            longer = ((metered.both(first, then), old + new) for first, old in found for then, new in ways)
            found = _few([case for case in longer if case[0] is not FALSE])
        return found
    if not isinstance(value, Cell | str | int | None):
        raise Mistake(f"a clue takes cells, numbers and text, but this is {kind(value)}")
    return [(TRUE, value)]


def _few(cases: list[Case]) -> list[Case]:
    if len(cases) > _MOST_CASES:
        raise TooMuch(f"this clue could be more than {_MOST_CASES:,} different clues; give it fewer unknowns")
    return cases


def _clues(board: Board, name: str, where: Any, arguments: dict[str, Any]) -> Sequence[Rule]:
    rule = named_kind(name)[0]
    if rule.name == "twist":
        raise InputError("only a built-in clue can be asked")
    if where is None or where == []:
        raise InputError("a clue needs at least one cell")
    place = where
    if place_argument(rule) == "at" and not isinstance(where, str):
        sides = (str(at) for at in margin(board.grid) if list(board.grid.seen_from(at)) == where)
        if (place := next(sides, None)) is None:
            raise InputError(f"'{rule.name}' needs a whole row or column, or a place such as \"left 2\"")
    clues = split([placed(name, {place_argument(rule): place, **arguments}, board.grid)])[1]
    for clue in clues:
        check_nestable(clue, board)
        if clue.heeds(clue):
            raise InputError(f"'{clue.name}' depends on which other cells are marked")
    return clues


def _truth(run: Run, clue: Rule) -> BoolExpr:
    run.spend(30 + 10 * len(clue.covers(run.board.grid)))
    try:
        # Under fog a helper may stand for what is hidden, and the whole puzzle has been checked for others.
        return (claim_of if run.board.hidden else truth_of)(clue, run.board)
    except InputError as error:
        raise Mistake(error.cause) from None


@word()
def holds(run: Run, rule: Any, cells: Any, **arguments: Any) -> BoolExpr:
    """Whether a built-in clue would be true on these cells."""
    if not isinstance(rule, str):
        raise Mistake(f'the name of a rule is needed first, such as "thermo", but this is {kind(rule)}')
    names, options = list(arguments), [_cases(run, value) for value in (cells, *arguments.values())]
    found, refusal = [], None
    for case in product(*options):
        run.spend(len(case))
        if (when := metered.all_of(when for when, _ in case)) is FALSE:
            continue
        where, *values = (value for _, value in case)
        try:
            clues = _clues(run.board, rule, where, dict(zip(names, values, strict=True)))
        except InputError as error:
            # What is no clue on some grids, such as a dot of one cell, is false on those.
            refusal = error
            continue
        found.append((when, metered.all_of(_truth(run, clue) for clue in clues)))
        _few(found)
    if refusal and not found:
        raise Mistake(refusal.cause)
    return metered.any_of(metered.both(*case) for case in found)
