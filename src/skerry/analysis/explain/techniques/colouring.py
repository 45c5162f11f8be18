"""Colouring: cells that hold one digit, and cells that are all odd or all even, all low or all high."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from skerry.analysis.explain.catalogue import Technique
from skerry.analysis.explain.clues import Clue
from skerry.analysis.explain.houses import House
from skerry.analysis.explain.masks import BLANK, bits, digit_mask, digits_of, union
from skerry.analysis.explain.notes import Deduction
from skerry.analysis.explain.position import Position, confined, together
from skerry.analysis.explain.results import JointFact
from skerry.analysis.explain.words.phrases import cells, digits, names, places
from skerry.logic import BoolExpr, Var, alike, among, equal, unlike
from skerry.model.digits import digit_classes
from skerry.model.phrases import clause
from skerry.model.wording import spelt

_MOST_TIES = 5


class Tie(NamedTuple):
    """Two cells are alike, or opposite, by a clue that implies the claim."""

    ends: tuple[Var, Var]
    same: bool
    clue: Clue
    claim: BoolExpr


def _pairs(position: Position) -> Iterator[tuple[Clue, Var, Var]]:
    for whole in position.clues:
        for clue in whole.parts or [whole]:
            own = [var for var in position.open(clue.unknowns) if var in position.houses.peers]
            if len(own) <= 4 and not union(position.masks.of(own)) & BLANK:
                yield from ((clue, first, second) for first, second in combinations(own, 2))


def _allows(position: Position, clue: Clue, chosen: dict[Var, int]) -> bool:
    now = position.masks.of(clue.unknowns)
    narrowed = tuple(mask & chosen.get(var, mask) for var, mask in zip(clue.unknowns, now, strict=True))
    return all(narrowed) and ((narrow := clue.quick(now)) is None or narrow(narrowed) is not None)


def _class_ties(position: Position, one: int, other: int) -> Iterator[Tie]:
    for clue, a, b in _pairs(position):
        if all(
            mask & one and mask & other and not mask & ~(one | other) for mask in position.masks.of((a, b))
        ):
            for same in (True, False):
                against = ((one, other), (other, one)) if same else ((one, one), (other, other))
                if not any(_allows(position, clue, {a: x, b: y}) for x, y in against):
                    claim = (alike if same else unlike)(among(a, digits_of(one)), among(b, digits_of(one)))
                    yield Tie((a, b), same, clue, claim)


def _coloured(ties: Sequence[Tie]) -> Iterator[dict[Var, tuple[bool, list[Tie]]]]:
    """Each group of tied cells, with each cell's colour and the ties that lead to it from the first."""
    done: set[Var] = set()
    for start in (tie.ends[0] for tie in ties):
        if start not in done:
            group: dict[Var, tuple[bool, list[Tie]]] = {start: (True, [])}
            for var in (queue := [start]):
                for tie in ties:
                    if var in tie.ends and (far := tie.ends[tie.ends[0] is var]) not in group:
                        group[far] = group[var][0] == tie.same, [*group[var][1], tie]
                        queue.append(far)
            done.update(group)
            yield group


def colouring(position: Position) -> Iterator[Deduction]:
    """Cells of one colour cannot be of a class of which their house has too few digits left."""
    masks, kinds = position.masks, digit_classes(position.board.digits)
    classes = {name: digit_mask(members) for name, members in kinds.items()}
    for pair in (("odd", "even"), ("low", "high")):
        for group in _coloured(list(_class_ties(position, *map(classes.__getitem__, pair)))):
            for house in dict.fromkeys(house for var in group for house in position.houses.over[var]):
                for colour in (True, False):
                    at = [var for var in house.unknowns if var in group and group[var][0] == colour]
                    for name in pair if len(at) > 1 else ():
                        room = union(masks.of(at)) & classes[name]
                        rivals = [var for var in position.open(house.unknowns) if not masks[var] & ~room]
                        if len(at) + len(rivals) > room.bit_count():
                            ties = [tie for var in at for tie in group[var][1]]
                            ties = [tie for tie in dict.fromkeys(ties) if ties.count(tie) < len(at)]
                            yield _too_many(position, house, at, rivals, ties, pair, name, classes)


def _too_many(
    position: Position,
    house: House,
    at: list[Var],
    rivals: list[Var],
    ties: list[Tie],
    pair: tuple[str, str],
    name: str,
    classes: dict[str, int],
) -> Deduction:
    masks, either = position.masks, classes[pair[0]] | classes[pair[1]]
    room = union(masks.of(at)) & classes[name]
    reasons = tuple(reason for tie in ties for reason in tie.clue.reasons)
    text = f"{cells(at)} are all {pair[0]} or all {pair[1]}"
    taken = f", and {clause(places(rivals), f'is {name} already')}" if rivals else ""
    words = (
        f"{text}, by {names(reasons, position.board)}. They lie in {position.name(house)} and can take only "
        f"{spelt(room.bit_count())} {name} digit{'s' * (room.bit_count() > 1)} ({digits(room)}){taken}"
    )
    grounds = {var: either for tie in ties for var in tie.ends}, dict.fromkeys(at, room | ~classes[name])
    return Deduction(
        Technique.COLOURING,
        reasons,
        dict.fromkeys(at, ~classes[name]),
        words,
        rests_on=together(*grounds, dict.fromkeys(rivals, room)),
        houses=[house],
        proved=[(tie.clue, tie.claim) for tie in ties],
        joint=[JointFact("same-class", places(at), digits_of(classes[pair[0]]), text)],
    )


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
    for clue, a, b in _pairs(position):
        if masks[a] == masks[b] and not any(_allows(position, clue, {a: d, b: ~d}) for d in bits(masks[a])):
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


def _unseen(position: Position, twins: Twins) -> Iterator[tuple[House, list[Var], list[Var]]]:
    """Each full house without a twin, with the open cells in it that see one, and the rest."""
    near = {peer for var in twins.at for peer in position.houses.peers[var]}
    for house in position.houses.full:
        if not any(var in house.unknowns for var in twins.at):
            seen = [var for var in house.unknowns if var in near]
            yield house, seen, [var for var in house.unknowns if var not in near]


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
