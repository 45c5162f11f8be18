"""`skerry candidates`."""

import skerry
from skerry.cli import exits
from skerry.cli.options import AnswerArgument
from skerry.cli.question import Question
from skerry.cli.streams import print_json


def candidates(question: Question, answer: AnswerArgument = None) -> int:
    """Show what each cell can be in some solution.

    With an answer, only the solutions that agree with its entries count.
    """
    loaded, entries = question.load_with(answer)
    result = question.ask(skerry.candidates, loaded, entries)
    code = exits.UNDECIDED if not result.complete else exits.GOOD if result.solvable else exits.OTHER
    if question.as_json:
        print_json(result.to_json())
    else:
        _show(loaded, result, code, answered=entries is not None)
    return code


def _show(puzzle: "skerry.Puzzle", result: "skerry.CandidatesResult", code: int, *, answered: bool) -> None:
    from skerry.cli.grids import show_candidates
    from skerry.cli.terminal import Terminal

    terminal = Terminal()
    terminal.heading(puzzle)
    if result.solvable:
        show_candidates(terminal, puzzle, result)
    if not result.complete:
        found = (
            "each value shown is possible, and others may be"
            if result.solvable
            else "no solution was found yet"
        )
        terminal.outcome(code, "Unfinished", f"the search was stopped; {found}.")
    elif result.solvable:
        terminal.outcome(code, "Complete", "each value shown is in some solution, and no other is.")
    else:
        advice = "`skerry check` names the entries at fault" if answered else "`skerry solve` names the clash"
        terminal.outcome(code, "No solution", f"no cell has a candidate; {advice}.")
    terminal.warnings(result.warnings)
