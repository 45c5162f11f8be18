"""A solved grid with more clues than it needs, from which a puzzle is chosen."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from skerry.analysis.explain.results import PathResult
from skerry.generation.new.taste import Flaw
from skerry.geometry import Cell, Outside
from skerry.logic import State
from skerry.model import Answer, Board, Fog, Puzzle, Rule
from skerry.model.givens import Given
from skerry.rulebook.marks.cell_mark import CellMark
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
    """What gives it its character, needed or not."""
    own_flaws: Callable[[Puzzle, PathResult], Iterable[Flaw]] = lambda puzzle, path: ()
    """What makes a solve dull in this ruleset, beyond what does in any."""

    def puzzle(self, clues: Iterable[Clue]) -> Puzzle:
        chosen = list(clues)
        givens = {clue.cell: clue.value for clue in chosen if isinstance(clue, Given)}
        lit = {cell for clue in chosen if isinstance(clue, Lit) for cell in clue.cells}.union(givens)
        rules = [clue for clue in chosen if not isinstance(clue, Given | Lit)]
        return replace(
            self.bare,
            rules=(*self.bare.rules, *_in_order(rules)),
            givens=dict(sorted(givens.items())),
            fog=self.bare.fog and Fog(tuple(sorted(lit))),
        )

    def solution_of(self, puzzle: Puzzle) -> Answer:
        """The solution without the unknowns that only the clues left out had brought."""
        facts = (fact for fact in puzzle.board.facts(self.solution) if puzzle.layers[fact.layer].decides)
        return puzzle.blank().with_facts(facts)


def _in_order(clues: Sequence[Rule]) -> Iterator[Rule]:
    """As a setter would list them: kind by kind, with the marks of one kind on one line."""
    for name in sorted({clue.name for clue in clues}):
        kind = sorted((clue for clue in clues if clue.name == name), key=_place)
        if isinstance(kind[0], CellMark):
            yield replace(kind[0], cells=tuple(mark.cell for mark in kind if isinstance(mark, CellMark)))
        else:
            yield from kind


def _place(clue: Rule) -> tuple[object, ...]:
    return clue.at if isinstance(clue, OutsideSum) else getattr(clue, "cells", ())


def is_true(clue: Rule, board: Board, state: State) -> bool:
    return all(state.truth(constraint.holds) for constraint in clue.constraints(board))


def true_sums(kind: type[OutsideSum], sides: Iterable[str], board: Board, state: State) -> list[Rule]:
    """The clue that is true at each place on these sides, where one is."""
    places = [Outside(side, number + 1) for side in sides for number in range(board.grid.height)]
    found = (
        next((clue for n in range(sum(board.digits) + 1) if is_true(clue := kind(at, n), board, state)), None)
        for at in places
    )
    return [clue for clue in found if clue is not None]
