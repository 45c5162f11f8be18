"""Cells that hold one digit, found by following it from house to house."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from skerry.analysis.explain.catalogue import Technique
from skerry.analysis.explain.clues import Clue
from skerry.analysis.explain.houses import House
from skerry.analysis.explain.masks import BLANK, bits, union
from skerry.analysis.explain.notes import Deduction
from skerry.analysis.explain.position import Position, confined, together
from skerry.analysis.explain.results import JointFact
from skerry.analysis.explain.techniques.colouring import allows, tied_pairs
from skerry.analysis.explain.words.phrases import cells, digits, names, places
from skerry.logic import BoolExpr, Var, equal

_MOST_TIES = 5


class Twins(NamedTuple):
    """Cells that hold one digit, and why."""

    at: tuple[Var, ...]
    words: tuple[str, ...] = ()
    rests_on: tuple[dict[Var, int], ...] = ()
    houses: tuple[House, ...] = ()
    proved: tuple[tuple[Clue, BoolExpr], ...] = ()

    def deduction(self, keeps: dict[Var, int]) -> Deduction:
        text = f"{cells(self.at)} hold the same digit"
        return Deduction(
            Technique.EQUAL_CELLS,
            tuple(reason for clue, _ in self.proved for reason in clue.reasons),
            keeps,
            "; ".join(self.words),
            rests_on=together(*self.rests_on),
            houses=self.houses,
            proved=self.proved,
            joint=[JointFact("equal", places(self.at), (), text)],
            extra=(len(self.at) - 2) / 2,
        )


def equal_cells(position: Position) -> Iterator[Deduction]:
    """A cell's digit is followed from house to house, wherever it sees all its places there but one."""
    masks = position.masks
    clones: dict[Var, list[tuple[Var, Clue]]] = {}
    for clue, a, b in position.for_now(tied_pairs):
        if masks[a] == masks[b] and not any(allows(position, clue, {a: d, b: ~d}) for d in bits(masks[a])):
            clones.setdefault(a, []).append((b, clue))
            clones.setdefault(b, []).append((a, clue))
    growing = [Twins((var,)) for var in position.open(position.houses.peers) if not masks[var] & BLANK]
    for _ in range(_MOST_TIES):
        grown: dict[frozenset[Var], Twins] = {}
        for twins in growing:
            position.locals.budget.check()
            yield from _from_twins(position, twins)
            if (more := next(_grown(position, twins, clones), None)) is not None:
                grown.setdefault(frozenset(more.at), more)
        growing = list(grown.values())


def _unseen(position: Position, twins: Twins) -> list[tuple[House, list[Var], list[Var]]]:
    """Each full house without a twin, with the cells in it that see one, and the rest."""
    known: dict[object, list[tuple[House, list[Var], list[Var]]]] = position.memo(Twins)
    if twins.at not in known:
        own, near = set(twins.at), {peer for var in twins.at for peer in position.houses.peers[var]}
        known[twins.at] = [
            (house, [v for v in house.unknowns if v in near], [v for v in house.unknowns if v not in near])
            for house in position.houses.full
            if own.isdisjoint(house.unknowns)
        ]
    return known[twins.at]


def _sight(position: Position, twins: Twins, seen: Sequence[Var]) -> tuple[House, ...]:
    peers = position.houses.peers
    return tuple(next(peers[var][twin] for twin in twins.at if twin in peers[var]) for var in seen)


def _from_twins(position: Position, twins: Twins) -> Iterator[Deduction]:
    masks, first, last = position.masks, twins.at[0], twins.at[-1]
    if masks[last] & ~masks[first]:
        words = f"{cells([first])} is {digits(masks[first], 'or')}"
        yield twins._replace(words=(*twins.words, words)).deduction({last: masks[first]})
    for house, seen, rest in _unseen(position, twins) if len(twins.at) > 1 else ():
        if homeless := masks[first] & ~union(masks.of(rest)):
            lost = bits(homeless)[0]
            blocked = [var for var in seen if masks[var] & lost]
            words = f"{position.name(house)} has its {digits(lost)} at {cells(blocked, 'or')}"
            words += f", and each of those sees {cells(twins.at, 'or')}"
            yield twins._replace(
                words=(*twins.words, words),
                rests_on=(*twins.rests_on, confined(house.unknowns, blocked, lost)),
                houses=(*twins.houses, house, *_sight(position, twins, blocked)),
            ).deduction(position.without(twins.at, lost))


def _grown(position: Position, twins: Twins, clones: dict[Var, list[tuple[Var, Clue]]]) -> Iterator[Twins]:
    masks, first = position.masks, twins.at[0]
    digit, grounds = masks[first], (*twins.rests_on, {first: masks[first]})
    for var in twins.at:
        for other, clue in clones.get(var, ()):
            if other not in twins.at:
                words = f"{cells([var])} equals {cells([other])} by {names(clue.reasons, position.board)}"
                proved = (*twins.proved, (clue, equal(var, other)))
                yield Twins((*twins.at, other), (*twins.words, words), grounds, twins.houses, proved)
    for house, seen, rest in _unseen(position, twins):
        if len(homes := [var for var in rest if masks[var] & digit]) == 1 and position.open(homes):
            blocked = [var for var in seen if masks[var] & digit]
            words = f"the digit of {cells([first])} can go in {position.name(house)} only at {cells(homes)}"
            yield Twins(
                (*twins.at, homes[0]),
                (*twins.words, words),
                (*grounds, confined(house.unknowns, [*blocked, *homes], digit)),
                (*twins.houses, house, *_sight(position, twins, blocked)),
                twins.proved,
            )
