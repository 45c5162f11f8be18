"""From the links of a solve to steps that a person can follow."""

from collections.abc import Sequence
from dataclasses import dataclass

from skerry.analysis.results import Reason
from skerry.analysis.steps.deducing import Contradiction, Deducer
from skerry.analysis.steps.local import Locals
from skerry.analysis.steps.notes import Kind, Note, Notes, domains_of
from skerry.analysis.steps.phrases import remaining, stated
from skerry.analysis.steps.results import Step
from skerry.analysis.steps.trimming import Link, trimmed
from skerry.grid import Answer, Cell, Fact, Form, listed
from skerry.logic import Constraint, State
from skerry.rulebook.board import Board

_CHAIN_REASONS = 16
"""A step with more reasons than this is not traced."""
_CHAIN_LINKS = 8
_CHAIN_DEDUCTIONS = 60
_CELLS_CITED = 4
_REASONS_CITED = 4


@dataclass(frozen=True)
class Why:
    words: str
    effort: float


def as_step(link: Link, before: Answer, clear: frozenset[Cell] | None, locals_: Locals | None) -> Step:
    """Without `locals_` no search is made, and the step only names its reasons."""
    board = link.deduction.board
    assert board is not None
    facts = tuple(sorted(_fact(note, board) for note in link.notes))
    why = _why(link, board, locals_)
    text = f"{stated(facts, board.layers)}{why.words}."
    if link.deduction.kind is Kind.GIVEN:
        text = f"Given: {stated(facts, board.layers)}."
        because: tuple[Reason, ...] = (Reason("givens", tuple(fact.cell for fact in facts), "the givens"),)
    else:
        # A rule about the whole grid is pointed at where it acts.
        concerned = tuple(sorted({note.fact.cell for note in (*link.notes, *link.support)}))
        because = tuple(Reason(c.rule, c.cells or concerned, c.text) for c in link.reasons)
    text = text if text[1].isdigit() else text[0].upper() + text[1:]
    uses = tuple(sorted(_fact(note, board) for note in link.support))
    return Step(
        facts, because, text, round(why.effort, 1), uses, answer=before.with_facts(facts), clear=clear
    )


def _fact(note: Note, board: Board) -> Fact:
    """A list of marks can only say where one is not by ruling it out."""
    if board.layers[note.fact.layer].form is Form.MARKS:
        return note.fact._replace(value=1, holds=bool(note.value) == note.holds)
    return note.fact


def _name(constraint: Constraint) -> str:
    return constraint.house.name if constraint.house else constraint.text


def _why(link: Link, board: Board, locals_: Locals | None) -> Why:
    kind, own = link.deduction.kind, link.deduction.reasons
    if kind is Kind.GIVEN:
        return Why("", 0)
    if kind is Kind.SWEEP:
        return _swept(link, board)
    if kind is Kind.PATTERN:
        single = (
            len(link.notes) == 1 and link.notes[0].holds and len(own) == 1 and len(link.deduction.keeps) == 1
        )
        return Why(f": {link.deduction.words}", 1 if single else 3)
    if len(own) == 1:
        return _by_one(link, own[0], board)
    if locals_ is not None and len(link.reasons) <= _CHAIN_REASONS:
        return _chain(link, board, locals_)
    return Why(f": otherwise {_cannot_all_hold(link.reasons)}", 2 * len(own) + 2)


def _swept(link: Link, board: Board) -> Why:
    houses = listed(map(_name, link.reasons))
    if all(note.holds for note in link.notes):
        return Why(f": nothing else is left for {'it' if len(link.notes) == 1 else 'them'} by {houses}", 1)
    placed = [
        note.fact for note in link.support if note.holds and note.fact.layer == link.notes[0].fact.layer
    ]
    return Why(f": {stated(placed, board.layers)} in {houses}" if placed else f": see {houses}", 0.5)


def _by_one(link: Link, constraint: Constraint, board: Board) -> Why:
    effort = 1 + min(len({note.var for note in link.support}), 8) / 4
    if constraint.pattern and (words := constraint.pattern(_fact(link.notes[0], board))):
        return Why(f": {words}", effort + 1)
    # Where the opposite plainly breaks the rule, its own complaint has the figures.
    denials = [domains_of([*link.support, note.opposite()]) for note in link.notes]
    if constraint.fault and all(State(denial).truth(constraint.holds) is False for denial in denials):
        complaints = dict.fromkeys(constraint.broken(State(denial))[1] for denial in denials)
        first = next(iter(complaints))
        if len(complaints) == 1:
            return Why(f": otherwise {first}", effort)
        if len({note.var for note in link.notes}) == 1:
            return Why(f": with {link.notes[0].value} there, {first}", effort)
    return Why(f": {constraint.text}{_given(link, board)}", effort + 1)


def _given(link: Link, board: Board) -> str:
    """The earlier facts, if they are few enough to say."""
    domains = domains_of(link.support)
    if not domains:
        return ""
    if len(domains) > _CELLS_CITED:
        return f", with what is known of {listed(sorted({var.name[1] for var in domains}))}"
    narrow = {var: left for var, left in domains.items() if 1 < len(left) <= len(var.values) / 2}
    parts = [remaining(var.name[1], board.layers[var.name[0]], left) for var, left in narrow.items()]
    others = [_fact(note, board) for note in link.support if note.var not in narrow]
    return f", and {'; '.join([*filter(None, [stated(others, board.layers)]), *parts])}"


def _cannot_all_hold(reasons: Sequence[Constraint]) -> str:
    # Rows and columns are everywhere; the other reasons say where to look.
    cited = [reason.text for reason in sorted(reasons, key=lambda reason: reason.house is not None)]
    more = f"; and {len(cited) - _REASONS_CITED} more" if len(cited) > _REASONS_CITED else ""
    return (
        f"these cannot {'both' if len(cited) == 2 else 'all'} hold: {'; '.join(cited[:_REASONS_CITED])}{more}"
    )


def _chain(link: Link, board: Board, locals_: Locals) -> Why:
    """Suppose the opposite, and follow the step's own reasons one at a time."""
    supposed, effort = link.notes[0].opposite(), 2 * len(link.deduction.reasons)
    notes = Notes(domains_of([*link.support, supposed]))
    opening = f". Suppose {stated([_fact(supposed, board)], board.layers)}"
    closing = "; likewise for the rest" * (len(link.notes) > 1)
    deducer = Deducer(board, notes, locals_, only=link.reasons)
    try:
        for _ in range(_CHAIN_DEDUCTIONS):
            if deducer.advance(combine=False) is None:
                break
    except Contradiction as contradiction:
        local = locals_.of(contradiction.reasons, board)
        goals = local.support([], notes.known(local.scope.classes, len(notes.log)))
        if len(links := trimmed(notes, goals, locals_)) <= _CHAIN_LINKS:
            then = "".join(f"{_consequence(each, board)}, so " for each in links).removesuffix(", so ")
            end = _dead_end(contradiction.reasons[-1], notes.state())
            return Why(f"{opening}: then {then}{', and then ' * bool(then)}{end}{closing}", effort)
    return Why(f"{opening}: then in every case {_cannot_all_hold(link.reasons)}{closing}", effort + 2)


def _consequence(link: Link, board: Board) -> str:
    facts = stated([_fact(note, board) for note in link.notes], board.layers)
    return f"{facts} ({listed(map(_name, link.reasons))})"


def _dead_end(constraint: Constraint, state: State) -> str:
    if state.truth(constraint.holds) is False:
        return constraint.broken(state)[1]
    if constraint.house and constraint.house.full:
        return f"{constraint.house.name} has no room for all its digits"
    return f"there is no way left in which {constraint.text}"
