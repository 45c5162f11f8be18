"""An independent check of a step, its chain and its joint facts.

It uses the main search with no implied constraints, and nothing of the machinery that found the step.
"""

from skerry.engine.budget import Budget
from skerry.engine.sat.search import SatSearch
from skerry.logic import alike, all_of, among, any_of, at_most, count, equal, negate, weighted


def _cited(board, because):
    named = {(reason.rule, reason.message) for reason in because}
    found = [c for c in board.constraints if (c.rule, c.text) in named or (c.rule, "the givens") in named]
    return [c for c in found if not c.cells or any(set(c.cells) <= set(r.cells) for r in because)]


def _follows(board, known, because, claim):
    with SatSearch(board.all_unknowns, _cited(board, because), Budget()) as search:
        for each in known:
            search.require(each)
        return search.find([negate(claim)]) is None


def _joint_claim(board, joint):
    """What `docs/explaining.md` says that each kind means."""
    values, size = joint.values, len(joint.cells)
    if joint.kind == "ways" and len(set(joint.cells)) < size:
        return None
    cells = [board.unknowns["digits"].get(cell) for cell in joint.cells]
    if any(var is None for var in cells):
        return None

    def times(unknowns, digits):
        return count(among(var, digits) for var in unknowns)

    if joint.kind == "ways":
        ways = (values[start : start + size] for start in range(0, len(values), size))
        return any_of(all_of(map(equal, cells, way)) for way in ways) if len(board.layers) == 1 else None
    return {
        "set": lambda: all_of(equal(times(cells, [digit]), 1) for digit in values),
        "somewhere": lambda: at_most(1, times(cells, values)),
        "at-least": lambda: at_most(values[0], times(cells, values[1:])),
        "sum": lambda: equal(weighted(zip(values[:-1], cells, strict=True)), values[-1]),
        "equal": lambda: all_of(equal(cells[0], var) for var in cells),
        "same-class": lambda: all_of(alike(among(cells[0], values), among(var, values)) for var in cells),
        "same-digits": lambda: all_of(
            equal(times(cells[: size // 2], [d]), times(cells[size // 2 :], [d])) for d in board.digits
        ),
    }[joint.kind]()


def _assert_fails(board, known, chain):
    """Each link follows from those before it, and the last one leaves no way on."""
    supposed, *links, end = chain
    assert supposed.facts and not supposed.because and not end.facts
    known = [*known, *map(board.claim, supposed.facts)]
    for link in links:
        claim = all_of(map(board.claim, link.facts))
        assert link.facts and _follows(board, known, link.because, claim), link.text
        known.append(claim)
    covered = any_of(all_of(map(board.claim, case[0].facts)) for case in end.cases)
    assert _follows(board, known, end.because, covered), end.text
    for case in end.cases:
        _assert_fails(board, known, case)


def assert_forced(view, known, step):
    """The facts known before and the named reasons alone must leave the step's facts no alternative."""
    board = view.board
    before, found = list(map(board.claim, board.facts(known))), all_of(map(board.claim, step.facts))
    assert _follows(board, before, step.because, found), step.text
    for joint in step.joint_facts:
        if (claim := _joint_claim(board, joint)) is not None:
            assert _follows(board, before, step.because, claim), joint.text
    if step.chain:
        _assert_fails(board, before, step.chain)
        refuted = negate(all_of(map(board.claim, step.chain[0].facts)))
        assert _follows(board, [*before, refuted], step.because, found), step.text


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


def stated(board, words):
    return next(constraint for constraint in board.constraints if words in constraint.text)
