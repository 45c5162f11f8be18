"""What the desk asks after each edit: how many solutions, and what each cell can be."""

from functools import lru_cache, partial
from typing import Any, Literal

from skerry.analysis.candidates import candidates
from skerry.analysis.doubt import MISREAD, agrees, honestly
from skerry.analysis.misreading import broken_by
from skerry.analysis.results import CandidatesResult, Reason, SolveResult
from skerry.analysis.searching import violations
from skerry.analysis.solve import solve, undecided
from skerry.formats import write_answer
from skerry.geometry import Cell
from skerry.model import DIGITS, Answer, Fact, Puzzle
from skerry.model.picture import picture
from skerry.model.wording import plural
from skerry.reports.findings import uniqueness
from skerry.runtime.searching import search
from skerry.web.desk import counts
from skerry.web.desk.clues import reasons_json
from skerry.web.desk.searching import search_route
from skerry.web.reading import RECALL, puzzle_from
from skerry.web.shapes import page_json

Standing = Literal["right", "wrong", "one-of-several", "unproved"]


def verdict(text: str, seconds: float) -> dict[str, Any]:
    puzzle = puzzle_from(text)
    solved = solved_afresh(puzzle, seconds)
    _, word, sentence, clash = uniqueness(solved)
    if solved.verdict == "multiple":
        word = "Several solutions"
        where = plural(len(solved.differences), "marked cell") if solved.differences else "the key alone"
        sentence = f"two of them differ in {where}."
    if solved.doubt and solved.differences:
        sentence = "several grids fit, but some marks or sentences have no rule yet."
    reasons = reasons_json(puzzle, clash)
    if any(reason["key"] for reason in reasons):
        sentence = "the rules leave no way to meet what is marked."
    if solved.doubt == MISREAD and puzzle.solution:
        broken = broken_by(puzzle.board, puzzle.solution)
        reasons = reasons_json(puzzle, (Reason(r.title, r.covers(puzzle.grid), str(r)) for r in broken))
        sentence = (
            f"the link's own solution {'breaks what is listed' if broken else 'does not fit the rules'}."
        )
    return {
        "verdict": solved.verdict,
        "in_doubt": bool(solved.doubt),
        "word": word,
        "sentence": sentence,
        "clash": reasons,
        "differences": solved.differences,
        "solutions": [_page(text, frozenset(solution.facts())) for solution in solved.solutions],
        "answer": write_answer(solved.solutions[0]) if solved.verdict == "unique" else None,
        "code": solved.code,
        "stored": standing(puzzle, solved),
    }


def solved_afresh(puzzle: Puzzle, seconds: float) -> SolveResult:
    draft = counts.afresh(puzzle)
    question = partial(solve, draft, deciding=RECALL.decide)
    return search(honestly(draft, question, partial(undecided, draft)), seconds, None)


def standing(puzzle: Puzzle, solved: SolveResult) -> Standing | None:
    """What is known of the solution that the text stores, if it has one."""
    if puzzle.solution is None:
        return None
    if solved.verdict == "unique":
        return "right" if agrees(puzzle, solved.solutions[0]) else "wrong"
    board = puzzle.board
    if (
        solved.verdict == "none"
        or solved.doubt == MISREAD
        or violations(board.constraints, board.state(board.completed(puzzle.solution)))
    ):
        return "wrong"
    return "one-of-several" if solved.verdict == "multiple" else "unproved"


def possibilities(text: str, seconds: float) -> dict[str, Any]:
    """An unfinished search shows that values are possible, but never that one is forced."""
    puzzle = puzzle_from(text)
    found = search(honestly(puzzle, partial(candidates, puzzle, exploring=RECALL.explore)), seconds, None)
    facts = frozenset(_forced(found) if found.complete else ())
    forced = puzzle.blank().with_facts(facts)
    digits = {c: values for c, values in found[DIGITS].items() if c not in puzzle.givens}
    return {
        "complete": found.complete,
        "decided": len(set(puzzle.grid.cells) - _undecided(forced)),
        "page": _page(text, facts),
        "open": [
            {"spot": cell, "entries": [str(found.layers[DIGITS].shown(value)) for value in values]}
            for cell, values in digits.items()
            if cell not in forced[DIGITS]
        ],
        "words": {str(cell): _words(found, cell) for cell in puzzle.grid.cells},
    }


@lru_cache(maxsize=1)
def _page(text: str, facts: frozenset[Fact]) -> dict[str, Any]:
    """What is forced in a unique puzzle is its solution, which the verdict has just drawn."""
    puzzle = puzzle_from(text)
    return page_json(picture(puzzle, puzzle.blank().with_facts(facts), fog=False, caption=False))


def _forced(found: CandidatesResult) -> list[Fact]:
    cells = [(name, cell, values) for name, layer in found.values.items() for cell, values in layer.items()]
    facts = [Fact(cell, name, values[0]) for name, cell, values in cells if len(values) == 1]
    if len(facts) == len(cells):
        return [fact for fact in facts if found.layers[fact.layer].is_kept]
    # Where a solver would pencil in a few values, the picture does so once the others are ruled out.
    for name, layer in found.layers.items():
        for place, values in found[name].items() if layer.unmarked is not None else ():
            facts += (Fact(place, name, value, False) for value in layer.values if value not in values)
    return facts


def _undecided(forced: Answer) -> set[Cell]:
    deciding = ((name, layer.places) for name, layer in forced.layers.items() if layer.decides)
    return {cell for name, places in deciding for p in places if p not in forced[name] for cell in p.cells}


def _words(found: CandidatesResult, cell: Cell) -> str:
    left = ((layer, found[name].get(cell)) for name, layer in found.layers.items() if layer.decides)
    return "; ".join(filter(None, (layer.choices(values) for layer, values in left if values)))


ROUTES = [
    search_route("verdict", verdict, "search"),
    search_route("candidates", possibilities, "search"),
    *counts.ROUTES,
]
