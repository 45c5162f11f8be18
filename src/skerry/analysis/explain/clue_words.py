"""Why a clue forces what it does, with the figures that matter."""

from collections.abc import Iterable, Sequence
from itertools import islice

from skerry.analysis.explain.clues import Clue, ways
from skerry.analysis.explain.masks import Masks, Now, bit, digits_of, union, values_of
from skerry.analysis.explain.notes import Note, Telling, masks_of
from skerry.analysis.explain.phrases import candidates, cells, digits
from skerry.analysis.explain.sums import LinearSum
from skerry.geometry import listed
from skerry.logic import State, Var
from skerry.model import Board

_FEW_WAYS = 6
_FEW_CELLS = 5
_CELLS_CITED = 9


def _terms(terms: Iterable[tuple[Var, int]]) -> list[str]:
    return [f"{weight}×" * (weight != 1) + str(var.name.place) for var, weight in terms]


def equation(terms: Sequence[tuple[Var, int]], least: int | None, most: int | None) -> str:
    """`r1c1 + r1c2 = r1c3 + 4`. An end that is `None` is open."""
    if not any(weight > 0 for _, weight in terms):
        ends = (None if end is None else -end for end in (most, least))
        return equation([(var, -weight) for var, weight in terms], *ends)
    left = _terms((var, weight) for var, weight in terms if weight > 0)
    right = _terms((var, -weight) for var, weight in terms if weight < 0)
    if least is not None and most is not None and least != most:
        return f"{' − '.join([' + '.join(left), *right])} is from {least} to {most}"
    total = (most if least is None else least) or 0
    (left if total < 0 and right else right).extend(
        [str(abs(total) if right else total)] * bool(total or not right)
    )
    relation = "is at most" if least is None else "is at least" if most is None else "="
    return f"{' + '.join(left)} {relation} {' + '.join(right)}"


def listed_sets(sets: Sequence[int]) -> str:
    """`{1, 9} or {2, 8}`, or nothing if there are many."""
    written = ("{" + ", ".join(map(str, digits_of(each))) + "}" for each in sets)
    return listed(written, "or") if len(sets) <= _FEW_WAYS else ""


def _tuples(unknowns: Sequence[Var], options: Iterable[Now], board: Board) -> str:
    def word(var: Var, mask: int) -> str:
        return board.layers[var.name.layer].word(values_of(var, mask)[0])

    written = (", ".join(map(word, unknowns, option)) for option in options)
    return listed((f"({each})" if len(unknowns) > 1 else each for each in written), "or")


def listed_ways(unknowns: Sequence[Var], options: Iterable[Now], board: Board) -> str:
    """`(r1c1, r1c2) can only be (1, 2) or (2, 4)`."""
    at = ", ".join(str(var.name.place) for var in unknowns)
    return f"{f'({at})' if len(unknowns) > 1 else at} can only be {_tuples(unknowns, options, board)}"


def _few_ways(clue: Clue, shown: Masks) -> str:
    """All the ways to fill the open cells, if they are few."""
    now = shown.of(clue.unknowns)
    at = [place for place, mask in enumerate(now) if mask.bit_count() > 1]
    if not 1 < len(at) <= _FEW_CELLS or not clue.is_small(now) or not (narrow := clue.quick(now)):
        return ""
    at.sort(key=lambda place: clue.unknowns[place].name.place)
    found = list(islice(ways(narrow, now, at), _FEW_WAYS + 1))
    options = (tuple(way[place] for place in at) for way in found)
    unknowns = [clue.unknowns[place] for place in at]
    return listed_ways(unknowns, options, clue.houses.board) if 0 < len(found) <= _FEW_WAYS else ""


def _given(clue: Clue, told: Telling) -> str:
    """What the clue's other cells are known to be, as far as the deduction needs it."""
    narrowed = list(dict.fromkeys(note.var for note in told.notes))
    used = {note.var for note in told.support}
    cited = [var for var in clue.unknowns if var in used and [var] != narrowed]
    if len(cited) > _CELLS_CITED:
        placed = [var for var in cited if told.shown[var].bit_count() == 1]
        cited = placed if len(placed) <= _CELLS_CITED else []
    return candidates(cited, told.shown, clue.houses.board)


def by_clue(clue: Clue, told: Telling) -> str:
    """For no notes, why the clue cannot be met."""
    constraint = clue.constraint
    if argued := _argued(clue, told):
        return argued
    if clue.sum and all(run.worth is None for run in clue.sum.runs) and all(told.shown.of(clue.unknowns)):
        return _by_sum(clue, clue.sum, told)
    if complaint := _complaint(clue, told):
        return complaint
    text, given = constraint.text, _given(clue, told)
    if len(clue.unknowns) == 1 and told.notes:
        return text.replace(f"{told.notes[0].fact.cell} is ", "it is ", 1)
    if not told.notes:
        return f"{text}, which cannot be" + f" when {given}" * bool(given)
    opening = f"{text}, and {given}" if given else text
    return f"{opening}, so {few}" if (few := _few_ways(clue, told.shown)) else opening


def _argued(clue: Clue, told: Telling) -> str:
    """The rule's own arguments, one after the other, if they cover all the notes."""
    shown, wanted, said = Masks(told.shown), masks_of(told.notes), []
    while argument := clue.argument(shown, {var: kept for var, kept in wanted.items() if shown[var] & ~kept}):
        said.append(argument.words)
        before = dict(shown)
        shown.update({var: shown[var] & kept for var, kept in clue.argued(argument).items()})
        if not any(shown[var] & ~kept for var, kept in wanted.items()):
            return "; ".join(dict.fromkeys(said))
        if all(before.get(var) == mask for var, mask in shown.items()):
            break
    return ""


def _complaint(clue: Clue, told: Telling) -> str:
    """Where the opposite plainly breaks the rule, the rule's own complaint has the figures."""
    constraint, known = clue.constraint, told.shown.domains()
    denials = [{n.var: values_of(n.var, told.shown[n.var] & ~n.mask)} for n in told.notes] or [{}]
    if (
        not constraint.fault
        or not all(known.values())
        or any(len(v) != 1 for d in denials for v in d.values())
    ):
        return ""
    states = [State(known | denial) for denial in denials]
    if not all(state.truth(constraint.holds) is False for state in states):
        return ""
    first, *others = dict.fromkeys(constraint.broken(state)[1] for state in states)
    return "" if others or "?" in first else f"otherwise {first}" if told.notes else first


class _OpenSum:
    """What is left of a sum once its placed digits are taken away."""

    def __init__(self, whole: LinearSum, shown: Masks) -> None:
        self.whole, self.unknowns, self.now = whole, whole.unknowns, shown.of(whole.unknowns)
        self.open = [place for place, mask in enumerate(self.now) if mask.bit_count() > 1]
        self.open.sort(key=lambda place: self.unknowns[place].name.place)
        self.placed = [place for place in range(len(self.now)) if place not in self.open]
        taken = whole.span(self.now, self.placed)[0]
        self.least, self.most = whole.least - taken, whole.most - taken
        self.weights = [whole.weights[var] for var in self.unknowns]

    def terms(self, members: Iterable[int]) -> list[tuple[Var, int]]:
        return [(self.unknowns[member], self.weights[member]) for member in members]

    def __str__(self) -> str:
        exact = self.least == self.most
        least = self.least if exact or self.whole.is_floor else None
        return equation(self.terms(self.open), least, self.most if exact or self.whole.is_ceiling else None)

    def sets(self) -> list[int]:
        """The sets of digits that make it, if its cells all see each other."""
        runs = [
            run._replace(members=tuple(m for m in run.members if m in self.open)) for run in self.whole.runs
        ]
        if len(runs := [run for run in runs if run.members]) != 1:
            return []
        totals = runs[0].totals(self.now)
        return [each for total, sets in totals.items() if self.least <= total <= self.most for each in sets]

    def bounds(self, members: Sequence[int], least: bool) -> str:
        """How little, or how much, some terms can add, with each side of the equation told by itself."""
        said = []
        for sign in (1, -1):
            if side := [member for member in members if self.weights[member] * sign > 0]:
                total = sign * self.whole.span(self.now, side)[not least]
                terms = " + ".join(_terms((var, sign * weight) for var, weight in self.terms(side)))
                said.append(f"{terms} is at {'least' if least == (sign > 0) else 'most'} {total}")
        return " and ".join(said)

    def too_far(self, now: Now) -> bool | None:
        """Whether its least is too much, or else its most too little, or `None` if neither."""
        low, high = self.whole.span(now, self.open)
        return True if low > self.most else False if high < self.least else None


def _denials(notes: Sequence[Note], shown: Masks) -> dict[Var, int]:
    denied: dict[Var, int] = {}
    for note in notes:
        denied[note.var] = denied.get(note.var, 0) | shown[note.var] & ~note.mask
    return denied


def _sum_opening(clue: Clue, rest: _OpenSum, shown: Masks) -> str:
    placed = candidates((rest.unknowns[place] for place in rest.placed), shown, clue.houses.board)
    if not rest.open:
        return f"{clue.constraint.text}, but {placed}"
    return f"{clue.constraint.text}, and {placed}, so {rest}" if placed else clue.constraint.text


def _by_sum(clue: Clue, whole: LinearSum, told: Telling) -> str:
    rest, denied = _OpenSum(whole, told.shown), _denials(told.notes, told.shown)
    opening = _sum_opening(clue, rest, told.shown)
    if not told.notes and rest.open:
        if (least := rest.too_far(rest.now)) is not None:
            return f"{opening}, but {rest.bounds(rest.open, least)}"
        empty = (rest.unknowns[member] for member in rest.open)
        return f"{opening}, but {candidates(empty, told.shown, clue.houses.board)}"
    if len(rest.open) <= 1:
        return opening
    sets = rest.sets()
    if 0 < len(sets) <= _FEW_WAYS and not union(sets) & union(denied.values()):
        return f"{opening}. That can only be {listed(('+'.join(map(str, digits_of(s))) for s in sets), 'or')}"
    if len(denied) <= 2 and (bounds := _bounds(rest, denied)):
        return f"{opening}, where {bounds}"
    if few := _few_ways(clue, told.shown):
        return f"{opening}. With their candidates, {few}"
    if 0 < len(sets) <= _FEW_WAYS:
        opening += f". That can only be {listed(('+'.join(map(str, digits_of(s))) for s in sets), 'or')}"
    elif slack := _slack(rest, denied):
        return f"{opening}, where {slack}"
    return f"{opening}. {_leaving(rest, denied, told)}"


def _trying(rest: _OpenSum, var: Var, value: int) -> Now:
    return tuple(bit(var, value) if v is var else m for v, m in zip(rest.unknowns, rest.now, strict=True))


def _bounds(rest: _OpenSum, denied: dict[Var, int]) -> str:
    """The bounds of the other cells, if those alone rule out what is denied."""
    said = []
    for var, mask in denied.items():
        own = rest.unknowns.index(var)
        others = [member for member in rest.open if member != own]
        low, high = rest.whole.span(rest.now, others)
        for value in values_of(var, mask):
            added = rest.weights[own] * value
            if added + low <= rest.most and added + high >= rest.least:
                return ""
            said.append(rest.bounds(others, added + low > rest.most))
    return "; ".join(dict.fromkeys(said))


def _slack(rest: _OpenSum, denied: dict[Var, int]) -> str:
    """How near the whole sum is to an end of its range, if each denied value would take it past that."""
    ends = {rest.too_far(_trying(rest, var, v)) for var, mask in denied.items() for v in values_of(var, mask)}
    if (least := ends.pop()) is None or ends:
        return ""
    low, high = rest.whole.span(rest.now, rest.open)
    spare = rest.most - low if least else high - rest.least
    runs = ([m for m in rest.open if m in run.members] for run in rest.whole.runs)
    bounds = listed(rest.bounds(members, least) for members in runs if members)
    return f"{bounds}, which leaves {spare or 'nothing'} to spare"


def _leaving(rest: _OpenSum, denied: dict[Var, int], told: Telling) -> str:
    """What a denied value would leave for the other cells."""
    board, empty = told.houses.board, [rest.unknowns[member] for member in rest.open]
    tried = [(var, value) for var, mask in denied.items() for value in values_of(var, mask)]
    marks = candidates((var for var in empty if [var] != list(denied)), told.shown, board)
    if len(tried) > 2 or rest.least != rest.most:
        return f"No way to make that has those digits there{f', since {marks}' * bool(marks)}"
    needs = []
    for var, value in tried:
        own = rest.unknowns.index(var)
        total = rest.least - rest.weights[own] * value
        others = equation(rest.terms(member for member in rest.open if member != own), total, total)
        needs.append(f"{value} at {var.name.place} would need {others}")
    return f"A {' and '.join(needs)}, which cannot be done{f', since {marks}' * bool(marks)}"


def containing(clue: Clue, digit: int, at: Sequence[Var], told: Telling) -> str:
    """Why a clue has a digit at one of these cells."""
    opening, few = clue.constraint.text, _few_ways(clue, told.shown)
    if clue.sum and all(run.worth is None for run in clue.sum.runs):
        rest = _OpenSum(clue.sum, told.shown)
        opening, sets = _sum_opening(clue, rest, told.shown), rest.sets()
        if 0 < len(sets) <= _FEW_WAYS and all(each & digit for each in sets):
            few = f"that can only be {listed(('+'.join(map(str, digits_of(s))) for s in sets), 'or')}"
    elif given := _given(clue, told):
        opening += f", and {given}"
    needs = f"{cells(at, 'or')} is {digits(digit)}"
    return (
        f"{opening}. {few[0].upper()}{few[1:]}, so {needs}"
        if few
        else f"{opening}. In every way to do that, {needs}"
    )


def by_two(
    first: Clue, second: Clue, shared: Sequence[Var], options: list[Now], fitting: list[Now], told: Telling
) -> str:
    board = first.houses.board
    opening = (
        f"{first.constraint.text}, so {listed_ways(shared, options, board)}. And {second.constraint.text}"
    )
    if len(fitting) < len(options):
        opening += f", which can be only beside {_tuples(shared, fitting, board)}"
    beyond = [note for note in told.notes if note.var not in shared]
    return opening + ". What is left does not allow those digits" * bool(beyond)
