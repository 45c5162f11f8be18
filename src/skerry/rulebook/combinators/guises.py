"""What the marks of an `ambiguous` rule ask, once each has been read as every kind that it could be."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from skerry.drawing.shapes import Shape
from skerry.geometry import Cell, Grid, listed
from skerry.logic import TRUE, BoolExpr, State, all_of, any_of, both, count, equal
from skerry.model import Board, Rule
from skerry.model.wording import holding, spelt
from skerry.rulebook.combinators.captions import are_all, meanings, paragraphs, place, sentence
from skerry.rulebook.combinators.looks import PlainDot, PlainLine, called
from skerry.rulebook.combinators.nesting import (
    Combinator,
    alone,
    check_undrawn,
    check_unheeded,
    claim_of,
    is_filled,
    truth_of,
    wholly_seen,
)


class Guises(NamedTuple):
    """One mark, and for each kind the clues that it could be: two if it may run either way."""

    look: Rule
    kinds: tuple[tuple[Rule, ...], ...]


class Sort(NamedTuple):
    """What the rules tell a solver of the kinds. A name that comes twice may be given to two clues."""

    names: tuple[str, ...]
    match: str = "any"
    exactly: int | None = None
    reversible: bool = False

    def told(self, each: str, verb: str = "is") -> str:
        names = dict.fromkeys(self.names)
        kinds = f"exactly {spelt(self.exactly)} of {listed(names)}" if self.exactly else listed(names, "or")
        told = f"{each} {verb} {kinds}" + ", read from one end or the other" * self.reversible
        if self.match == "same":
            return f"{told}, and all are of one kind"
        if self.match == "different" and len(names) < len(self.names):
            return f"{told}, with at most {listed(f'{spelt(self.names.count(n))} as {n}' for n in names)}"
        return told + ", and each is of a different kind" * (self.match == "different")


def _matched(fits: Sequence[Sequence[BoolExpr]]) -> BoolExpr:
    """Whether each clue can have a kind of its own. It needs no helper, so it can be denied."""
    kinds = range(len(fits[0]))
    used: dict[tuple[int, ...], BoolExpr] = {(): TRUE}
    for size, clue in enumerate(fits, 1):
        used = {
            chosen: any_of(both(used[tuple(k for k in chosen if k != last)], clue[last]) for last in chosen)
            for chosen in combinations(kinds, size)
        }
    return any_of(used.values())


class OfSomeKind(Combinator):
    """Which kind a clue is follows from the digits, so two solutions never differ by it."""

    name = "ambiguous"
    listed = False
    draws = False

    marks: tuple[Guises, ...]
    sort: Sort
    partial: bool = False
    """Its mark goes on under the fog. Two such parts could be one clue, so it is matched with no other."""

    def __str__(self) -> str:
        return listed(mark.look for mark in self.marks)

    @property
    def inside(self) -> Sequence[Rule]:
        return [clue for mark in self.marks for ways in mark.kinds for clue in ways]

    def covers(self, grid: Grid) -> tuple[Cell, ...]:
        looks = (cell for mark in self.marks for cell in mark.look.covers(grid))
        return tuple(dict.fromkeys((*looks, *super().covers(grid))))

    def shown(self) -> Sequence[Rule]:
        """A dot of some kind is a dot, which a rule about cells without one must know."""
        dots = (ways[0] for mark in self.marks if isinstance(mark.look, PlainDot) for ways in mark.kinds)
        return (self, *(mark.look for mark in self.marks), *dots)

    def validate(self, board: Board) -> None:
        super().validate(board)
        for mark in self.marks:
            check_undrawn(mark.look, board)
        shown = self.shown()
        check_unheeded([clue for clue in self.inside if clue not in shown], board)

    def _fits(self, board: Board) -> list[list[BoolExpr]]:
        holds = truth_of if self.sort.exactly else claim_of
        return [[any_of(holds(clue, board) for clue in ways) for ways in mark.kinds] for mark in self.marks]

    def _each(self, fits: Sequence[BoolExpr]) -> BoolExpr:
        if self.partial or not self.sort.exactly:
            return any_of(fits)
        return equal(count(dict(zip(self.sort.names, fits, strict=True)).values()), self.sort.exactly)

    def claim(self, board: Board) -> BoolExpr:
        fits = self._fits(board)
        each = all_of(map(self._each, fits))
        if self.sort.match == "same":
            return both(each, any_of(map(all_of, zip(*fits, strict=True))))
        return both(each, _matched(fits)) if self.sort.match == "different" else each

    def demand(self, drawn: bool = True) -> str:
        names = [str(mark.look) if drawn else f"the clue at {place(mark.look)}" for mark in self.marks]
        if len(names) > 1:
            return self.sort.told(f"each of {listed(names)}")
        return self.sort._replace(match="any").told(names[0])

    def fault(self, board: Board, state: State) -> tuple[Sequence[Cell], str]:
        for mark, fits in zip(self.marks, self._fits(board), strict=True):
            if state.truth(self._each(fits)) is False:
                cells = mark.look.covers(board.grid)
                wanted = self.sort._replace(match="any").told(str(mark.look), "must be")
                return cells, f"{wanted}, but {holding(board, state, cells)}"
        wanted = "all of one kind" if self.sort.match == "same" else "each of a different kind"
        return self.covers(board.grid), f"{self} cannot be {wanted}"

    def words(self, board: Board) -> str:
        fellows = [rule for rule in board.rules if isinstance(rule, OfSomeKind) and rule.sort == self.sort]
        looks = [mark.look for rule in fellows or [self] for mark in rule.marks]
        one_group = self.sort.match == "any" or sum(not rule.partial for rule in fellows) < 2
        names = (called(look, board) for look in looks)
        each = f"each {listed(dict.fromkeys(names), 'or')}"
        told = self.sort.told(each) if one_group and are_all(looks, board) else self.demand()
        return paragraphs(sentence(told), *meanings([self], board, False))

    def shapes(self, board: Board) -> Iterable[Shape]:
        return [shape for mark in self.marks for shape in mark.look.painted(board)]

    def findings(self, board: Board, state: State) -> tuple[Sequence[Shape], str]:
        """A line or a dot that fits only one kind is drawn as that."""
        shapes: list[Shape] = []
        for mark in self.marks if is_filled(board, state) and not self.silent else ():
            fitting = {clue for ways in mark.kinds for clue in ways if state.truth(claim_of(clue, board))}
            if len({clue.title for clue in fitting}) == 1 and isinstance(mark.look, PlainLine | PlainDot):
                clue = min(fitting, key=repr)
                shapes += clue.painted(alone(board, clue))
        return shapes, "A line or a dot that fits only one kind is shown as that kind." * bool(shapes)

    def visible(self, board: Board, clear: Set[Cell]) -> Iterator[Rule]:
        whole = []
        for mark in self.marks:
            looks = list(mark.look.visible(board, clear))
            kinds = [[wholly_seen(clue, board, clear) for clue in ways] for ways in mark.kinds]
            if len(looks) == 1 and not self.partial and all(map(all, kinds)):
                whole.append(
                    Guises(looks[0], tuple(tuple(sorted(filter(None, ways), key=repr)) for ways in kinds))
                )
            else:
                yield from (self._part(mark, look, board, clear) for look in looks)
        if whole:
            yield replace(self, marks=tuple(sorted(whole, key=repr)))

    def _part(self, mark: Guises, look: Rule, board: Board, clear: Set[Cell]) -> "OfSomeKind":
        """What shows of a mark must fit what would show there of one of its kinds."""
        cells, kinds = set(look.covers(board.grid)), []
        for ways in mark.kinds:
            parts = (part for clue in ways for part in clue.visible(board, clear))
            kinds.append(tuple(sorted({p for p in parts if set(p.covers(board.grid)) == cells}, key=repr)))
        if kinds and all(kinds):
            return replace(self, marks=(Guises(look, tuple(kinds)),), partial=True)
        defined = tuple(dict.fromkeys(meanings([replace(self, marks=(mark,))], board, False)))
        return replace(self, marks=(Guises(look, ()),), partial=True, silent=True, glossary=defined)
