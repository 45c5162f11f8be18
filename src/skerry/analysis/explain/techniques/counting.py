"""Counting some digits in a house, where its clues and cells between them use all of those up.

It covers a pair that a cage makes with a cell, a digit that a cage must take, and counts of odd digits.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from skerry.analysis.explain.catalogue import Technique
from skerry.analysis.explain.clue_words import listed_sets
from skerry.analysis.explain.clues import Clue, Narrowing
from skerry.analysis.explain.houses import House
from skerry.analysis.explain.masks import BLANK, Now, bits, digits_of, mask_of, union
from skerry.analysis.explain.notes import Deduction, Telling
from skerry.analysis.explain.phrases import cells, digits, names, places
from skerry.analysis.explain.position import Position
from skerry.analysis.explain.results import JointFact
from skerry.analysis.explain.sums import digit_sets
from skerry.geometry import listed
from skerry.logic import BoolExpr, Var, among, at_most, count
from skerry.model.digits import digit_classes
from skerry.model.phrases import clause
from skerry.model.wording import spelt

_MOST_CELLS = 6
_MOST_DIGITS = 10
"""A house with more open digits than this has too many sets of them to count."""


class Share(NamedTuple):
    """The open cells that a clue has in a house, and the sets of digits that they can hold."""

    clue: Clue
    at: tuple[Var, ...]
    sets: tuple[int, ...]

    def holding(self, chosen: int, now: Now) -> Now:
        own = zip(self.clue.unknowns, now, strict=True)
        return tuple(mask & chosen if var in self.at else mask for var, mask in own)

    def counted(self, chosen: int) -> BoolExpr:
        return at_most(_fewest(self.sets, chosen), count(among(var, digits_of(chosen)) for var in self.at))


def _fewest(sets: Sequence[int], chosen: int) -> int:
    return min([(each & chosen).bit_count() for each in sets])


@lru_cache(maxsize=2048)
def _ranges(sets: tuple[int, ...], counted: tuple[int, ...]) -> list[tuple[int, int]]:
    """The fewest and the most of each set of counted digits that a share holds."""
    found = ([(each & chosen).bit_count() for each in sets] for chosen in counted)
    return [(min(counts), max(counts)) for counts in found]


@lru_cache(maxsize=512)
def _countable(left: int) -> tuple[int, ...]:
    """The sets of a house's open digits, those first that are few or that leave few out."""
    every = [sum(each) for size in range(1, left.bit_count()) for each in combinations(bits(left), size)]
    return tuple(sorted(every, key=lambda each: min(each.bit_count(), (left & ~each).bit_count() + 0.5)))


def _share(position: Position, clue: Clue, at: tuple[Var, ...], narrow: Narrowing) -> Share:
    now, known = position.masks.of(clue.unknowns), position.kept(_known_shares)
    if (clue, at) not in known or known[clue, at][0] != now:
        every = Share(clue, at, digit_sets(position.masks.of(at)))
        fitting = (each for each in every.sets if narrow(every.holding(each, now)) is not None)
        known[clue, at] = now, every._replace(sets=tuple(fitting))
    return known[clue, at][1]


def _known_shares(_: Position) -> dict[tuple[Clue, tuple[Var, ...]], tuple[Now, Share]]:
    return {}


def counting(position: Position, others: Sequence[Clue]) -> Iterator[Deduction]:
    masks = position.masks
    shares: dict[House, list[Share]] = {}
    for whole in (*position.pieces(), *others):
        for clue in [whole, *(() if whole.is_exact(masks.of(whole.unknowns)) else whole.parts)]:
            own = [var for var in position.open(clue.unknowns) if var in position.houses.over]
            for house in dict.fromkeys(house for var in own for house in position.houses.over[var]):
                at, empty = tuple(var for var in own if var in house.unknowns), position.open(house.unknowns)
                left = union(masks.of(empty))
                fits = 1 < len(at) <= min(_MOST_CELLS, len(empty) - 1) and left.bit_count() <= _MOST_DIGITS
                if fits and not left & BLANK and (narrow := clue.quick(masks.of(clue.unknowns))):
                    shares.setdefault(house, []).append(_share(position, clue, at, narrow))
    for house in sorted(shares, key=lambda house: position.distance(house.unknowns)):
        seen = masks.of(house.unknowns), shares[house]
        yield from position.unless_spent((house, Share), seen, _in_house(position, house, shares[house]))


def _in_house(position: Position, house: House, shares: list[Share]) -> Iterator[Deduction]:
    masks, empty = position.masks, position.open(house.unknowns)
    counted = _countable(union(masks.of(empty)))
    capped: set[tuple[int, tuple[int, ...]]] = set()
    ranges = [_ranges(share.sets, counted) for share in shares]
    for place, chosen in enumerate(counted):
        inside = [var for var in empty if not masks[var] & ~chosen]
        spans = [each[place] for each in ranges]
        gains = [
            fewest and fewest - sum([var in inside for var in share.at])
            for share, (fewest, _) in zip(shares, spans, strict=True)
        ]
        room = chosen.bit_count() - len(inside)
        if sum(gains) + max([most - fewest for fewest, most in spans]) < room:
            continue
        best = sorted(
            (i for i, gain in enumerate(gains) if gain), key=lambda i: (-gains[i], len(shares[i].at))
        )
        # A share can lose a set only if the others might leave it less than its most.
        tight = (i for i, (fewest, most) in enumerate(spans) if sum(gains) + most - fewest > room)
        for target in (None, *tight):
            taken, users = set(() if target is None else shares[target].at), []
            for index in best:
                if taken.isdisjoint(shares[index].at):
                    taken.update(shares[index].at)
                    users.append(shares[index])
            tally = Tally(position, house, chosen, users, [var for var in inside if var not in taken])
            if target is None:
                rest = (var for var in empty if var not in taken and var not in inside)
                keeps = position.without(rest, chosen) if users and not tally.spare else {}
            else:
                keeps = {}
                if (
                    tally.spare < spans[target][1]
                    and (key := (target, tally.allowed(shares[target]))) not in capped
                ):
                    capped.add(key)
                    keeps = tally.capped(shares[target])
            if keeps:
                yield tally.deduction(keeps, None if target is None else shares[target])


class Tally(NamedTuple):
    """Some shares and some single cells, none overlapping, that take digits from those `chosen`."""

    position: Position
    house: House
    chosen: int
    users: list[Share]
    inside: list[Var]

    @property
    def spare(self) -> int:
        taken = sum(_fewest(share.sets, self.chosen) for share in self.users)
        return self.chosen.bit_count() - taken - len(self.inside)

    def allowed(self, target: Share) -> tuple[int, ...]:
        spare = self.spare
        return tuple(each for each in target.sets if (each & self.chosen).bit_count() <= spare)

    def capped(self, target: Share) -> dict[Var, int]:
        clue = target.clue
        now = self.position.masks.of(clue.unknowns)
        narrow = clue.quick(now)
        ways = [narrow(target.holding(each, now)) for each in self.allowed(target) if narrow]
        return clue.changes(now, tuple(map(union, zip(*filter(None, ways), strict=True))))

    def deduction(self, keeps: dict[Var, int], target: Share | None) -> Deduction:
        chosen, clues = self.chosen, [share.clue for share in (*self.users, *filter(None, [target]))]
        found = Deduction(
            Technique.COUNTING,
            tuple(reason for clue in clues for reason in clue.reasons),
            keeps,
            lambda told: self._why(told, target),
            rests_on=dict.fromkeys(self.inside, chosen),
            houses=[self.house],
            proved=[(share.clue, share.counted(chosen)) for share in self.users],
            joint=[*(clue.joint for clue in clues if clue.joint), *map(self._joint, self.users)],
            extra=min(len(clues) - 1, 2) / 2,
        )
        if target is not None:
            found.clue = target.clue
            found.assuming = at_most(count(among(var, digits_of(chosen)) for var in target.at), self.spare)
            found.rests_on = {**found.rests_on, **{var: self._left() for var in target.at}}
        return found

    def _left(self) -> int:
        return union(self.position.masks.of(self.position.open(self.house.unknowns)))

    def _joint(self, share: Share) -> JointFact:
        fewest = _fewest(share.sets, self.chosen)
        text = f"{cells(share.at)} hold at least {spelt(fewest)} of {digits(self.chosen)}"
        return JointFact("at-least", places(share.at), (fewest, *digits_of(self.chosen)), text)

    def _why(self, told: Telling, target: Share | None) -> str:
        board, chosen = self.position.board, self.chosen
        house = self.position.name(self.house)
        left = union(told.shown[var] for var in self.house.unknowns if told.shown[var].bit_count() > 1)
        kinds = digit_classes(board.digits)
        own = self.house.unknowns[0]
        kind = next((name for name, its in kinds.items() if mask_of(own, its) & left == chosen), "")
        which = f"the {kind} digits {digits(chosen)}" if kind and chosen.bit_count() > 2 else digits(chosen)
        takers = [self._taker(share, told) for share in self.users]
        if self.inside:
            takers.append(clause(places(self.inside), f"is {digits(chosen, 'or')}"))
        opening = f"count {which} in {house}: {listed(takers) if len(takers) < 2 else '; '.join(takers)}"
        if target is None:
            return f"{opening}. That leaves none of them for the other cells"
        most = f"at most {spelt(self.spare)}" if self.spare else "none"
        if self.house.full and not self.users and len(self.inside) + len(target.at) == left.bit_count():
            opening = (
                f"in {house}, there is no place for {digits(left & ~chosen, 'or')} but {cells(target.at)}"
            )
        else:
            opening = f"{opening}. That leaves {most} of them for {cells(target.at)}"
        sets = listed_sets(self.allowed(target))
        rule = target.clue.constraint.text
        return f"{opening}. And {rule}, so those cells hold {sets}" if sets else f"{opening}. And {rule}"

    def _taker(self, share: Share, told: Telling) -> str:
        fewest = _fewest(share.sets, self.chosen)
        name = share.clue.joint.text if share.clue.joint else names(share.clue.reasons, self.position.board)
        sets = listed_sets(share.sets)
        takes = "it" if self.chosen.bit_count() == 1 else f"at least {spelt(fewest)}"
        return f"by {name}, {cells(share.at)} take {takes}" + f" ({sets})" * bool(sets)
