"""What a player can see."""

from skerry.analysis.searching import search_on
from skerry.engine.budget import Budget
from skerry.model import Answer, Puzzle


def fog_solution(puzzle: Puzzle, budget: Budget) -> Answer | None:
    """The solution against which a player's digits are correct, and so clear fog."""
    board, stored = puzzle.board, puzzle.solution
    if stored is not None and board.is_whole(stored):
        state = board.state(board.completed(stored))
        if all(state.truth(constraint.holds) for constraint in board.constraints):
            return stored
    with search_on(board, budget) as search:
        found = search.find()
    return None if found is None else board.answer(found)


def view_with(puzzle: Puzzle, answer: Answer, solution: Answer) -> Puzzle:
    """The puzzle as it looks to a player who has entered this answer."""
    if puzzle.fog is None:
        return puzzle
    return puzzle.visible(puzzle.fog.cleared_by(answer, solution, frozenset(puzzle.givens)))


def player_view(puzzle: Puzzle, answer: Answer, budget: Budget) -> Puzzle:
    if puzzle.fog is None:
        return puzzle
    entered = any(f.holds and puzzle.layers[f.layer].clears(puzzle.fog, f.value) for f in answer.facts())
    return view_with(puzzle, answer, (entered and fog_solution(puzzle, budget)) or puzzle.blank())
