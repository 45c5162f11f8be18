"""Which topics each sentence of a draft's text states, and where the text and the rules part."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from skerry.formats.reading.prose.claims import Heard
from skerry.formats.reading.prose.clauses import Claim, found_in, nouns
from skerry.formats.reading.prose.colours import COLOURS
from skerry.formats.reading.prose.hearing import read_prose
from skerry.formats.reading.prose.mentions import mentions
from skerry.formats.reading.prose.words import tokens
from skerry.model import Puzzle, Rule
from skerry.rulebook.pairs.negatives import Negative
from skerry.web.desk.wording.bearing import Borne, borne
from skerry.web.desk.wording.cutting import sentences_of
from skerry.web.desk.wording.topics import FOG, Topic, digest, spoken, topics
from skerry.web.desk.wording.vouching import Voucher

State = Literal[
    "agrees", "roughly", "remark", "idle", "vouched", "lacking", "otherwise", "unjudged", "unread", "lapsed"
]
PARTING: tuple[State, ...] = ("lacking", "otherwise", "unjudged", "unread", "lapsed")
UNSAID = digest("")
"""The voucher with no sentence holds the topics that go without saying."""

_NOT_ALL_GIVEN = (
    "not (necessarily )?each ... (shown|marked|drawn|present|placed)|not necessarily (shown|marked)"
)
_DENIAL = f"{_NOT_ALL_GIVEN}|not negative (constraint|rule)|negative constraint not"

_heard = lru_cache(maxsize=8)(read_prose)
_sentences = lru_cache(maxsize=256)(sentences_of)


@dataclass
class Line:
    """One sentence."""

    text: str
    state: State = "remark"
    topics: list[Topic] = field(default_factory=list)
    """Those that it states."""
    others: list[Topic] = field(default_factory=list)
    """Those that it speaks of, but not as the draft has them."""
    lacks: list[str] = field(default_factory=list)
    """The names of what it states and the draft has not."""
    is_ours: bool = False
    holds: bool = False
    """Whether anything that it claims is so."""


@dataclass
class Account:
    topics: list[Topic]
    lines: list[Line]
    unsaid: list[Topic]
    """Those of which the text says nothing."""
    waived: list[Topic]
    """Those that the setter leaves unsaid on purpose."""
    leftovers: list[str]
    """The items of `unread` that are no sentence of the text."""

    @property
    def differences(self) -> int:
        return len(self.unsaid) + sum(line.state in PARTING for line in self.lines)


def account(puzzle: Puzzle, vouchers: Mapping[str, Voucher]) -> Account:
    every, unread = topics(puzzle), puzzle.reading.unread if puzzle.reading else ()
    lines = [Line(sentence) for sentence in _sentences(puzzle.text)]
    _find_ours(lines, every)
    if not all(line.is_ours for line in lines):
        _judge(lines, every, puzzle)
    for line in lines:
        if (voucher := vouchers.get(digest(line.text))) is not None:
            _vouch(line, voucher, every)
        if line.text in unread:
            line.state, line.others = "unread", []
    told = {topic.words for line in lines for topic in (*line.topics, *line.others)}
    silent = [topic for topic in every if lines and not topic.is_plain and topic.words not in told]
    waived = [topic for topic in silent if topic.key in vouchers.get(UNSAID, Voucher()).states]
    said = {line.text for line in lines}
    unsaid = [topic for topic in silent if topic not in waived]
    return Account(every, lines, unsaid, waived, [item for item in unread if item not in said])


def _find_ours(lines: Sequence[Line], every: Iterable[Topic]) -> None:
    """Our wording of a topic counts where it stands whole."""
    said = [line.text for line in lines]
    for topic in every:
        own = _sentences(topic.words)
        for start in range(len(said)):
            for line in lines[start : start + len(own)] if said[start : start + len(own)] == own else ():
                line.state, line.is_ours = "agrees", True
                line.topics.append(topic)


def _judge(lines: Sequence[Line], every: Sequence[Topic], puzzle: Puzzle) -> None:
    prose, board = _heard(puzzle.text), puzzle.board
    found = borne(prose.claims, board)
    by_rule: dict[Rule, list[Topic]] = {}
    for topic in every:
        for rule in (each for whole in topic.rules for each in whole.shown()):
            by_rule.setdefault(rule, []).append(topic)
    last: list[Claim] = []
    for place, (line, heard) in enumerate(zip(lines, prose.sentences, strict=True)):
        claims = [claim for claim in prose.claims if place in claim.sentences]
        last = claims = claims or (last if heard.is_read and _goes_on(heard, last) else [])
        if line.is_ours:
            continue
        for claim in claims:
            _note(line, claim, found[claim], by_rule)
        _note_fog(line, heard, every)
        line.others += (topic for topic in _denied(heard, every) if topic not in line.topics)
        hows = {found[claim].how for claim in claims}
        line.holds = bool(line.topics or hows & {"agrees", "roughly"})
        if line.others or "otherwise" in hows:
            line.state = "otherwise"
        elif "lacking" in hows or FOG in line.lacks:
            line.state = "lacking"
        elif not (heard.is_read or heard.is_flavour):
            line.state = "unjudged"
        elif line.lacks:
            line.state = "idle"
        elif line.holds:
            line.state = "roughly" if "roughly" in hows else "agrees"


def _goes_on(heard: Heard, claims: Sequence[Claim]) -> bool:
    """Whether a sentence with no rule of its own is an example or a detail of the one before."""
    words = set(heard.plain.split())
    if not _overlap(nouns_in(heard.text), {noun for claim in claims for noun in nouns(claim.statement)}):
        return False
    added = (set(clause.split()) for claim in claims for clause in claim.added.split(";"))
    return "eg" in words or any(len(clause) > 1 and clause <= words for clause in added)


def _note(line: Line, claim: Claim, found: Borne, by_rule: Mapping[Rule, list[Topic]]) -> None:
    listed = line.others if found.how == "otherwise" else line.topics
    for topic in (topic for rule in found.rules for topic in by_rule.get(rule, ())):
        if not any(topic is each for each in listed):
            listed.append(topic)
    if found.how in ("lacking", "idle") and (name := spoken(claim.rule)) not in line.lacks:
        line.lacks.append(name)


def _note_fog(line: Line, heard: Heard, every: Sequence[Topic]) -> None:
    """The reader passes over what is said of fog, since a link has that as data."""
    if found_in("fog|correct(ly)? ... (clear|reveal|light)", heard.plain):
        line.topics += (fog := [topic for topic in every if topic.name == FOG and not topic.rules])
        line.lacks += [FOG] * (heard.is_read and not fog)


def _denied(heard: Heard, every: Sequence[Topic]) -> Iterator[Topic]:
    """The negative constraints of which a sentence says that they do not apply. The reader passes over it."""
    colours = {colour for mention in heard.mentions for colour in mention.colours}
    for topic in every if found_in(_DENIAL, heard.plain) else ():
        if topic.rules and isinstance(topic.rules[0], Negative) and (marks := nouns_in(topic.words)):
            named = set(topic.name.split()) & COLOURS.keys()
            if _overlap(nouns_in(heard.text), marks) and _overlap(colours, named):
                yield topic


def _overlap(first: Set[str], second: Set[str]) -> bool:
    """To name none is to mean all."""
    return not (first and second and first.isdisjoint(second))


def nouns_in(words: str) -> set[str]:
    """Its words for marks."""
    return {mention.noun for mention in mentions(tokens(words))} - {""}


def _vouch(line: Line, voucher: Voucher, every: Sequence[Topic]) -> None:
    if not voucher.needs <= {topic.key for topic in every}:
        line.state = "lapsed" if line.state not in ("agrees", "lacking", "otherwise") else line.state
        return
    line.topics += (topic for topic in every if topic.key in voucher.states and topic not in line.topics)
    line.state, line.others, line.lacks = "vouched", [], []
