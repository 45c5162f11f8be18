"""Which of several groups of marks a statement means, by their colour and their size."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from skerry.formats.reading.clauses import Claim
from skerry.formats.reading.colours import FAR, distance, lightness
from skerry.formats.reading.mentions import KINDS, Mention
from skerry.model.statements import Look, Mark

_ALIKE = 16
"""Colours that fit a word about equally well are taken for shades of one."""
_STROKED = ("line", "whole-line", "thermometer", "bulbed-line", "ended-line", "started-line")
_LINE_NOUNS = KINDS["thermometer"] | {""}


def chosen(
    claim: Claim,
    marks: Sequence[Mark],
    others: Sequence[Claim],
    rivals: Sequence[Mention],
    by_kind: Mapping[str, Sequence[Mark]],
) -> list[Mark]:
    """`marks` are of one kind. `rivals` are all the coloured marks that the prose speaks of, read or not."""
    if not marks:
        return []
    kind, subject = marks[0].kind, claim.subject
    looks = list(dict.fromkeys(mark.look for mark in marks))
    nouns = _LINE_NOUNS if kind in _STROKED else {subject.noun, ""} if subject.noun else KINDS[kind]
    words = {word for rival in rivals if rival.noun in nouns for word in rival.colours} - subject.colours
    if subject.colours:
        fitting = [look for word in sorted(subject.colours) for look in _called(word, looks, words, rivals, by_kind.get(kind, marks))]
    else:
        spoken_for = {look for word in words for look in _called(word, looks, words - {word}, rivals, by_kind.get(kind, marks))}
        free = [look for look in looks if look not in spoken_for]
        is_general = claim.rule == "distinct" or claim.statement.whole or not free
        fitting = looks if is_general else _usual(claim, free, others, kind)
    kept = set(_sized(subject, fitting, others))
    return [mark for mark in marks if mark.look in kept]


def _called(
    word: str, looks: Sequence[Look], words: set[str], rivals: Sequence[Mention], every: Sequence[Mark]
) -> list[Look]:
    """The nearest looks, but for one that suits another word which has no better."""
    all_looks = {mark.look for mark in every} | set(looks)
    best = {other: min(distance(other, look) for look in all_looks) for other in words}
    near = sorted((look for look in looks if distance(word, look) < FAR), key=lambda look: distance(word, look))
    own = [
        look
        for look in near
        if not any(distance(other, look) <= min(best[other] + _ALIKE, distance(word, look) - 0.01) for other in words)
    ] or near[:1]
    return [look for look in own if distance(word, look) <= distance(word, own[0]) + _ALIKE]


def _usual(claim: Claim, looks: Sequence[Look], others: Sequence[Claim], kind: str) -> Sequence[Look]:
    """Where several rules name no colour, each takes the marks that are nearest to its usual one."""
    alike = {"line", "whole-line"} if kind in ("line", "whole-line") else {kind}
    words = {
        other.colour for other in others if not other.subject.colours and not alike.isdisjoint(other.kinds[:1])
    } - {claim.colour, ""}
    if not claim.colour or len(looks) == 1 or not (words or kind == "dot" or claim.rule in ("odd", "even")):
        return looks
    own = [
        look
        for look in looks
        if distance(claim.colour, look) <= min([FAR, *(distance(word, look) for word in words)])
    ]
    return own or looks


def _sized(subject: Mention, looks: Sequence[Look], others: Sequence[Claim]) -> Sequence[Look]:
    """Where one colour serves two rules, "thick" or "dark" tells them apart, even if only the other says so."""
    twins = [o.subject for o in others if (o.subject.noun, o.subject.colours) == (subject.noun, subject.colours)]
    opposite = {"thick": "thin", "thin": "thick", "dark": "light", "light": "dark"}
    for size in subject.sizes or {opposite[size] for twin in twins for size in twin.sizes}:
        scale: dict[float, list[Look]] = defaultdict(list)
        for look in looks:
            light = lightness(look.stroke or look.fill or "#ffffff")
            scale[look.size if size in ("thick", "thin") else light].append(look)
        if len(scale) > 1:
            halfway = (min(scale) + max(scale)) / 2
            looks = [look for at, same in scale.items() if (at > halfway) == (size in ("thick", "light")) for look in same]
    return looks
