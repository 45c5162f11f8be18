"""Joining each statement of the prose to the marks that it speaks of, and making their rules."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from skerry.drawing.shapes import Shape
from skerry.errors import InputError
from skerry.formats.reading.choosing import chosen
from skerry.formats.reading.clauses import Claim
from skerry.formats.reading.mentions import KINDS, Mention
from skerry.formats.tree import from_python
from skerry.model import Board, Rule
from skerry.model.arguments import declared, figures
from skerry.model.catalogue import find_rule, read_rule
from skerry.model.statements import Arguments, Mark, Said

_RANKS = {kind: rank for rank, kind in enumerate(KINDS)} | {"own": -1}
"""Marks of several parts are bound first, so that a thermometer's bulb is not taken for an odd digit's circle."""


@dataclass
class Bound:
    rules: list[Rule] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)


def build(name: str, arguments: Arguments, board: Board) -> Rule:
    """Raises `InputError`. An argument that the rule lacks was only for a statement's own use."""
    kind = find_rule(arguments.get("rule", name))
    given = {key: value for key, value in arguments.items() if key in declared(kind) and value is not None}
    return read_rule(from_python({kind.name: given}), board.grid)


def _plain_clue(claim: Claim, mark: Mark, said: Said) -> Arguments | None:
    place = {"at": mark.at} if mark.at else {"cells": mark.cells}
    wanted = [name for name in figures(find_rule(claim.rule)) if name not in said.arguments]
    if not mark.label:
        return {**place, **said.arguments}
    if not wanted:
        return {**place, **said.arguments} if mark.label in map(str, said.arguments.values()) else None
    return {**place, wanted[0]: mark.label, **said.arguments}


class Binder:
    """`board` has the general rules, against which each clue is checked."""

    def __init__(self, board: Board, claims: Sequence[Claim], names: set[str], *, lenient: bool) -> None:
        self.board, self.claims, self.names, self.lenient = board, claims, names, lenient
        self.bound = {claim: Bound() for claim in claims}
        self.taken: set[Shape] = set()
        self.used: set[Mark] = set()
        self.kept: set[Mark] = set()
        """The editor's own clues that the prose bears out."""
        self.redefined: set[Mark] = set()

    def bind(self, drawn: Sequence[Mark], native: Sequence[Mark], rivals: Sequence[Mention]) -> None:
        by_kind: dict[str, list[Mark]] = defaultdict(list)
        for mark in drawn:
            by_kind[mark.kind].append(mark)
        claims = sorted(self.claims, key=lambda claim: (_RANKS[claim.kinds[0]], bool(claim.statement.whole)))
        for claim in claims:
            self._confirm(claim, native)
        picked: dict[Claim, list[Mark]] = {}
        claimed: set[Shape] = set()
        for claim in claims:
            picked[claim] = self._pick(claim, by_kind, claimed, rivals)
            if not (claim.rule == "distinct" and len(claims) > 1):
                claimed.update(shape for mark in picked[claim] for shape in mark.shapes)
        for claim in claims:
            alone = not (picked[claim] or self.bound[claim].marks)
            if self.lenient or alone or (claim.rule == "distinct" and not claim.subject.colours):
                picked[claim] += self._borrowed(claim, native)
        self._make(picked)

    def _said(self, claims: Sequence[Claim], marks: Iterable[Mark]) -> Said:
        arguments = {key: value for claim in claims for key, value in claim.arguments.items()}
        text = " ; ".join(claim.text for claim in claims)
        return Said(text, arguments, tuple(marks), self.board, self.names)

    def _checked(self, name: str, arguments: Arguments | None) -> Rule | None:
        with suppress(InputError):
            if arguments is not None and (rule := build(name, arguments, self.board)).needs <= self.board.features:
                for clue in rule.clues():
                    clue.validate(self.board)
                return rule
        return None

    def _clue(self, claims: Sequence[Claim], mark: Mark) -> Rule | None:
        claim, said = claims[0], self._said(claims, [mark])
        if mark.branched and not claim.statement.branches:
            return None
        each = claim.statement.each
        return self._checked(claim.rule, each(mark, said) if each else _plain_clue(claim, mark, said))

    def _confirm(self, claim: Claim, native: Sequence[Mark]) -> None:
        for mark in native:
            if mark.stated is None or mark.kind not in claim.statement.on.replace("whole-", "").split():
                continue
            is_named = mark.stated.name == claim.rule and (claim.by_name or claim.statement.whole or not claim.arguments)
            alike = [c for c in self.claims if c.statement.each is claim.statement.each and c.rule == claim.rule]
            if is_named or mark.stated in (self._clue([claim], mark), self._clue(alike, mark)):
                self.kept.add(mark)
                self.bound[claim].marks.append(mark)
                self.bound[claim].rules.append(mark.stated)

    def _pick(
        self, claim: Claim, by_kind: dict[str, list[Mark]], claimed: set[Shape], rivals: Sequence[Mention]
    ) -> list[Mark]:
        """The marks of the first kind that has any, and if possible those that no other kind took in."""
        found: list[Mark] = []
        others = [other for other in self.claims if other is not claim]
        for fresh in (True, False):
            for kind in claim.statement.on.split() if self.lenient else claim.kinds:
                marks = by_kind.get(kind, [])
                if kind == "own":
                    marks = [mark for mark in marks if mark.look.form == claim.rule]
                if fresh and not (claim.statement.whole or claim.rule == "distinct" or kind == "cage"):
                    marks = [mark for mark in marks if not claimed.issuperset(mark.shapes)]
                found += marks if self.lenient else chosen(claim, marks, others, rivals, by_kind)
                if found and not self.lenient:
                    return found
            if self.lenient or self.bound[claim].marks:
                break
        return found

    def _borrowed(self, claim: Claim, native: Sequence[Mark]) -> list[Mark]:
        """Setters use an editor's clue for its look, and give it a meaning of their own in the prose."""
        kinds = {kind.removeprefix("whole-") for kind in claim.kinds} | ({"thermometer", "ended-line"} if claim.subject.noun in KINDS["line"] else set())
        # A set without repeats is often unseen, and only there for the app's checks.
        kinds.discard("area")
        fitting = [mark for mark in native if mark.kind in kinds and mark not in self.bound[claim].marks]
        if claim.rule == "distinct" or claim.statement.whole:
            return fitting
        free = chosen(claim, [mark for mark in fitting if mark not in self.kept], [], [], {})
        return free or ([] if claim.subject.colours or self.lenient else fitting)

    def _make(self, picked: dict[Claim, list[Mark]]) -> None:
        """Statements with one maker share their arguments, as two sentences about one cage do."""
        shared: dict[tuple[object, Mark], list[Claim]] = defaultdict(list)
        for claim, marks in picked.items():
            for mark in () if claim.statement.whole else marks:
                shared[claim.statement.each or claim, mark].append(claim)
        unrepeated = {mark for claim, marks in picked.items() if claim.statement.distinct for mark in marks}
        unrepeated.update(m for claim in picked if claim.statement.distinct for m in self.bound[claim].marks)
        widened: set[str] = set()
        for (_, mark), claims in shared.items():
            if find_rule(name := claims[0].rule).needs and name not in widened:
                # A void's number is valid only on a line, so such a clue is checked beside those made so far.
                widened.add(name)
                made = (clue for each in self.bound.values() for rule in each.rules for clue in rule.clues())
                self.board = Board(self.board.grid, self.board.digits, [*dict.fromkeys((*self.board.rules, *made))])
            if claims[0].rule == "distinct" and mark in unrepeated:
                self._take(claims, [], [mark])
            elif rule := self._clue(claims, mark):
                self._take(claims, [rule], [mark])
                if claims[0].rule != "distinct" and mark not in self.kept:
                    self.redefined.add(mark)
        for claim in sorted(picked, key=lambda claim: claim.kinds == ["kind"]):
            marks = list(self._kinds()) if claim.kinds == ["kind"] else picked[claim]
            if claim.statement.whole and marks:
                made = [self._checked(claim.rule, each) for each in claim.statement.whole(self._said([claim], marks))]
                if made and None not in made:
                    self._take([claim], [rule for rule in made if rule], marks)

    def _take(self, claims: Sequence[Claim], rules: list[Rule], marks: list[Mark]) -> None:
        for claim in claims:
            self.bound[claim].rules += rules
            self.bound[claim].marks += [mark for mark in marks if mark.kind != "kind"]
        if claims[0].rule != "distinct" or marks[0].kind not in ("thermometer", "arrow", "ended-line"):
            self.used.update(marks)
            self.taken.update(shape for mark in marks for shape in mark.shapes)

    def _kinds(self) -> Iterator[Mark]:
        """A mark for each kind of clue, over the cells of them all."""
        for bound in self.bound.values():
            if bound.marks and bound.marks[0].kind != "diagonal":
                cells = {cell for mark in bound.marks for cell in (*mark.pill, *mark.cells)}
                yield replace(bound.marks[0], kind="kind", cells=tuple(sorted(cells)), shapes=())
