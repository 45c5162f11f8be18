"""What a solver has found so far, and which deduction found it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from skerry.logic import BoolExpr, Constraint, State, Var, differ, equal
from skerry.model import Board, Fact

Domains = Mapping[Var, tuple[int, ...]]


class Note(NamedTuple):
    """An unknown has this value, or has not."""

    var: Var
    value: int
    holds: bool

    @property
    def claim(self) -> BoolExpr:
        return (equal if self.holds else differ)(self.var, self.value)

    @property
    def fact(self) -> Fact:
        return Fact(self.var.name.place, self.var.name.layer, self.value, self.holds)

    def is_entry(self, board: Board) -> bool:
        """Whether it is part of the solution as a solver writes it, not a pencil mark."""
        return self.holds and board.layers[self.var.name.layer].is_entry(self.value)

    def opposite(self) -> Note:
        return self._replace(holds=not self.holds)


class Technique(IntEnum):
    GIVEN = 0
    SWEEP = 1  # a placed digit leaves the other cells of its house, and whatever else is obvious
    PATTERN = 2  # a single, a pair, pointing
    DIRECT = 3  # whatever one constraint forces
    COMBINED = 4


@dataclass(eq=False)
class Deduction:
    kind: Technique
    reasons: tuple[Constraint, ...]
    keeps: Domains
    """What it leaves possible."""
    words: str = ""
    """Why, if it is a pattern with a name."""
    time: int = 0
    notes: list[Note] = field(default_factory=list)
    board: Board | None = None


class Notes:
    def __init__(self, domains: Domains) -> None:
        self.domains = dict(domains)
        self.log: list[Deduction] = []
        self.source: dict[Note, Deduction] = {}
        self.exhausted: dict[BoolExpr, object] = {}
        """For each constraint's claim, the domains on which it last had nothing more to say."""
        self._start = dict(domains)
        self._about: dict[Var, list[Note]] = {}

    def options(self, var: Var) -> tuple[int, ...]:
        return self.domains.get(var, var.values)

    def has(self, note: Note) -> bool:
        options = self.options(note.var)
        return options == (note.value,) if note.holds else note.value not in options

    def copy(self) -> Notes:
        other = Notes(self._start)
        other.domains, other.log, other.source = dict(self.domains), list(self.log), dict(self.source)
        other.exhausted = dict(self.exhausted)
        other._about = {var: list(notes) for var, notes in self._about.items()}
        return other

    def state(self) -> State:
        return State(self.domains)

    def is_ripe(self, constraint: Constraint, board: Board) -> bool:
        """A costly constraint about a cell is left alone until that cell is decided."""
        return not constraint.lazy or all(
            len(self.options(board.entries(c)[0])) == 1 for c in constraint.cells[:1]
        )

    def apply(self, deduction: Deduction) -> bool:
        """Whether anything was new."""
        for var, kept in deduction.keeps.items():
            before = self.options(var)
            if len(after := tuple(value for value in before if value in kept)) < len(before):
                self.domains[var] = after
                deduction.notes += (new := list(_difference(var, before, after)))
                self._about.setdefault(var, []).extend(new)
        if deduction.notes:
            deduction.time = len(self.log)
            self.log.append(deduction)
            self.source.update(dict.fromkeys(deduction.notes, deduction))
        return bool(deduction.notes)

    def known(self, unknowns: Iterable[Var], time: int) -> list[Note]:
        """What was known of these unknowns before a time. Pencil marks come first, the newest first."""
        found: list[Note] = []
        for var in unknowns:
            notes = list(_difference(var, var.values, self._start.get(var, var.values)))
            notes += [note for note in self._about.get(var, ()) if self.source[note].time < time]
            found += [note for note in notes if note.holds] or notes
        return sorted(found, key=lambda note: (note.holds, -self.time_of(note)))

    def time_of(self, note: Note) -> int:
        return self.source[note].time if note in self.source else -1


def _difference(var: Var, before: tuple[int, ...], after: tuple[int, ...]) -> Iterator[Note]:
    if len(after) == 1 and len(before) > 1:
        yield Note(var, after[0], True)
    elif len(after) < len(before):
        yield from (Note(var, value, False) for value in before if value not in after)


def domains_of(notes: Iterable[Note]) -> dict[Var, tuple[int, ...]]:
    domains: dict[Var, tuple[int, ...]] = {}
    for var, value, holds in notes:
        domains[var] = tuple(v for v in domains.get(var, var.values) if (v == value) is holds) or (value,)
    return domains
