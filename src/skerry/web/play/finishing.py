"""The finish, checked against the rules.

A player owes every digit, and the shading. Cells left empty are void, one shade is enough to mark, and
whatever else is left open, such as a void's number, must only be possible.
"""

from skerry.analysis.searching import search_on
from skerry.engine.budget import Budget
from skerry.geometry import Cell
from skerry.model import DIGITS, Answer, Fact, Puzzle
from skerry.model.code import solution_code
from skerry.model.digits import VOID
from skerry.model.wording import plural
from skerry.rulebook.deconstruction.boxes import Deconstruction
from skerry.rulebook.shading.layer import SHADING
from skerry.web.play.helping import is_sound
from skerry.web.play.position import claims_in, read_position
from skerry.web.play.sight import Json, Sight, discreetly, has_unexplained_marks, within
from skerry.web.reading import puzzle_from

_WRONG = {"status": "wrong", "message": "The grid is full, but something in it is wrong."}
_LATE = {"status": "unknown", "message": "The search ran out of time before it could check the grid."}
_IN_DOUBT = {
    "status": "unknown",
    "message": "This keeps every rule that Skerry knows of, but some marks have no rule, and it is not the "
    "solution that came with the puzzle.",
}
_UNVOUCHED = "Some marks have no rule, and no solution came with the puzzle, so they were not checked."


def is_full(view: Puzzle, answer: Answer) -> bool:
    """Whether there are as many digits as a solution has."""
    digits = claims_in(view, answer)[DIGITS]
    wanted = [rule.wanted * len(rule.box.cells) for rule in view.board.find(Deconstruction)]
    written = sum(digit != VOID for digit in digits.values())
    return len(digits) == len(view.grid.cells) or any(written >= count for count in wanted)


def finish(sight: Sight, position: object, seconds: float) -> Json:
    def work(budget: Budget) -> Json:
        answer = read_position(position, sight.opening())
        view = sight.view(sight.clear(answer))
        if not is_full(view, answer):
            return {"status": "unfinished", "message": "Some digits are still missing."}
        answer = answer.with_facts(view.board.printed)
        answer = answer.with_facts(Fact(cell, DIGITS, VOID) for cell in _open(view, answer, DIGITS))
        unshaded = _open(view, answer, SHADING)
        with search_on(view.board, budget) as search:
            if not is_sound(view, answer, search):
                return _WRONG
            for shade in (0, 1):
                filled = answer.with_facts(Fact(cell, SHADING, shade) for cell in unshaded)
                if is_sound(view, filled, search):
                    return _against_all_rules(puzzle_from(sight.text), view, filled, budget)
        lacking = f"{plural(len(unshaded), 'cell')} {'has' if len(unshaded) == 1 else 'have'} no shade yet"
        return {"status": "unfinished", "message": f"Every digit is in, but {lacking}."}

    return within(seconds, work, _LATE)


def _open(view: Puzzle, answer: Answer, layer: str) -> list[Cell]:
    return [cell for cell in view.grid.cells if layer in view.layers and cell not in answer[layer]]


def _against_all_rules(puzzle: Puzzle, view: Puzzle, answer: Answer, budget: Budget) -> Json:
    """Some fog may never clear, and the clues under it count too."""
    answer = claims_in(view, answer)
    if view.hidden:
        with discreetly(puzzle), search_on(puzzle.board, budget) as search:
            if search.find([puzzle.board.claim(fact) for fact in puzzle.board.facts(answer)]) is None:
                return _WRONG
    stored = puzzle.solution[DIGITS] if puzzle.solution and has_unexplained_marks(puzzle) else {}
    if any(answer[DIGITS][cell] != digit for cell, digit in stored.items()):
        return _IN_DOUBT
    solved = {"status": "solved", "code": solution_code(view.code, answer)}
    return solved | {"message": _UNVOUCHED} if has_unexplained_marks(view) and not stored else solved
