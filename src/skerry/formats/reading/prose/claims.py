"""From a setter's prose to the statements that it makes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from skerry.formats.reading.prose import asides
from skerry.formats.reading.prose.clauses import Claim, Clause, adds_nothing, names, nouns, read_clause
from skerry.formats.reading.prose.mentions import KINDS, Mention, mentions
from skerry.formats.reading.prose.own_words import own_claim
from skerry.formats.reading.prose.sentences import Passage, passages
from skerry.formats.reading.prose.words import plain_word, plain_words, tokens

_LONGEST = 90
"""A sentence of more words is left unread, which bounds the work on each."""
_MOST_CUTS = 8
_MOST_CLAIMS = 100
"""The sentences that make further ones are left unread."""
_REMEMBERED = 12
"""How many earlier claims a sentence may refer to."""
_STOPS = frozenset(",;()")
_JOINTS = plain_words(", and while whereas whilst")
_FILLERS = plain_words("ie while whereas whilst")
_TURNING = plain_words(
    "not except unless either or lone double half product multiply times average minus plus prime multiple "
    "wrong false lie liar beside"
)
"""An unknown word among these probably makes a rule some other one."""
_CONDITIONS = plain_words("not if when unless except only in")
_ABBREVIATION = re.compile(r"[(\[]([A-Z\d]{0,3}[A-UWYZ][A-Z\d]{0,2}|[A-Z][a-z]{1,2})[)\]]")


@dataclass
class Heard:
    """One sentence, and how far it was understood."""

    text: str
    is_read: bool = True
    is_flavour: bool = False
    """It counts as read if all else is."""
    mentions: list[Mention] = field(default_factory=list)


@dataclass
class Prose:
    sentences: list[Heard] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    labels: set[str] = field(default_factory=set)
    """The letters by which marks are tagged for those who cannot tell their colours, such as GW."""
    crossing: bool = False
    """Whether it says that lines cross, where they would otherwise be taken to join."""

    @property
    def unread(self) -> list[Heard]:
        return [sentence for sentence in self.sentences if not sentence.is_read]

    @property
    def is_understood(self) -> bool:
        return bool(self.claims) and all(sentence.is_flavour for sentence in self.unread)


def read_prose(text: str) -> Prose:
    reader = _Reader()
    for passage in passages(text):
        reader.read(passage)
    prose, claims = reader.prose, list(_merged(reader.prose.claims))
    prose.claims = claims[:_MOST_CLAIMS]
    for index in (index for claim in claims[_MOST_CLAIMS:] for index in claim.sentences):
        prose.sentences[index].is_read = False
    prose.crossing = any(asides.lets_lines_cross(each.text) for each in prose.sentences)
    return prose


def _text(words: Sequence[str], context: Sequence[Mention] = (), *, unrepeated: bool = False) -> str:
    latest = [*mentions(words), *context][:1]
    unrepeated |= not KINDS["cage"].isdisjoint((*words, *(each.noun for each in latest)))
    return asides.without_remarks(
        " ".join(word for word in words if word not in _STOPS), unrepeated=unrepeated
    )


def _parts(words: Sequence[str]) -> Iterator[list[str]]:
    start = 0
    for end, word in enumerate((*words, ";")):
        if word == ";":
            yield list(words[start:end])
            start = end + 1


def _is_likely(claim: Claim, unknown: Sequence[str]) -> bool:
    """Whether it probably holds though some words are not known."""
    is_weak = claim.by_name or claim.is_inherited or claim.statement.strict
    return not unknown or (not is_weak and len(unknown) <= 4 and _TURNING.isdisjoint(unknown))


class _Reader:
    def __init__(self) -> None:
        self.prose = Prose()
        self.heading = ""
        self.expected: list[str] = []
        """The rest of our own wording of the last rule."""
        self.titled = False
        """Whether the last sentence was a heading alone."""
        self.context: list[Mention] = []
        """What was last spoken of, the latest first."""
        self.pending: list[str] = []
        """The sentence before, if it was not read: one rule may take two."""

    def read(self, passage: Passage) -> None:
        self.prose.labels.update(_ABBREVIATION.findall(passage.text), passage.heading.split()[:1])
        heading, body = (tokens(_ABBREVIATION.sub(" ", part)) for part in (passage.heading, passage.body))
        heard = Heard(passage.text, mentions=mentions([*heading, *body][:_LONGEST]))
        index = len(self.prose.sentences)
        self.prose.sentences.append(heard)
        if len(body) > _LONGEST:
            heard.is_read, self.pending = False, []
            return
        if "eg" in heading or passage.text in self.expected:
            self.pending = []
            return
        body = asides.without_examples(body)
        if passage.opens and not (heading or self.titled):
            self.heading = ""
        claims, heard.is_read = self._headed(heading, body) if heading else self._sentence(body)
        self._lend_colour(claims, directly=bool(heading) or self.titled)
        if ours := own_claim(passage.text):
            self.expected = ours[1]
            claims, heard.is_read = claims if heard.is_read and claims else [ours[0]], True
        if self.pending:
            claims = self._continued(body, claims)
        self.pending = [] if heard.is_read else body
        self.titled = bool(heading and not body)
        heard.is_flavour = not (heard.is_read or claims) and asides.may_be_flavour([*heading, *body])
        for claim in claims:
            claim.sentences.append(index)
        self.prose.claims += claims

    def _lend_colour(self, claims: Sequence[Claim], *, directly: bool) -> None:
        """A heading such as "Renban (pink)" gives its colour to the marks that are spoken of under it."""
        coloured = [each for each in mentions(self.heading.split()) if each.colours]
        for claim in claims:
            given = [each for each in coloured if each.noun in nouns(claim.statement) or not each.noun]
            if given and not claim.subject.colours and (directly or claim.subject.noun == given[0].noun):
                claim.subject = given[0]._replace(noun=claim.subject.noun)

    def _continued(self, body: list[str], claims: list[Claim]) -> list[Claim]:
        """The sentence before was not read, but it may lead up to this one, or the two may be one rule."""
        before, heard = self.prose.sentences[-2:]
        if heard.is_read:
            before.is_read = any(adds_nothing(_text(self.pending), claim) for claim in claims)
            return claims
        words = [*self.pending, *body]
        if (
            len(words) > _LONGEST
            or not (joint := read_clause(_text(words), self.heading, self.context)).is_read
        ):
            return claims
        place = len(self.prose.sentences) - 2
        while self.prose.claims and self.prose.claims[-1].sentences == [place]:
            self.prose.claims.pop()
        before.is_read = heard.is_read = True
        for claim in joint.claims:
            claim.sentences.append(place)
        return joint.claims

    def _headed(self, heading: list[str], body: list[str]) -> tuple[list[Claim], bool]:
        """A heading may be any name that a setter likes, but it may also be a sentence."""
        self.heading = _text(heading)
        title = read_clause(self.heading, "", ())
        self.context = mentions(self.heading.split())
        claims, is_read = self._sentence(body)
        if title.is_read:
            stated = [c for c in title.claims if not (c.by_name and claims and c.statement.on)]
            for claim in stated:
                said = (m for m in mentions(body) if m.colours and m.noun in nouns(claim.statement))
                claim.subject = claim.subject if claim.subject.colours else next(said, claim.subject)
            return [*stated, *claims], is_read
        if not is_read and (whole := self._sentence([*heading, *body]))[1]:
            return whole
        return claims, is_read and _CONDITIONS.isdisjoint(self.heading.split())

    def _sentence(self, words: list[str]) -> tuple[list[Claim], bool]:
        claims: list[Claim] = []
        is_read = True
        context = self.context
        for part in _parts(words):
            for clause in self._restated(part, claims):
                is_read &= not clause.unknown
                claims += [claim for claim in clause.claims if _is_likely(claim, clause.unknown)]
                unread = [each for each in mentions(part) if each.colours and not clause.claims]
                self.context = [*(c.subject for c in clause.claims), *unread, *self.context[:_REMEMBERED]]
        if (
            not is_read
            and ";" in words
            and (whole := read_clause(_text(words), self.heading, context)).is_read
        ):
            return whole.claims, True
        return claims, is_read

    def _restated(self, words: list[str], earlier: list[Claim]) -> list[Clause]:
        """What follows "that is" only says again what went before, and so may a remark in brackets."""
        whole = self._clauses(words, earlier)
        if not any(clause.unknown for clause in whole):
            return whole
        main = asides.without_examples(["eg" if word == "ie" else word for word in words])
        if main != words:
            first = self._clauses(main, earlier)
            if (
                any(not claim.by_name for clause in first for claim in clause.claims)
                or (_text(main) and not any(clause.unknown or clause.claims for clause in first))
                or (not _text(main) and self.prose.sentences[-2:][0].is_read and self._is_defined())
            ):
                return first
        if "(" in words and ")" in words[(start := words.index("(")) :]:
            end = words.index(")", start)
            outer = self._clauses([*words[:start], *words[end + 1 :]], earlier)
            stated = [*earlier, *(claim for clause in outer for claim in clause.claims)]
            split = [*outer, *self._clauses(words[start + 1 : end], stated)]
            if not any(clause.unknown for clause in split):
                return split
        return whole

    def _is_defined(self) -> bool:
        return bool(self.prose.claims) and not self.prose.claims[-1].by_name

    def _clauses(self, words: list[str], earlier: list[Claim]) -> list[Clause]:
        """A sentence is cut where a whole statement ends and the rest speaks of other marks."""
        cuts = [place for place, word in enumerate(words) if word in _JOINTS][:_MOST_CUTS]
        subjects = {(each.noun, each.colours) for each in mentions(words)}
        for cut in cuts if len(subjects) > 1 else ():
            after = mentions(words[cut + 1 :])
            if not after or (first := self._clause(words[:cut], earlier)).unknown or not first.claims:
                continue
            subject = first.claims[0].subject
            noun = after[0].noun or subject.noun
            if (noun, after[0].colours or subject.colours) != (subject.noun, subject.colours):
                rest = [*words[cut + 1 :], *[subject.noun] * (not after[0].noun)]
                others = self._clauses(rest, [*earlier, *first.claims])
                if others[0].claims:
                    return [first, *others]
        return [self._clause(words, earlier)]

    def _clause(self, words: list[str], earlier: list[Claim]) -> Clause:
        last = [*self.prose.claims[-1:], *earlier][-1:]
        unrepeated = any(claim.statement.distinct for claim in last) and not mentions(words)
        text = _text([word for word in words if word not in _FILLERS], self.context, unrepeated=unrepeated)
        is_alone = len(earlier) == 1 and not any(claim.statement.on for claim in self.prose.claims[-1:])
        if text == "each is show" and is_alone:
            subject = earlier[0].subject
            text = " ".join(("each", *map(plain_word, subject.colours), subject.noun, "is show"))
        if asides.is_aside(text, names()):
            return Clause([], [])
        for claim in reversed([*self.prose.claims[-_REMEMBERED:], *earlier]):
            if not claim.by_name and self._speaks_of(text, claim) and adds_nothing(text, claim):
                return Clause([], [])
        # A sentence that only names a rule is a heading for the next.
        named = [claim.text for claim in self.prose.claims[-1:] if claim.by_name and claim.statement.on]
        clause = read_clause(text, " ".join([self.heading, *named]), self.context)
        if not (clause.claims or clause.unknown) and not asides.is_empty(words, text):
            return Clause([], text.split())
        return clause

    def _speaks_of(self, text: str, claim: Claim) -> bool:
        """Whether a clause may go on about the marks of that claim."""
        own = [each for each in mentions(text.split()) if each.noun in nouns(claim.statement)]
        if any(each.colours for each in own):
            return all(each.colours <= claim.subject.colours for each in own)
        noun = own[0].noun if own else None
        latest = next((each for each in self.context if noun in (each.noun, None) or not each.noun), None)
        return latest is None or latest is claim.subject or not latest.colours - claim.subject.colours


def _merged(claims: list[Claim]) -> Iterator[Claim]:
    """A name gives way to the sentence that says what it means, and lends that sentence its colour."""
    defined: dict[str, Claim] = {}
    for claim in claims:
        if not claim.by_name:
            defined.setdefault(claim.rule, claim)
    coloured = {(c.rule, c.subject.colours) for c in claims if not c.by_name}
    seen: dict[object, Claim] = {}
    for claim in claims:
        meaning = defined.get(claim.rule) if claim.by_name else None
        if meaning and claim.subject.colours and (claim.rule, claim.subject.colours) not in coloured:
            if meaning.subject.colours:
                claim.by_name, meaning = False, None
            else:
                meaning.subject = claim.subject
        key = claim.statement, claim.subject[:3], repr(claim.arguments), claim.statement.whole and claim.text
        if (same := meaning or seen.get(key)) is not None:
            same.sentences += claim.sentences
        else:
            seen[key] = claim
            yield claim
