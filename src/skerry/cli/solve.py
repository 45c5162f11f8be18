"""`skerry solve`."""

import skerry
from skerry.cli import exits
from skerry.cli.asking import ask
from skerry.cli.options import Json, PuzzleArgument, Timeout, Twists
from skerry.cli.streams import print_json


def solve(
    puzzle: PuzzleArgument, twists: Twists = None, timeout: Timeout = None, as_json: Json = False
) -> int:
    """Solve a puzzle and prove that its solution is unique.

    With several solutions it shows two and marks where they differ. With none it names clues that clash.
    """
    loaded = skerry.load(puzzle, twists=twists)
    result = ask(lambda progress: skerry.solve(loaded, timeout=timeout, progress=progress), as_json=as_json)
    code = exits.BY_OUTCOME[result.verdict]
    if as_json:
        print_json(result.to_json())
    else:
        _show(loaded, result, code)
    return code


def _show(puzzle: "skerry.Puzzle", result: "skerry.SolveResult", code: int) -> None:
    from skerry.cli.grids import show_answers
    from skerry.cli.terminal import Terminal, some_cells

    terminal = Terminal()
    terminal.heading(puzzle)
    if result.solutions:
        captions = ("Solution 1", "Solution 2") if len(result.solutions) > 1 else ("",)
        answers = dict(zip(captions, result.solutions, strict=True))
        show_answers(terminal, puzzle, answers, set(result.differences), "the two differ here")
    if result.verdict == "unique":
        terminal.outcome(code, "Unique", f"this is the only solution (proved in {result.seconds:.2f} s).")
        if result.code is not None:
            terminal.say(f"Solution code ({', '.join(map(str, puzzle.code))}): ", (result.code, "bold"))
    elif result.verdict == "multiple":
        terminal.outcome(code, "Multiple solutions", f"these two differ at {some_cells(result.differences)}.")
    elif result.verdict == "none":
        terminal.outcome(
            code, "No solution", "these cannot all hold." if result.clash else "the rules clash."
        )
        terminal.reasons(result.clash)
    else:
        missing = "proving that this solution is the only one" if result.solutions else "finding any solution"
        terminal.outcome(code, "Unknown", f"stopped after {result.seconds:.1f} s, before {missing}.")
    terminal.warnings(result.warnings)
