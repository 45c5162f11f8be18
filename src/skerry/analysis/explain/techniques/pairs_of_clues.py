"""Two clues together: one leaves a few ways for the cells that bear on the other."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from skerry.analysis.explain.catalogue import Technique
from skerry.analysis.explain.clues import Clue, ways
from skerry.analysis.explain.masks import BLANK, Masks, Narrowing, Now, union, values_of
from skerry.analysis.explain.notes import Deduction, Telling
from skerry.analysis.explain.position import Position
from skerry.analysis.explain.results import JointFact
from skerry.analysis.explain.techniques.clues import size
from skerry.analysis.explain.words.phrases import candidates
from skerry.analysis.explain.words.ways import FEW_WAYS, listed_ways, way
from skerry.geometry import listed
from skerry.logic import Var, all_of, among, any_of, differ, implies
from skerry.model.digits import NO_DIGIT

_MOST_CELLS = 9


def two_clues(position: Position, others: Sequence[Clue]) -> Iterator[Deduction]:
    """One clue leaves a few ways for the cells that bear on another, and only some of those suit that."""
    masks, houses = position.masks, position.houses
    short = (
        clue for clue in (*position.pieces(), *others) if len(position.open(clue.unknowns)) <= _MOST_CELLS
    )
    nows = {clue: masks.of(clue.unknowns) for clue in short}
    quick = {clue: narrow for clue, now in nows.items() if (narrow := clue.quick(now))}
    over: dict[Var, list[Clue]] = {}
    reading: dict[Var, list[Clue]] = {}
    for clue in quick:
        for var in position.open(clue.unknowns):
            over.setdefault(var, []).append(clue)
        for var in position.open(clue.digits_read):
            reading.setdefault(var, []).append(clue)

    @cache
    def touched(var: Var) -> dict[Clue, None]:
        near = (peer for peer in houses.peers.get(var, ()) if masks[peer] & masks[var])
        return dict.fromkeys([*over[var], *(clue for peer in near for clue in reading.get(peer, ()))])

    for first in sorted(quick, key=partial(size, position)):
        own = position.open(first.unknowns)
        touching: dict[Clue, list[Var]] = {}
        for var in sorted(own, key=lambda var: var.name.place) if len(own) > 1 else ():
            for second in touched(var) if var in first.digits_read else over[var]:
                touching.setdefault(second, []).append(var)
        if (known := position.memo(Meeting).get(first)) is None or known[0] != nows[first]:
            known = nows[first], cache(partial(_options, first, quick[first], nows[first]))
            position.memo(Meeting)[first] = known
        for second, at in touching.items():
            if second.reasons != first.reasons and (len(at) > 1 or at[0] not in second.unknowns):
                look = _together(position, first, second, at, known[1])
                yield from position.unless_spent((first, second), (nows[first], nows[second]), look)


def _options(clue: Clue, narrow: Narrowing, now: Now, shared: tuple[Var, ...]) -> list[Now]:
    """The ways that a clue leaves for some of its cells, if they are few."""
    at = [clue.unknowns.index(var) for var in shared]
    if (left := narrow(now)) is None or any(left[place].bit_count() > FEW_WAYS for place in at):
        return []
    found = list(islice(ways(narrow, now, at), FEW_WAYS + 1))
    return [tuple(each[place] for place in at) for each in found] if len(found) <= FEW_WAYS else []


class Meeting(NamedTuple):
    """The first clue leaves these options for the shared cells, which lie in the second or see it."""

    first: Clue
    second: Clue
    shared: list[Var]
    options: list[Now]

    def outcome(self, option: Now, masks: Masks) -> dict[Var, int] | None:
        """What the second clue leaves beside one option."""
        chosen, sees = dict(zip(self.shared, option, strict=True)), self.second.houses.sees
        now = tuple(
            chosen.get(var) or masks[var] & ~union(m & ~BLANK for v, m in chosen.items() if sees(v, var))
            for var in self.second.unknowns
        )
        after = self.second.under(masks.of(self.second.unknowns), now)
        return None if after is None else chosen | self.second.masks(after)

    def why(self, told: Telling) -> str:
        board, shown = told.houses.board, told.shown
        beyond = list(dict.fromkeys(note.var for note in told.notes if note.var not in self.shared))
        outcomes: dict[str, list[str]] = {}
        for option in self.options:
            if (left := self.outcome(option, shown)) is None:
                words = "that cannot be done"
            else:
                words = candidates(beyond, Masks(left), board)
            outcomes.setdefault(words, []).append(way(self.shared, option, board))
        cases = (f"Beside {listed(each, 'or')}, {words}" for words, each in outcomes.items() if words)
        options = listed_ways(self.shared, self.options, board)
        first, second = self.first.constraint.text, self.second.constraint.text
        return f"{first}, so {options}. And {second}. {'. '.join(cases)}"


def _together(
    position: Position,
    first: Clue,
    second: Clue,
    shared: list[Var],
    options: Callable[[tuple[Var, ...]], list[Now]],
) -> Iterator[Deduction]:
    masks, houses = position.masks, position.houses
    meeting = Meeting(first, second, shared, options(tuple(shared)))
    if not meeting.options:
        return
    outcomes = list(filter(None, (meeting.outcome(option, masks) for option in meeting.options)))
    left = {var: union(each[var] for each in outcomes) for var in (*shared, *second.unknowns)}
    if not (keeps := {var: mask for var, mask in left.items() if mask != masks[var]}):
        return
    either = any_of(
        all_of(among(var, values_of(var, mask)) for var, mask in zip(shared, option, strict=True))
        for option in meeting.options
    )
    pairs = [(a, b) for a in shared for b in position.open(second.unknowns) if houses.sees(a, b)]
    apart = (implies(differ(a, NO_DIGIT), differ(a, b)) for a, b in pairs)
    told = listed_ways(shared, meeting.options, position.board)
    at_places = tuple(var.name.place for var in shared)
    values = tuple(
        values_of(*each)[0] for option in meeting.options for each in zip(shared, option, strict=True)
    )
    yield Deduction(
        Technique.TWO_CLUES,
        (*first.reasons, *second.reasons),
        keeps,
        meeting.why,
        houses=[houses.peers[a][b] for a, b in pairs],
        proved=[(first, either)],
        clue=second,
        assuming=all_of([either, *apart]),
        joint=[*filter(None, [first.joint, second.joint]), JointFact("ways", at_places, values, told)],
    )
