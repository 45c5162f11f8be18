"""An independent check of a step."""

from skerry.engine.budget import Budget
from skerry.engine.sat.search import SatSearch
from skerry.logic import any_of, negate


def assert_forced(view, known, step):
    """The facts known before and the named reasons alone must leave the step's facts no alternative.

    This uses the main search with no implied constraints, and nothing of the machinery that found the step.
    """
    board = view.board
    named = {(reason.rule, reason.message) for reason in step.because}
    reasons = [c for c in board.constraints if (c.rule, c.text) in named or (c.rule, "the givens") in named]
    reasons = [c for c in reasons if not c.cells or any(set(c.cells) <= set(r.cells) for r in step.because)]
    with SatSearch(board.all_unknowns, reasons, Budget()) as search:
        for fact in board.facts(known):
            search.require(board.claim(fact))
        assert search.find([any_of(negate(board.claim(fact)) for fact in step.facts)]) is None, step.text


def assert_sound_path(puzzle, result):
    known = puzzle.blank()
    truth = puzzle.board.state(puzzle.board.completed(puzzle.solution))
    for step in result.steps:
        assert step.facts and step.because and step.text.endswith(".")
        assert all(truth.truth(puzzle.board.claim(fact)) for fact in step.facts)
        if puzzle.fog is not None:
            assert step.clear == puzzle.fog.cleared_by(known, puzzle.solution, frozenset(puzzle.givens))
        assert_forced(puzzle if step.clear is None else puzzle.visible(step.clear), known, step)
        known = known.with_facts(step.facts)
    if result.complete:
        for layer in ("digits", "shading"):
            assert known[layer] == puzzle.solution[layer]
