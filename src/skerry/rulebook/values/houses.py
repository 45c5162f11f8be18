"""What the rules share that put one special cell in each row, column and box."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import permutations

from skerry.errors import InputError
from skerry.geometry import Cell, listed
from skerry.logic import (
    TRUE,
    Argument,
    BoolExpr,
    Constraint,
    Fault,
    Members,
    State,
    any_of,
    at_most_one,
    both,
)
from skerry.model import Board
from skerry.model.arguing.findings import Beside, Finder, denying, requiring
from skerry.model.wording import plural


def houses(board: Board) -> dict[str, Members]:
    """Each row, column and box by its name. The boxes may be regions that the solver finds."""
    lines = {"row": board.grid.rows, "column": board.grid.columns}
    every: dict[str, list[Members]] = {
        kind: [dict.fromkeys(cells, TRUE) for cells in lines[kind]] for kind in lines
    }
    every["region" if board.finds_boxes else "box"] = board.box_members
    return {f"{kind} {number}": house for kind in every for number, house in enumerate(every[kind], 1)}


def check_houses(board: Board, noun: str) -> None:
    board.require_rectangle()
    size, boxes = board.grid.height, len(board.box_members)
    if size != board.grid.width:
        raise InputError(f"the rows and columns of a {board.grid} grid cannot each have one {noun}")
    if boxes not in (0, size):
        counts = f"{plural(size, 'row')} and {plural(boxes, 'box')}"
        raise InputError(f"{counts} cannot each have one {noun}; there must be equally many")


def for_board(board: Board, sentence: str) -> str:
    """A sentence about each row, column and box, for the houses that this board has."""
    if board.finds_boxes:
        return sentence.replace("column and box", "column and region")
    return sentence if board.boxes else sentence.replace(", column and box", " and column")


def _only_one(name: str, noun: str, there: Mapping[Cell, BoolExpr], state: State) -> Iterator[Argument]:
    left = {cell: holds for cell, claim in there.items() if (holds := state.truth(claim)) is not False}
    if len(sure := [cell for cell in left if left[cell]]) == 1:
        others = denying(state, *(there[cell] for cell in left if cell not in sure))
        if others:
            yield Argument("one-in-each", others, f"{name} has its {noun} at {sure[0]}")
    elif len(left) == 1 and (last := requiring(state, *map(there.__getitem__, left))):
        yield Argument("last-place", last, f"{name} has no other place for its {noun}")


def _pointing(noun: str, houses: Mapping[str, Members], state: State) -> Iterator[Argument]:
    """Of two houses, one can have its special cell only where they overlap."""
    for (name, there), (other, beyond) in permutations(houses.items()):
        left = [cell for cell, claim in there.items() if state.truth(claim) is not False]
        if left and all(cell in beyond for cell in left):
            rest = (claim for cell, claim in beyond.items() if cell not in there)
            if facts := denying(state, *rest):
                words = f"{name} has its {noun} at {listed(left, 'or')}, which is also that of {other}"
                yield Argument("pointing-special", facts, words)


def one_in_each(board: Board, rule: str, noun: str, at: Callable[[Cell], BoolExpr]) -> Iterator[Constraint]:
    every = houses(board)
    special = {name: {cell: both(inside, at(cell)) for cell, inside in every[name].items()} for name in every}
    stated: dict[str, Constraint] = {}

    def overlapping(name: str) -> Beside:
        """The earlier houses that share several cells with this one. Regions that must be found have none."""
        fixed = (
            other for other in stated if set(every[name].values()) == set(every[other].values()) == {TRUE}
        )
        return [
            (stated[other], Finder(partial(_pointing, noun, {each: special[each] for each in (name, other)})))
            for other in fixed
            if len(every[name].keys() & every[other].keys()) > 1
        ]

    def one_in(name: str, house: Members) -> Constraint:
        there = special[name]

        def fault(state: State) -> Fault:
            if found := [cell for cell in there if state.truth(there[cell])]:
                return found, f"{name} has {plural(len(found), noun)}, at {listed(found)}"
            return [cell for cell in house if state.truth(house[cell])], f"{name} has no {noun}"

        holds, text = both(any_of(there.values()), at_most_one(there.values())), f"{name} has one {noun}"
        subject = f"the {noun} of {name}"
        argue = Finder(partial(_only_one, name, noun, there), beside=overlapping(name))
        return Constraint(rule, tuple(house), holds, text, fault, subject=subject, argue=argue)

    for name, house in every.items():
        stated[name] = one_in(name, house)
    return iter(stated.values())
