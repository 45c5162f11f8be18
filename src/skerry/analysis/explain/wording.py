"""From the inferences of a solve to steps that a person can follow."""

from collections.abc import Iterable
from dataclasses import dataclass

from skerry.analysis.explain.local import Locals
from skerry.analysis.explain.notes import Note, Technique, domains_of
from skerry.analysis.explain.phrases import stated
from skerry.analysis.explain.results import EFFORT_A_REASON, Step
from skerry.analysis.explain.tracing import Trace, Tracer
from skerry.analysis.explain.trimming import Inference
from skerry.analysis.results import Reason
from skerry.geometry import Cell, cells_at, listed
from skerry.logic import Constraint, State
from skerry.model import Answer, Board, Fact

_CHAIN_REASONS = 12
"""A step with more reasons than this is not traced."""
_CELLS_CITED = 4
_INSTANCES_CITED = 4


@dataclass(frozen=True)
class Why:
    words: str
    effort: float


def as_step(link: Inference, before: Answer, clear: frozenset[Cell] | None, locals_: Locals | None) -> Step:
    """Without `locals_` no search is made, and the step only names its reasons."""
    board = link.deduction.board
    assert board is not None
    facts = tuple(sorted(_fact(note, board) for note in link.notes))
    why = _why(link, board, locals_)
    text = f"{stated(facts, board)}{why.words}."
    if link.deduction.kind is Technique.GIVEN:
        text = f"Given: {stated(facts, board)}."
        because: tuple[Reason, ...] = (Reason("givens", cells_at(fact.cell for fact in facts), "the givens"),)
    else:
        # A rule about the whole grid has no cells of its own, so it takes those of the step.
        concerned = cells_at(note.fact.cell for note in (*link.notes, *link.support))
        because = tuple(Reason(c.rule, c.cells or concerned, c.text) for c in link.reasons)
    text = text if text[1].isdigit() else text[0].upper() + text[1:]
    uses = tuple(sorted(_fact(note, board) for note in link.support))
    return Step(
        facts, because, text, round(why.effort, 1), uses, answer=before.with_facts(facts), clear=clear
    )


def _fact(note: Note, board: Board) -> Fact:
    return board.layers[note.fact.layer].as_told(note.fact)


def _names(constraints: Iterable[Constraint], board: Board) -> str:
    """Short names: clues first, then the general rules, and for many of those just how many."""
    clues = {c: str(rule) for rule in board.rules if rule.is_clue for c in board.stated[rule]}
    own: list[str] = []
    general: dict[str, list[str]] = {}
    for c in constraints:
        name = c.subject or clues.get(c) or (c.house.name if c.house else c.text)
        (own if c in clues or c.owner else general.setdefault(c.rule, [])).append(name)
    for rule, names in general.items():
        own += names if len(names) <= _INSTANCES_CITED else [f"the {rule} rule in {len(names)} places"]
    return listed(dict.fromkeys(own))


def _why(link: Inference, board: Board, locals_: Locals | None) -> Why:
    kind, own = link.deduction.kind, link.deduction.reasons
    if kind is Technique.GIVEN:
        return Why("", 0)
    if kind is Technique.SWEEP:
        return _swept(link, board) if own[0].house else Why(_by_one(link, own[0], board).words, 0.5)
    if kind is Technique.PATTERN:
        single = (
            len(link.notes) == 1 and link.notes[0].holds and len(own) == 1 and len(link.deduction.keeps) == 1
        )
        return Why(f": {link.deduction.words}", 1 if single else 3)
    if len(own) == 1:
        why, seen = _by_one(link, own[0], board), link.reasons[1:]
        return Why(f"{why.words} (with {_names(seen, board)})", why.effort) if seen else why
    if locals_ is not None and len(link.reasons) <= _CHAIN_REASONS:
        return _chain(link, board, locals_)
    return Why(
        f": otherwise every case fails on {_names(link.reasons, board)}", EFFORT_A_REASON * len(own) + 2
    )


def _swept(link: Inference, board: Board) -> Why:
    houses = _names(link.reasons, board)
    if all(note.holds for note in link.notes):
        return Why(f": nothing else is left for {'it' if len(link.notes) == 1 else 'them'} by {houses}", 1)
    placed = [
        note.fact for note in link.support if note.holds and note.fact.layer == link.notes[0].fact.layer
    ]
    return Why(
        f": {stated(placed, board)}, which rules that out in {houses}" if placed else f": see {houses}",
        0.5,
    )


def _by_one(link: Inference, constraint: Constraint, board: Board) -> Why:
    effort = 1 + min(len({note.var for note in link.support}), 8) / 4
    if constraint.pattern:
        facts = (_fact(note, board) for note in link.notes)
        why, *others = dict.fromkeys(map(constraint.pattern, facts))
        return Why(f": nothing else fits {constraint.subject}" if others else f": {why}", effort + 1)
    if constraint.text.startswith(f"{link.notes[0].fact.cell} is ") and not link.support:
        return Why(f": {constraint.text.replace(str(link.notes[0].fact.cell), 'it', 1)}", effort)
    # Where the opposite plainly breaks the rule, its own complaint has the figures.
    denials = [domains_of([*link.support, note.opposite()]) for note in link.notes]
    definite = all(
        len(denial[n.var]) == 1 or not n.holds for denial, n in zip(denials, link.notes, strict=True)
    )
    if constraint.fault and definite and all(State(d).truth(constraint.holds) is False for d in denials):
        complaints = dict.fromkeys(constraint.broken(State(denial))[1] for denial in denials)
        first = next(iter(complaints))
        if len(complaints) == 1:
            return Why(f": otherwise {first}", effort)
        if len({note.var for note in link.notes}) == 1:
            return Why(f": if {stated([link.notes[0].opposite().fact], board)}, {first}", effort)
    return Why(f": {constraint.text}{_given(link, board)}", effort + 1)


def _given(link: Inference, board: Board) -> str:
    """The earlier facts, if they are few enough to say."""
    domains = domains_of(link.support)
    if not domains:
        return ""
    if len(domains) > _CELLS_CITED:
        places = sorted({var.name.place for var in domains})
        return f", with what is known of {listed([*cells_at(places), *(p for p in places if not p.cells)])}"
    narrow = {var: left for var, left in domains.items() if 1 < len(left) <= len(var.values) / 2}
    parts = [board.layers[var.name.layer].remaining(var.name.place, left) for var, left in narrow.items()]
    others = [_fact(note, board) for note in link.support if note.var not in narrow]
    return f", given that {'; '.join([*filter(None, [stated(others, board)]), *parts])}"


def _chain(link: Inference, board: Board, locals_: Locals) -> Why:
    """Suppose the opposite, and follow the step's own reasons to a dead end."""
    supposed, effort = link.notes[0].opposite(), EFFORT_A_REASON * len(link.deduction.reasons)
    opening = f". Suppose {stated([_fact(supposed, board)], board)}"
    closing = ". The rest go the same way" * (len(link.notes) > 1)
    tracer = Tracer(board, link.reasons, locals_)
    if trace := tracer.follow([*link.support, supposed]):
        return Why(f"{opening}: then {_traced(trace, board)}{closing}", effort)
    if cases := tracer.split([*link.support, supposed]):
        told = (f"If {stated([_fact(case, board)], board)}, {_traced(t, board)}" for case, t in cases)
        return Why(f"{opening}. {'. '.join(told)}{closing}", effort + 1)
    return Why(f"{opening}: then every case fails on {_names(link.reasons, board)}{closing}", effort + 2)


def _traced(trace: Trace, board: Board) -> str:
    links = (
        f"{stated([_fact(note, board) for note in link.notes], board)} ({_names(link.reasons, board)})"
        for link in trace.links
    )
    return f"{', so '.join(links)}{', and then ' * bool(trace.links)}{_dead_end(trace, board)}"


def _dead_end(trace: Trace, board: Board) -> str:
    last = trace.fails[-1]
    if last.fault and trace.state.truth(last.holds) is False:
        return last.broken(trace.state)[1]
    if last.house:
        return f"{last.house.name} has too few digits left for its cells"
    return f"nothing is left that fits {_names(trace.fails, board)}"
