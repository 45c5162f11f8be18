"""What the desk asks after each edit: how many solutions, and what each cell can be."""

from dataclasses import replace
from typing import Any, Literal

from skerry.analysis.results import CandidatesResult, SolveResult
from skerry.analysis.searching import violations
from skerry.api.questions import candidates, solve
from skerry.api.verifying import agrees
from skerry.formats import write_answer
from skerry.geometry import Cell, listed
from skerry.model import DIGITS, NUMBERS, VOID, Answer, Fact, Form, Layer, Puzzle
from skerry.model.picture import picture
from skerry.model.wording import plural
from skerry.reports.findings import uniqueness
from skerry.web.desk.clues import reasons_json
from skerry.web.reading import puzzle_from
from skerry.web.shapes import page_json

Standing = Literal["right", "wrong", "one-of-several", "unproved"]


def verdict(text: str, seconds: float) -> dict[str, Any]:
    puzzle = puzzle_from(text)
    solved = solve(replace(puzzle, solution=None), timeout=seconds)
    _, word, sentence, clash = uniqueness(solved)
    if solved.verdict == "multiple":
        word = "Several solutions"
        sentence = f"two of them differ in {plural(len(solved.differences), 'marked cell')}."
    in_doubt = solved.verdict == "unknown" and bool(solved.differences)
    if in_doubt:
        sentence = "several grids fit, but some marks have no rule yet."
    reasons = reasons_json(puzzle, clash)
    if any(reason["key"] for reason in reasons):
        sentence = "the rules leave no way to meet what is marked."
    return {
        "verdict": solved.verdict,
        "in_doubt": in_doubt,
        "word": word,
        "sentence": sentence,
        "clash": reasons,
        "differences": solved.differences,
        "solutions": [_page(puzzle, solution) for solution in solved.solutions],
        "answer": write_answer(solved.solutions[0]) if solved.verdict == "unique" else None,
        "code": solved.code,
        "stored": standing(puzzle, solved),
    }


def standing(puzzle: Puzzle, solved: SolveResult) -> Standing | None:
    """What is known of the solution that the text stores, if it has one."""
    if puzzle.solution is None:
        return None
    if solved.verdict == "unique":
        return "right" if agrees(puzzle, solved.solutions[0]) else "wrong"
    board = puzzle.board
    if solved.verdict == "none" or violations(
        board.constraints, board.state(board.completed(puzzle.solution))
    ):
        return "wrong"
    return "one-of-several" if solved.verdict == "multiple" else "unproved"


def possibilities(text: str, seconds: float) -> dict[str, Any]:
    """An unfinished search shows that values are possible, but never that one is forced."""
    puzzle = puzzle_from(text)
    found = candidates(puzzle, timeout=seconds)
    forced = puzzle.blank().with_facts(_forced(found) if found.complete else ())
    digits = {c: values for c, values in found[DIGITS].items() if c not in puzzle.givens}
    return {
        "complete": found.complete,
        "decided": sum(_is_decided(forced, cell) for cell in puzzle.grid.cells),
        "page": _page(puzzle, forced),
        "open": [
            {"spot": cell, "entries": [str(found.layers[DIGITS].shown(value)) for value in values]}
            for cell, values in digits.items()
            if cell not in forced[DIGITS]
        ],
        "words": {str(cell): _words(found, cell) for cell in puzzle.grid.cells},
    }


def _page(puzzle: Puzzle, answer: Answer) -> dict[str, Any]:
    return page_json(picture(puzzle, answer, fog=False, caption=False))


def _forced(found: CandidatesResult) -> list[Fact]:
    cells = ((name, cell, values) for name, layer in found.values.items() for cell, values in layer.items())
    facts = [Fact(cell, name, values[0]) for name, cell, values in cells if len(values) == 1]
    # With the others ruled out, the picture pencils in the numbers that a void can hold.
    for cell, values in found.values.get(NUMBERS, {}).items():
        facts += (Fact(cell, NUMBERS, v, False) for v in found.layers[NUMBERS].values if v not in values)
    return facts


def _is_decided(forced: Answer, cell: Cell) -> bool:
    layers = (layer for layer in forced.layers.values() if layer.counts and cell in layer.cells)
    return all(cell in forced[layer.name] for layer in layers)


def _words(found: CandidatesResult, cell: Cell) -> str:
    layers = (layer for layer in found.layers.values() if layer.counts)
    return "; ".join(filter(None, (_said(layer, found[layer.name].get(cell, ())) for layer in layers)))


def _said(layer: Layer, values: tuple[int, ...]) -> str:
    if layer.form is Form.SPARSE:
        values = tuple(filter(None, values))
    if not values:
        return ""
    if layer.name == DIGITS:
        return listed([*(value for value in values if value != VOID), *["void"] * (VOID in values)], "or")
    if layer.words:
        return listed((layer.words[layer.values.index(value)] for value in values), "or")
    name = "as a void," if layer.name == NUMBERS else layer.name
    shown = (("no", "yes")[value] if layer.form is Form.FLAGS else value for value in values)
    return f"{name} {listed(shown, 'or')}"
