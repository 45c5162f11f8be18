"""The finish, checked against the rules.

A player owes every digit, and each layer whose tool has a `rest`: the value that its open places are taken
to hold. Whatever else is left open, an optional layer included, must only be possible.
"""

from skerry.analysis.doubt import is_incomplete
from skerry.analysis.searching import search_on
from skerry.engine.budget import Budget
from skerry.model import DIGITS, Answer, Fact, Puzzle
from skerry.model.code import solution_code
from skerry.web.play.helping import is_sound
from skerry.web.play.position import claims_in
from skerry.web.play.sight import Json, Sight, discreetly, is_unsure
from skerry.web.reading import puzzle_from

_WRONG = {"status": "wrong", "message": "The grid is full, but something in it is wrong."}
LATE = {"status": "unknown", "message": "The search ran out of time before it could check the grid."}
_IN_DOUBT = {
    "status": "unknown",
    "message": "This keeps every rule that Skerry knows of, but some marks or sentences have no rule, and it "
    "is not the solution that came with the puzzle.",
}
_UNVOUCHED = (
    "Some marks or sentences have no rule, and no solution came with the puzzle, so they were not checked."
)


def is_full(view: Puzzle, answer: Answer) -> bool:
    """Whether there are as many digits as a solution has."""
    digits, layer = claims_in(view, answer)[DIGITS], view.layers[DIGITS]
    written = sum(digit != layer.blank for digit in digits.values())
    return len(digits) == len(layer.places) or written >= (layer.tool.enough or len(layer.places))


def finish(sight: Sight, position: object, budget: Budget) -> Json:
    view, answer = sight.read(position)
    if not is_full(view, answer):
        return {"status": "unfinished", "message": "Some digits are still missing."}
    candidates = [answer := answer.with_facts(view.board.printed)]
    if _is_the_links(puzzle_from(sight.text), claims_in(view, answer)):
        return {"status": "solved", "code": solution_code(view.code, answer)}
    with search_on(view.board, budget) as search:
        # The digits come first, so a grid that is wrong is never called unfinished.
        for name, layer in view.layers.items():
            left = [place for place in layer.places if place not in answer[name] and not layer.optional]
            if rests := [[Fact(place, name, value) for place in left] for value in layer.tool.rest if left]:
                candidates = [before.with_facts(rest) for before in candidates for rest in rests]
            if rests or name == DIGITS:
                candidates = [each for each in candidates if is_sound(view, each, search)]
            if not candidates:
                lacking = f"Every digit is in, but {layer.lacking(left)}."
                return _WRONG if name == DIGITS else {"status": "unfinished", "message": lacking}
    return _against_all_rules(puzzle_from(sight.text), view, candidates[0], budget)


def _is_the_links(puzzle: Puzzle, answer: Answer) -> bool:
    """Where a link was not wholly understood, its own solution counts for more than the rules as read."""
    stored = puzzle.solution[DIGITS] if puzzle.solution and is_incomplete(puzzle) else {}
    return len(stored) == len(puzzle.grid.cells) and all(
        answer[DIGITS].get(c) == d for c, d in stored.items()
    )


def _against_all_rules(puzzle: Puzzle, view: Puzzle, answer: Answer, budget: Budget) -> Json:
    """Some fog may never clear, and the clues under it count too."""
    answer = claims_in(view, answer)
    if view.hidden:
        with discreetly(puzzle), search_on(puzzle.board, budget) as search:
            if search.find([puzzle.board.claim(fact) for fact in puzzle.board.facts(answer)]) is None:
                return _WRONG
    stored = puzzle.solution[DIGITS] if puzzle.solution and is_unsure(puzzle) else {}
    if any(answer[DIGITS][cell] != digit for cell, digit in stored.items()):
        return _IN_DOUBT
    solved = {"status": "solved", "code": solution_code(view.code, answer)}
    return solved | {"message": _UNVOUCHED} if is_unsure(view) and not stored else solved
