"""Keeping of a solve only what its goals rest on."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from skerry.analysis.steps.combining import FEW
from skerry.analysis.steps.local import Locals
from skerry.analysis.steps.notes import Deduction, Kind, Note, Notes
from skerry.logic import Constraint


@dataclass(frozen=True)
class Link:
    """The useful part of a deduction."""

    deduction: Deduction
    notes: list[Note]
    reasons: tuple[Constraint, ...]
    support: list[Note]
    """The earlier notes that it needs."""


def support(deduction: Deduction, wanted: list[Note], notes: Notes, locals_: Locals) -> list[Note]:
    assert deduction.board is not None
    if deduction.kind is Kind.GIVEN:
        return []
    local = locals_.of(deduction.reasons, deduction.board)
    unknowns = dict.fromkeys([*local.scope.classes, *(note.var for note in wanted)])
    return local.support(wanted, notes.known(unknowns, deduction.time))


def trimmed(notes: Notes, goals: Iterable[Note], locals_: Locals, fold: bool = True) -> list[Link]:
    needed, links = set(goals), []
    for deduction in reversed(notes.log):
        if wanted := [note for note in deduction.notes if note in needed]:
            link = Link(deduction, wanted, deduction.reasons, support(deduction, wanted, notes, locals_))
            links.append(_folded(link, notes, locals_) if fold else link)
            needed.update(links[-1].support)
    return links[::-1]


def _folded(link: Link, notes: Notes, locals_: Locals) -> Link:
    """A solver sees the digits in a row without writing pencil marks, so few such houses join the step."""
    swept: dict[Deduction, list[Note]] = {}
    for note in link.support:
        if not note.holds and (source := notes.source.get(note)) and source.kind is Kind.SWEEP:
            swept.setdefault(source, []).append(note)
    reasons = tuple(dict.fromkeys((*link.reasons, *(source.reasons[0] for source in swept))))
    if len(reasons) > max(FEW, len(link.reasons)):
        return link
    kept = [note for note in link.support if notes.source.get(note) not in swept or note.holds]
    behind = [note for source, used in swept.items() for note in support(source, used, notes, locals_)]
    return replace(link, reasons=reasons, support=list(dict.fromkeys(kept + behind)))
