"""A link's own solution as a check on how it was read. It can only ever withhold a verdict."""

from contextlib import suppress
from typing import NamedTuple

from skerry.analysis.searching import search_on
from skerry.engine.budget import Budget, OutOfBudget
from skerry.engine.cores import minimise_core
from skerry.geometry import listed
from skerry.model import Answer, Board, Puzzle, Rule
from skerry.model.givens import Given
from skerry.model.phrases import excerpts
from skerry.model.reading import Sentence
from skerry.rulebook.houses.sudoku import Latin, Regions

_MOST_NAMED = 3


class Misreading(NamedTuple):
    clues: tuple[Rule, ...]
    """Those of `board.rules` that the stored solution does not fit, as far as they were found."""
    sentences: tuple[Sentence, ...]
    """The sentences that gave them."""

    @property
    def warning(self) -> str:
        """It names no cell and no digit, so it spoils nothing."""
        names = list(dict.fromkeys(f"'{clue.title}'" for clue in self.clues))[:_MOST_NAMED]
        lead = f"The link's own solution does not fit {listed(names) or 'the rules'} as Skerry read it"
        if self.sentences:
            quoted = excerpts([sentence.text for sentence in self.sentences], room=500)
            return f"{lead}. Unless that solution is wrong, this is probably misread: {quoted}"
        if all(isinstance(clue, Given) for clue in self.clues):
            return f"{lead}, so that solution may be wrong, or something is misread."
        return f"{lead}, so that rule is probably misread, unless the solution is wrong."


def is_groundwork(rule: Rule) -> bool:
    """Givens, rows, columns and boxes, which are the last to be blamed."""
    return isinstance(rule, Given | Latin | Regions)


def misreading(puzzle: Puzzle, budget: Budget) -> Misreading | None:
    """None if the stored solution fits, or if nothing was open to interpretation. Raises `OutOfBudget`."""
    reading = puzzle.reading
    if reading is None or reading.overridden or puzzle.solution is None:
        return None
    if (clues := unfitting(puzzle.board, puzzle.solution, budget)) is None:
        return None
    stated = {clue for rule in reading.stated for clue in rule.clues()}
    is_data = all(clue in stated or isinstance(clue, Given) for clue in clues or puzzle.board.rules)
    if is_data and not (reading.sentences or reading.unexplained):
        return None
    blamed = set(clues)
    sentences = (s for s in reading.sentences if any(blamed.intersection(r.clues()) for r in s.rules))
    return Misreading(tuple(clues), tuple(sentences))


def unfitting(board: Board, stored: Answer, budget: Budget) -> list[Rule] | None:
    """The rules that keep these entries from being a solution's, or None if they are one's."""
    state = board.state(board.completed(stored))
    truths = {rule: {state.truth(c.holds) for c in owned} for rule, owned in board.owned.items()}
    if broken := [rule for rule, found in truths.items() if False in found]:
        return broken
    if not any(None in found for found in truths.values()):
        return None
    budget.report("checking the link's own solution")
    claims = [board.claim(fact) for fact in board.facts(stored)]
    with search_on(board, budget) as search:
        for claim in claims:
            search.require(claim)
        if search.find() is not None:
            return None
    suspects = [rule for rule in board.rules if not is_groundwork(rule)]
    with suppress(OutOfBudget), search_on(board, budget, suspects) as search:
        for claim in claims:
            search.require(claim)
        search.find(suspects)
        blamed = set(search.core)
        houses = [rule for rule in board.rules if is_groundwork(rule) and not isinstance(rule, Given)]
        return minimise_core(search, [rule for rule in suspects if rule in blamed]) or houses
    return []
