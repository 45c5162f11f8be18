"""A solved grid with more clues than it needs, from which a puzzle is chosen."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from skerry.analysis.explain.results import PathResult
from skerry.generation.new.taste import Flaw
from skerry.geometry import Cell, Outside
from skerry.logic import State
from skerry.model import Answer, Board, Fog, Puzzle, Rule
from skerry.model.givens import Given
from skerry.rulebook.outside.clue import OutsideSum


class Lit(NamedTuple):
    """Cells that start clear of fog."""

    cells: tuple[Cell, ...]


Clue = Rule | Lit


@dataclass(frozen=True)
class Layout:
    bare: Puzzle
    """The rules without a clue."""
    solution: Answer
    spare: tuple[tuple[Clue, ...], ...]
    """The clues that it starts with, in tiers. Those that one would rather be rid of come first."""
    helps: tuple[tuple[Clue, ...], ...]
    """What may be added where a solver is stuck, in tiers from the best. A given comes with its cell lit."""
    kept: tuple[Clue, ...] = ()
    """The clues that stay whether or not they are needed, since they give the puzzle its character."""
    own_flaws: Callable[[Puzzle, PathResult], Iterable[Flaw]] = lambda puzzle, path: ()
    """What makes a solve dull in this ruleset, beyond what does in any."""

    def puzzle(self, clues: Iterable[Clue]) -> Puzzle:
        chosen = list(clues)
        lit = {cell for clue in chosen if isinstance(clue, Lit) for cell in clue.cells}
        lit.update(clue.cell for clue in chosen if isinstance(clue, Given))
        bare = replace(self.bare, fog=Fog(tuple(sorted(lit)))) if self.bare.fog else self.bare
        return bare.with_clues(clue for clue in chosen if not isinstance(clue, Lit))

    def solution_of(self, puzzle: Puzzle) -> Answer:
        """The solution without the unknowns that only the clues left out had brought."""
        facts = (fact for fact in puzzle.board.facts(self.solution) if puzzle.layers[fact.layer].decides)
        return puzzle.blank().with_facts(facts)


def true_sums(kind: type[OutsideSum], sides: Iterable[str], board: Board, state: State) -> list[Rule]:
    """The clue that is true at each place on these sides, where one is."""
    found: list[Rule] = []
    for at in (Outside(side, line + 1) for side in sides for line in range(board.grid.height)):
        clues = (kind(at, total) for total in range(sum(board.digits) + 1))
        found += islice((c for c in clues if all(state.truth(k.holds) for k in c.constraints(board))), 1)
    return found
