"""`skerry solve`."""

import skerry
from skerry.cli import exits
from skerry.cli.question import Question
from skerry.cli.streams import print_json


def solve(question: Question) -> int:
    """Solve a puzzle and prove that its solution is unique.

    With several solutions it shows two and marks where they differ. With none it names clues that clash.
    With --as it spoils nothing: it says only whether there is one solution, and whether it is the link's.
    """
    loaded = question.load()
    if question.ruleset is not None:
        return _verify(question, loaded)
    result = question.ask(skerry.solve, loaded)
    code = exits.BY_OUTCOME[result.verdict]
    if question.as_json:
        print_json(result.to_json())
    else:
        _show(loaded, result, code)
    return code


def _verify(question: Question, puzzle: "skerry.Puzzle") -> int:
    result = question.ask(skerry.verify, puzzle)
    code = exits.OTHER if result.matches is False else exits.BY_OUTCOME[result.verdict]
    if question.as_json:
        print_json(result.to_json())
        return code
    from skerry.cli.terminal import Terminal

    match = {
        True: "and it matches the link's",
        False: "but it does not match the link's",
        None: "and the link has none to compare it with",
    }[result.matches]
    word, sentence = {
        "unique": ("Unique", f"there is one solution, {match}."),
        "multiple": ("Multiple solutions", "under these rules there is more than one."),
        "none": ("No solution", "these rules and clues cannot all hold."),
        "unknown": ("Unknown", f"there is no verdict after {result.seconds:.1f} s."),
    }[result.verdict]
    terminal = Terminal()
    terminal.heading(puzzle)
    terminal.outcome(code, word, sentence)
    terminal.warnings(result.warnings)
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
    elif len(result.solutions) > 1:
        terminal.outcome(code, "Unknown", "both of these fit the rules that could be read.")
    else:
        missing = "proving that this solution is the only one" if result.solutions else "finding any solution"
        terminal.outcome(code, "Unknown", f"stopped after {result.seconds:.1f} s, before {missing}.")
    terminal.warnings(result.warnings)
