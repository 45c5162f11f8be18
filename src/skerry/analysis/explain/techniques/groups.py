"""What a rule about each connected group forces at one of them, such as an island that is full."""

from collections.abc import Iterator

from skerry.analysis.explain.clues import Clue
from skerry.analysis.explain.notes import Deduction
from skerry.analysis.explain.position import Position
from skerry.analysis.explain.techniques.clues import Contradiction, one_at_a_time
from skerry.geometry import cells_at
from skerry.logic import known_group
from skerry.logic.areas import OnGroup


def groups(position: Position) -> Iterator[Deduction]:
    """It asks only about the cells of a group and those beside it."""
    board, state, seen = position.board, position.notes.state(), set()
    for constraint in board.constraints:
        if isinstance(constraint.holds, OnGroup) and not state.truth(constraint.holds):
            about, cell = constraint.holds.data
            sure, _ = known_group(state, about.within, cell)
            if len(sure) > 1 and (about, sure) not in seen:
                seen.add((about, sure))
                clue = Clue(constraint, (constraint,), position.houses, position.locals)
                near = {each for own in cells_at(sure) for each in (own, *board.grid.neighbours(own))}
                asked = [var for var in position.open(clue.unknowns) if near.issuperset(var.name.place.cells)]
                now = position.masks.of(clue.unknowns)
                if (left := clue.searched(now, asked)) is None:
                    raise Contradiction
                if left != now:
                    yield one_at_a_time(position, clue, now, left)
