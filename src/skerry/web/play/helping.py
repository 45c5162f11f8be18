"""Checking a position, finding the last sound one, and hints. All of them use only what is in sight."""

from contextlib import ExitStack
from dataclasses import replace

from skerry.analysis.check import less_higher_digits
from skerry.analysis.doubt import with_doubt
from skerry.analysis.explain.hint import hint as find_hint
from skerry.analysis.explain.results import Step
from skerry.analysis.searching import search_on
from skerry.engine.budget import Budget
from skerry.engine.search import Search
from skerry.geometry import Cell, cells_at
from skerry.model import Answer, Puzzle
from skerry.web.play.position import claims_in, conflicts, read_position
from skerry.web.play.sight import Json, Sight, is_unsure

LATE = {"status": "unknown", "message": "The search ran out of time before it could tell."}
_IN_DOUBT = {
    "status": "unknown",
    "message": "Your entries keep every rule that Skerry knows of, but some marks or sentences have no rule.",
}


def is_sound(view: Puzzle, answer: Answer, search: Search) -> bool:
    """Whether some grid agrees with these entries and with all that is in sight."""
    claims = [view.board.claim(fact) for fact in claims_in(view, answer).facts()]
    return not conflicts(view, answer) and search.find(claims) is not None


def check(sight: Sight, position: object, budget: Budget) -> Json:
    """Whether the position is sound. The reply does not say where it is broken."""
    view, answer = sight.read(position)
    answer = less_higher_digits(view.board, answer, budget)
    with search_on(view.board, budget) as search:
        if not is_sound(view, answer, search):
            return {"status": "broken"}
    return _IN_DOUBT if _in_doubt(view, answer) else {"status": "sound"}


def _in_doubt(view: Puzzle, answer: Answer) -> bool:
    """Where a rule may be missing, only the stored solution can vouch for entries, and never under fog."""
    if not is_unsure(view):
        return False
    stored = view.solution if view.fog is None else None
    return stored is None or any(
        (entry := stored[layer].get(cell)) is None or (entry == value) != holds
        for cell, layer, value, holds in claims_in(view, answer).facts()
    )


def rewind(earlier: list[object], sight: Sight, position: object, budget: Budget) -> Json:
    """The `index` of the first earlier position that is sound, if there is one.

    What shows now counts against them too: an entry that it proves wrong was wrong before it showed.
    """
    opening = sight.opening()
    now = sight.clear(read_position(position, opening))
    searches: dict[frozenset[Cell], tuple[Puzzle, Search]] = {}
    with ExitStack() as stack:
        for index, raw in enumerate(earlier):
            budget.check()
            answer = read_position(raw, opening)
            if (clear := now | sight.clear(answer)) not in searches:
                view = sight.view(clear)
                searches[clear] = view, stack.enter_context(search_on(view.board, budget))
            view, search = searches[clear]
            if is_sound(view, less_higher_digits(view.board, read_position(raw, view), budget), search):
                return {"status": "sound", "index": index}
    return {"status": "broken"}


def hint(sight: Sight, position: object, budget: Budget) -> Json:
    view, answer = sight.read(position)
    answer = less_higher_digits(view.board, answer, budget)
    if conflicts(view, answer):
        return {"status": "broken"}
    # Without its fog the view is a puzzle of its own, and there is no solution to look up.
    bare = view if view.fog is None else replace(view, fog=None)
    result = find_hint(bare, claims_in(bare, answer), budget)
    if is_unsure(view):
        result = with_doubt(replace(bare, in_doubt=True), result)
    if result.step:
        return {"status": "step"} | _stages(bare, result.step)
    if result.status == "broken" and result.verdict is None:
        return {"status": "broken"}
    return {"status": "solved" if result.status == "solved" else "stuck", "message": result.message}


def _stages(view: Puzzle, step: Step) -> Json:
    """The step's facts come as entries wherever they leave one value, and otherwise as what is ruled out."""
    entries: dict[str, dict[str, int]] = {}
    excluded: dict[str, dict[str, list[int]]] = {}
    for place, name in dict.fromkeys((fact.cell, fact.layer) for fact in step.facts):
        layer, out = view.layers[name], step.answer.ruled_out(name, place)
        entry = step.answer[name].get(place)
        left = [value for value in layer.values if value not in out] if entry is None else [entry]
        if len(left) == 1 and left[0] in layer.written_values and (left[0] or not layer.tool.cross_note):
            entries.setdefault(name, {})[str(place)] = left[0]
        else:
            excluded.setdefault(name, {})[str(place)] = [value for value in layer.values if value not in left]
    return {
        "cells": [str(cell) for cell in cells_at(fact.cell for fact in step.facts)],
        "because": [reason.to_json() for reason in step.because],
        "text": step.text,
        "entries": entries,
        "excluded": excluded,
    }
