"""Narrowing, without a table or a search, for some forms of claim over many unknowns."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from skerry.analysis.explain.houses import Houses
from skerry.analysis.explain.masks import BLANK, Now, bit, mask_of, union
from skerry.logic import Area, BoolExpr, Var, conjuncts
from skerry.logic.areas import Connected
from skerry.logic.nodes import Among, AtMostOne, Junction
from skerry.model.arguing.areas import cut_vertices
from skerry.model.arguing.terms import Term, Total, as_total

Narrowing = Callable[[Now], Now | None]
Condition = tuple[int, int]
"""An unknown, by its position, is among the candidates of a mask."""

_REMEMBERED = 2_000
_MOST_DIGITS = 10
_LARGEST = 20_000


def shortcut(claim: BoolExpr, unknowns: Sequence[Var], houses: Houses) -> Narrowing | None:
    at = {var: place for place, var in enumerate(unknowns)}
    found: Narrowing | None = None
    if isinstance(claim, Connected):
        if inside := _conditions(claim.args[0].args, at):
            found = _OnePiece(claim.args[0], inside)
    elif isinstance(claim, AtMostOne) or (isinstance(claim, Junction) and not claim.data):
        cases = [_conditions(conjuncts(case), at) for case in claim.args]
        if all(cases) and sum(map(len, cases)) == len(unknowns):
            found = _Cases(cases, isinstance(claim, AtMostOne))
    elif (total := as_total(claim)) and claim.args[0].high - claim.args[0].low <= _LARGEST:
        found = _CellSum(total, at, houses)
    return found and lru_cache(_REMEMBERED)(found)


def _conditions(claims: Sequence[BoolExpr], at: dict[Var, int]) -> list[Condition]:
    """None at all, unless each claim is about an unknown of its own."""
    plain = {c.args[0]: c.data for c in claims if isinstance(c, Among) and c.args[0] in at}
    found = [(at[var], mask_of(var, values)) for var, values in plain.items()]
    return found if len(found) == len(claims) else []


class _OnePiece:
    def __init__(self, within: Area, inside: Sequence[Condition]) -> None:
        self.near, self.inside = within.near, inside

    def __call__(self, now: Now) -> Now | None:
        inside = [
            (None if now[at] & ~mask else True) if now[at] & mask else False for at, mask in self.inside
        ]
        if True not in inside:
            return now
        reached, cuts = cut_vertices(self.near, inside, inside.index(True))
        left = list(now)
        for position, (at, mask) in enumerate(self.inside):
            if position not in reached:
                left[at] &= ~mask
        for gates in cuts.values():
            for at, mask in map(self.inside.__getitem__, gates):
                left[at] &= mask
        return tuple(left) if all(left) else None


class _Cases:
    """At most one, or else at least one, of some cases that share no unknown."""

    def __init__(self, cases: Sequence[Sequence[Condition]], at_most: bool) -> None:
        self.cases, self.at_most = cases, at_most

    def __call__(self, now: Now) -> Now | None:
        possible = []
        for case in self.cases:
            for at, mask in case:
                if not now[at] & mask:
                    break
            else:
                possible.append(case)
                if not self.at_most and len(possible) > 1:
                    return now
        left = list(now)
        if not self.at_most:
            for at, mask in possible[0] if possible else ():
                left[at] &= mask
            return tuple(left) if possible else None
        undecided = [[(at, mask) for at, mask in case if now[at] & ~mask] for case in possible]
        if (met := undecided.count([])) != 1:
            return None if met else now
        for at, mask in (case[0] for case in undecided if len(case) == 1):
            left[at] &= ~mask
        return tuple(left)


class _Addend:
    """A term of a sum, with its contents as masks. Its worths are counted from its least."""

    def __init__(self, term: Term, at: dict[Var, int], unrepeated: bool) -> None:
        self.at, self.low = [at[var] for var in term.unknowns], term.worths[0]
        self.contents = [
            (
                masks := tuple(map(bit, term.unknowns, values)),
                masks[0] & ~BLANK if unrepeated else 0,
                worth - self.low,
            )
            for values, worth in term.contents
        ]
        self.within = lru_cache(_REMEMBERED)(self._within)

    def _within(self, now: Now) -> list[tuple[Now, int, int]]:
        return [each for each in self.contents if all(map(int.__and__, each[0], now))]


class _CellSum:
    """It goes through the cells of one house at a time, with the sums that each set of digits can have made.

    Those sums are the bits of a number. It ignores repeats between the houses.
    """

    def __init__(self, total: Total, at: dict[Var, int], houses: Houses) -> None:
        self.runs = [[_Addend(term, at, len(run) > 1) for term in run] for run in _runs(total.terms, houses)]
        low = sum(addend.low for run in self.runs for addend in run)
        self.wanted = max((1 << max(total.most - low + 1, 0)) - (1 << max(total.least - low, 0)), 0)

    def __call__(self, now: Now) -> Now | None:
        made, passed, bound = {0: 1}, [], (1 << self.wanted.bit_length()) - 1
        for run in self.runs:
            options = [(each, each.within(tuple([now[at] for at in each.at]))) for each in run]
            made, steps = {0: union(made.values())}, []
            for addend, contents in sorted(options, key=lambda option: len(option[1])):
                steps.append((addend, contents, before := made))
                made = {}
                for _, digit, worth in contents:
                    for used, sums in before.items():
                        if not used & digit and (more := sums << worth & bound):
                            made[used | digit] = made.get(used | digit, 0) | more
            passed.append((steps, made))
        left, reaching = [0] * len(now), self.wanted
        for steps, made in reversed(passed):
            wanted = {used: sums & reaching for used, sums in made.items() if sums & reaching}
            for addend, contents, before in reversed(steps):
                after, wanted = wanted, {}
                for masks, digit, worth in contents:
                    fits = False
                    for used, sums in after.items():
                        if used & digit == digit and (less := sums >> worth & before.get(used ^ digit, 0)):
                            wanted[used ^ digit], fits = wanted.get(used ^ digit, 0) | less, True
                    for at, mask in zip(addend.at, masks, strict=True) if fits else ():
                        left[at] |= mask
            reaching = wanted.get(0, 0)
        return tuple(left) if reaching else None


def _runs(terms: Sequence[Term], houses: Houses) -> Iterable[Sequence[Term]]:
    """The terms split by house, the largest share first."""
    while terms:
        over = dict.fromkeys(house for term in terms for house in houses.over.get(term.unknowns[0], ()))
        shares = ([term for term in terms if term.unknowns[0] in house.unknowns] for house in over)
        run = (
            max(shares, key=len, default=terms[:1]) if len(houses.board.digits) <= _MOST_DIGITS else terms[:1]
        )
        yield run
        terms = [term for term in terms if term not in run]
