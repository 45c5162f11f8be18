"""Cutting a solve down to the deductions that its goals rest on."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from skerry.analysis.explain.combining import FEW
from skerry.analysis.explain.local import Locals
from skerry.analysis.explain.notes import Deduction, Note, Notes, Technique, domains_of
from skerry.engine.cores import minimise_core_briefly
from skerry.engine.search import TooHard
from skerry.logic import BoolExpr, Constraint, State, any_of, negate
from skerry.model import Board

_CONFLICTS = 1_500
_MINIMISE_UP_TO = 60


@dataclass(frozen=True)
class Inference:
    """The useful part of a deduction."""

    deduction: Deduction
    notes: list[Note]
    reasons: tuple[Constraint, ...]
    support: list[Note]
    """The earlier notes that it needs."""


def support(deduction: Deduction, wanted: list[Note], notes: Notes, locals_: Locals) -> list[Note]:
    assert deduction.board is not None
    if deduction.kind is Technique.GIVEN:
        return []
    denial = any_of(negate(note.claim) for note in wanted)
    unknowns = dict.fromkeys(
        [*locals_.unknowns(deduction.reasons, deduction.board), *(n.var for n in wanted)]
    )
    return blamed(deduction.reasons, denial, notes.known(unknowns, deduction.time), deduction.board, locals_)


def blamed(
    reasons: Sequence[Constraint], supposed: BoolExpr, known: Sequence[Note], board: Board, locals_: Locals
) -> list[Note]:
    """A small subset of the known notes that, with these reasons, contradicts what is supposed."""
    search, switches = locals_.search_for(reasons, board)
    claims, always = {note.claim: note for note in known}, [*switches, supposed]
    search.foresee(State(domains_of(known)))
    try:
        if search.find([*always, *reversed(claims)], _CONFLICTS) is not None:
            raise RuntimeError("a step does not follow from its reasons; this is a bug in Skerry")
    except TooHard:
        return list(known)
    needed = set(search.core)
    core = [claim for claim in claims if claim in needed]
    if len(core) <= (_MINIMISE_UP_TO // 3 if switches else _MINIMISE_UP_TO):
        core = minimise_core_briefly(search, core, always, _CONFLICTS // 50)
    return [claims[claim] for claim in core]


def backward_slice(
    notes: Notes, goals: Iterable[Note], infer: Callable[[Deduction, list[Note]], Inference]
) -> list[Inference]:
    """The deductions that the goals rest on, in order. `infer` says what the wanted part of one needs."""
    needed, found = set(goals), []
    for deduction in reversed(notes.log):
        if wanted := [note for note in deduction.notes if note in needed]:
            found.append(infer(deduction, wanted))
            needed.update(found[-1].support)
    return found[::-1]


def trimmed(notes: Notes, goals: Iterable[Note], locals_: Locals) -> list[Inference]:
    def infer(deduction: Deduction, wanted: list[Note]) -> Inference:
        rests_on = support(deduction, wanted, notes, locals_)
        return _folded(Inference(deduction, wanted, deduction.reasons, rests_on), notes, locals_)

    return backward_slice(notes, goals, infer)


def gathered(links: Iterable[Inference]) -> list[Inference]:
    """Pencil marks that follow one another are made in one step."""
    found: list[Inference] = []
    for link in links:
        if found and _is_pencilling(link) and _is_pencilling(last := found[-1]):
            reasons = tuple(dict.fromkeys(last.reasons + link.reasons))
            if len(reasons) <= FEW and {note.value for note in link.notes} == {
                note.value for note in last.notes
            }:
                support = list(dict.fromkeys(last.support + link.support))
                found[-1] = Inference(last.deduction, last.notes + link.notes, reasons, support)
                continue
        found.append(link)
    return found


def _is_pencilling(link: Inference) -> bool:
    in_houses = link.deduction.kind is Technique.SWEEP and all(reason.house for reason in link.reasons)
    return in_houses and not any(note.holds for note in link.notes)


def _folded(link: Inference, notes: Notes, locals_: Locals) -> Inference:
    """A solver sees the digits in a row without writing pencil marks, so such houses join the step."""
    swept: dict[Deduction, list[Note]] = {}
    for note in link.support:
        source = notes.source.get(note)
        if source and source.board and source.kind is Technique.SWEEP and not note.is_entry(source.board):
            swept.setdefault(source, []).append(note)
    reasons = tuple(dict.fromkeys((*link.reasons, *(source.reasons[0] for source in swept))))
    if len(reasons) > max(FEW, len(link.reasons)):
        return link
    kept = [note for note in link.support if not any(note in used for used in swept.values())]
    behind = [note for source, used in swept.items() for note in support(source, used, notes, locals_)]
    return replace(link, reasons=reasons, support=list(dict.fromkeys(kept + behind)))
