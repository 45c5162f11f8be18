"""Like marks as one group, under the name that a solver would give them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import replace

from skerry.drawing.freehand import colour_word
from skerry.drawing.shapes import Shape
from skerry.formats.reading.colours import FAR, distance
from skerry.formats.reading.figures import inked, is_blank
from skerry.formats.reading.mentions import KINDS
from skerry.formats.reading.prose import Heard
from skerry.model.reading import MarkGroup, Place
from skerry.model.statements import Look, Mark
from skerry.model.wording import plural
from skerry.rulebook.marks.decoration import described

_NOUNS = {
    "ended-line": "line with marked ends",
    "started-line": "line",
    "whole-line": "line",
    "bulbed-line": "thermometer",
    "outside": "outside clue",
    "diagonal-clue": "diagonal clue",
    "sign": "inequality sign",
    "x": "X mark",
    "v": "V mark",
    "xv": "XV mark",
    "own": "mark",
}
_PLAINER = ("bulbed-line", "whole-line", "started-line", "area")
"""Unless a sentence asks for these, their shapes are better described as other kinds."""


def grouped(marks: Iterable[Mark]) -> list[MarkGroup]:
    alike: dict[tuple[str, str], list[Mark]] = defaultdict(list)
    for mark in marks:
        alike[mark.kind, _colour(mark.look)].append(mark)
    return [_group(kind, colour, same) for (kind, colour), same in alike.items()]


def _colour(look: Look) -> str:
    """A ring goes by its rim unless that is black or grey, and a black number has no colour to speak of."""
    rim = colour_word(look.stroke) if look.stroke else ""
    if not look.form:
        return "" if rim == "black" and not look.size else rim
    if look.form == "text":
        return ""
    return colour_word(look.fill) if look.fill and inked(look.fill) else "white" if rim in ("", "black", "grey") else rim


def _group(kind: str, colour: str, marks: Sequence[Mark]) -> MarkGroup:
    noun, _, rest = _NOUNS.get(kind, kind).partition(" with ")
    name = plural(len(marks), f"{colour} {noun}".strip()) + f" with {rest}" * bool(rest)
    places = tuple(Place((*mark.pill[:-1], *mark.cells), mark.label, mark.at) for mark in marks)
    return MarkGroup(name, kind, places, tuple(dict.fromkeys(shape for mark in marks for shape in mark.shapes)))


def unexplained(marks: Iterable[Mark], left: Set[Shape], unread: Sequence[Heard]) -> Iterator[MarkGroup]:
    """The shapes that are `left`, as the marks that take in most of them, and the rest as one group."""
    rest, found = dict.fromkeys(left), []
    for mark in marks:
        seen = [shape for shape in mark.shapes if not is_blank(shape)]
        if mark.kind not in _PLAINER and seen and seen[0] in left:
            # Marks of one kind may share a shape, as two arrows do their circle.
            if seen[0] in rest or (found[-1].kind, found[-1].look) == (mark.kind, mark.look):
                found.append(replace(mark, shapes=tuple(shape for shape in seen if shape in left)))
                for shape in seen:
                    rest.pop(shape, None)
    looks = {shape: mark.look for mark in found for shape in mark.shapes[:1]}
    for group in grouped(found):
        yield replace(group, likely=_likely(group.kind, looks[group.shapes[0]], unread))
    if rest:
        yield MarkGroup(described(rest), "shape", (), tuple(rest))


def _likely(kind: str, look: Look, unread: Sequence[Heard]) -> str:
    """The unread sentences that speak of such marks, and best of their colour."""
    fits: dict[str, float] = {}
    for sentence in unread:
        for mention in sentence.mentions:
            if mention.noun in KINDS.get(kind, ()):
                near = min((distance(word, look) for word in mention.colours), default=FAR - 0.5)
                fits[sentence.text] = min(fits.get(sentence.text, FAR), near)
    return min((text for text in fits if fits[text] < FAR), key=fits.__getitem__, default="")
