"""The kinds of clue that a draft can gain. A rule's base says where it goes, and its arguments the rest."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import MISSING, dataclass, replace
from itertools import combinations
from typing import Any

from skerry.errors import InputError, quoted, suggestion
from skerry.generation.drafts import places
from skerry.generation.drafts.twist_copies import why_no_copies
from skerry.geometry import Grid, notation
from skerry.model import Board, Puzzle, Rule
from skerry.model.arguments import Cells, Digits, Number, declared
from skerry.model.board import providers
from skerry.model.catalogue import catalogue
from skerry.model.givens import Given
from skerry.rulebook.cages.killer import Cage, LittleKiller
from skerry.rulebook.lines.line import Line
from skerry.rulebook.marks.cell_mark import CellMark
from skerry.rulebook.marks.digit_marks import Quad
from skerry.rulebook.outside.clue import OutsideClue
from skerry.rulebook.pairs.dots import Pair
from skerry.rulebook.shading.givens import Shaded, Unshaded
from skerry.rulebook.shading.layer import SHADING
from skerry.twists.twist import Twist, TwistClue, twist_key

_PLACES: dict[type[Rule], Callable[[Grid], Sequence[object]]] = {
    CellMark: lambda grid: [(cell,) for cell in grid.cells],
    OutsideClue: places.margin,
    Pair: lambda grid: [way for pair in grid.pairs() for way in (pair, pair[::-1])],
    Line: places.short_lines,
    Cage: places.small_cages,
    LittleKiller: places.diagonals,
    Quad: Grid.blocks,
}
_PLACING = ("cells", "at")


@dataclass(frozen=True)
class Stock:
    """The clues of one built-in kind that a draft has room for."""

    rule: type[Rule]
    board: Board

    @property
    def complete(self) -> bool:
        """Whether it holds every such clue that a setter could add."""
        everywhere = issubclass(self.rule, Given | CellMark | OutsideClue | Pair)
        return everywhere and not any(isinstance(kind, Digits) for kind in _figures(self.rule).values())

    def places(self) -> list[Any]:
        grid = self.board.grid
        if self.rule is Given:
            return list(grid.cells)
        base = next(base for base in _PLACES if issubclass(self.rule, base))
        found: list[Any] = list(_PLACES[base](grid))
        return found[::2] if issubclass(self.rule, Pair) and self.rule.symmetric else found

    def at(self, place: Any) -> Iterator[Rule]:
        """The clue in this place, with each figure that it could have."""
        board = self.board
        if self.rule is Given:
            yield from (Given(place, digit) for digit in board.digits)
            return
        figures, arguments = _figures(self.rule), declared(self.rule)
        # A new whisper has the gap of the draft's own.
        like = next((rule for rule in board.rules if type(rule) is self.rule), None)
        given: dict[str, Any] = {each.field: getattr(like, each.field) for each in arguments.values() if like}
        given["at" if "at" in arguments else "cells"] = place
        if not figures:
            yield self.rule(**given)
        for field, kind in figures.items():
            cells = board.grid.seen_from(place) if "at" in arguments else place
            for value in _values(kind, board, len(cells)):
                yield self.rule(**given | {field: value})


def _figures(rule: type[Rule]) -> dict[str, object]:
    """The arguments that differ from clue to clue, the place apart."""
    return {
        field: kind
        for name, (field, kind, default) in declared(rule).items()
        if name not in _PLACING and (default is MISSING or (default is None and isinstance(kind, Number)))
    }


def _values(kind: object, board: Board, cells: int) -> Iterable[Any]:
    if not isinstance(kind, Number):
        return combinations(board.digits, 2 if cells == 1 else 3)
    highest = max(max(layer.values) for layer in board.layers.values())
    most = max(highest, cells * board.digits[-1], len(places.margin(board.grid)))
    return range(kind.least, min(kind.most, most) + 1)


def built_in() -> dict[str, type[Rule]]:
    """The kinds that can be added to some draft."""
    found: dict[str, type[Rule]] = {Given.name: Given}
    for name, rule in catalogue().items():
        figures = _figures(rule).values()
        simple = len(figures) <= 1 and all(isinstance(kind, Number | Digits) for kind in figures)
        if rule.is_clue and not rule.provides and simple and issubclass(rule, tuple(_PLACES)):
            found[name] = rule
    return found


def twists_named(draft: Puzzle, name: str) -> list[Twist]:
    return [rule for rule in draft.rules if isinstance(rule, Twist) and twist_key(rule.name_) == name]


def misfit(draft: Puzzle, name: str) -> str:
    """Why this draft cannot gain clues of a kind, or nothing if it can."""
    if twists := twists_named(draft, name):
        reasons = [why_no_copies(twist) for twist in twists]
        return reasons[0] if all(reasons) else ""
    if (rule := built_in().get(name)) is None:
        general = name in catalogue() and not catalogue()[name].is_clue
        return "it is a general rule, not a clue" if general else "Skerry has no way to place one"
    board, stock = draft.board, Stock(rule, draft.board)
    if missing := sorted(rule.needs - board.features):
        return f"it needs {providers(missing[0])} among the rules"
    reason = f"there is no room for one in a {draft.grid} grid"
    for clue in (clue for place in stock.places() for clue in stock.at(place)):
        if negative := next((r for r in board.rules if not r.is_clue and r.heeds(clue)), None):
            return f"under '{negative.title}' the lack of one is itself a clue of the draft"
        try:
            clue.validate(board)
        except InputError as error:
            reason = f"no place suits one ({error.cause})"
        else:
            return ""
    return reason


def kinds(draft: Puzzle, add: str | Iterable[str] | None) -> tuple[str, ...]:
    """The names of the kinds that `add` allows. By default those that the draft has, and givens."""
    twists = [twist_key(rule.name_) for rule in draft.rules if isinstance(rule, Twist)]
    if add is None:
        own = [rule for rule in draft.board.rules if rule.is_clue]
        samples = {twist_key(rule.title): rule for rule in own}
        usable = [rule for name, rule in samples.items() if not misfit(draft, name)]
        names = [Given.name, *(twist_key(rule.title) for rule in usable)]
        if SHADING in draft.layers and not any(SHADING in rule.needs for rule in usable):
            names += [Shaded.name, Unshaded.name]
        return tuple(sorted(set(names)))
    items = [add] if isinstance(add, str) or not isinstance(add, Iterable) else add
    words = [word for item in items for word in notation.scalar(item, "a kind of clue").split(",")]
    spellings = {name.replace("-", ""): name for name in (*catalogue(), Given.name, *twists)}
    names = []
    for word in filter(None, map(twist_key, words)):
        squeezed = word.replace("-", "")
        name = spellings.get(squeezed) or spellings.get(squeezed.removesuffix("s"))
        if (name := name or spellings.get(f"{squeezed}s")) is None:
            hint = suggestion(word, [*built_in(), *twists]) or "; try givens, or a clue of `skerry rules`"
            raise InputError(f"unknown kind of clue {quoted(word)}{hint}")
        if name == Twist.name and name not in twists:
            raise InputError(f"to add clues of a twist, give its own name{suggestion('', twists)}")
        if reason := misfit(draft, name):
            raise InputError(f"cannot add {quoted(name)}: {reason}")
        names.append(name)
    if not names:
        raise InputError("name at least one kind of clue to add, such as givens")
    return tuple(sorted(set(names)))


def with_clues(draft: Puzzle, clues: Iterable[Rule]) -> Puzzle:
    """The draft with these as well, written as a setter would: marks of a kind on one line."""
    rules, givens = list(draft.rules), dict(draft.givens)
    for clue in in_order(clues, draft.grid):
        if isinstance(clue, Given):
            givens[clue.cell] = clue.value
        elif isinstance(clue, TwistClue):
            twists = ((i, rule) for i, rule in enumerate(rules) if isinstance(rule, Twist))
            index, twist = next((i, t) for i, t in twists if replace(t, clues_=()) == clue.twist)
            rules[index] = replace(twist, clues_=(*twist.clues_, clue.clue))
        elif len(rules) > len(draft.rules) and (joined := _joined(rules[-1], clue)):
            rules[-1] = joined
        else:
            rules.append(clue)
    return replace(draft, rules=tuple(rules), givens=dict(sorted(givens.items())))


def in_order(clues: Iterable[Rule], grid: Grid) -> list[Rule]:
    return sorted(clues, key=lambda clue: (clue.title, getattr(clue, "at", ()), clue.covers(grid)))


def _joined(marks: Rule, mark: Rule) -> Rule | None:
    if (
        isinstance(marks, CellMark)
        and isinstance(mark, CellMark)
        and replace(marks, cells=mark.cells) == mark
    ):
        kind = declared(type(mark))["cells"].kind
        if isinstance(kind, Cells) and len(marks.cells) < kind.most:
            return replace(marks, cells=marks.cells + mark.cells)
    return None
