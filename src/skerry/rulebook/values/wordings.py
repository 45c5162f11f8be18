"""How setters state special cells, Schrödinger cells and ciphers."""

import re
from collections import defaultdict
from collections.abc import Iterator

from skerry.model.catalogue import find_rule
from skerry.model.statements import Arguments, Said, Statement

_HOUSES = (
    "(each|per) row (and )?(each )?column (and )?(each )?(marked )?(\\dx\\d )?<box>"
    "|(each|per) column (each )?row (and )?(each )?(\\dx\\d )?<box>"
)
_ONE = "(exactly |only |just )?(one|1|single)"
_DIGIT = (
    "(value of )?((its|their|its own|that|this) )?(contained |usual |face |normal )?(digit|value)( value)?"
    "( (that appear |placed |written )?(in|within|inside) (it|that cell|cell|them)| (it|they) contain)?"
)
_OTHER_CELLS = (
    "(value of (each|any) (other|normal) cell|(each|any) (other|normal) cell value) is (just |simply )?"
    "(same to )?(its|their) digit|(each )?other cell have value same to (its|their) digit"
)
_CLUE_NOUNS = {
    "cage": "cage",
    "thermo": "thermometer",
    "arrow": "arrow",
    "renban": "renban|line",
    "nabner": "nabner|line",
    "whisper": "whisper|line",
    "region-sum": "regionsum|line",
    "white-dot": "kropki|dot",
    "black-dot": "kropki|dot",
}
_CLUE = f"({'|'.join(_CLUE_NOUNS.values())}|killer|german)"
_SCOPES = {
    "all clues": "(for|in) (purpose of )?(each |any )?(other )?(clue|constraint|rule)( purpose)?"
    "|for each purpose|clue use value in place of digit but rule against repeat use digit",
    "some clues": f"for (purpose of )?({_CLUE} (and )?)*{_CLUE}( sum| value| clue)?( s)?",
}


def _holds_for_each_clue(said: Said) -> bool:
    """Values that count only "for cages" are those of the puzzle if it has no other clues."""
    scope = said._replace(text=" ".join(phrase.text for phrase in said.told("some clues")))
    clues = (name for name in said.rules if " " not in name and name != "boxes" and find_rule(name).is_clue)
    return not scope.text or all(name in _CLUE_NOUNS and scope.has(_CLUE_NOUNS[name]) for name in clues)


_KINDS = {
    "doublers": "doubler",
    "negators": "negator",
    "halvers": "halver",
    "hot-cells": "hot",
    "cold-cells": "cold",
}
_KIND = f"({'|'.join(_KINDS.values())})( cell)?"
_WORTH = {
    "doublers": f"double( of)? {_DIGIT}|{_DIGIT} (multiplied by|times) 2|(2|pair) times {_DIGIT}"
    "|count (as )?double"
    f"|{_DIGIT} (is )?doubled",
    "negators": f"(minus|negative( of)?|negate) {_DIGIT}"
    f"|{_DIGIT} (multiplied by|times) (minus|negative) (1|one)"
    "|count (as )?negative",
    "halvers": f"(half( of)?|halve) {_DIGIT}|{_DIGIT} divided by 2|count (as )?half|{_DIGIT} (is )?halved",
    "hot-cells": f"{_DIGIT} (plus|[+]) (one|1)|(one|1) (larger|more) than {_DIGIT}"
    f"|increase {_DIGIT} by (one|1)",
    "cold-cells": f"{_DIGIT} minus (one|1)|(one|1) smaller than {_DIGIT}|decrease {_DIGIT} by (one|1)",
}
_EACH_DIGIT = "each (of )?digit( from)?( <range>)?"
_ONCE = "(exactly )?once( each)?"
_DIFFERENT = "|".join(
    (
        "(each )?(contain|have|with|is) ([469] )?different digit",
        f"digit in (each |[469] )?{_KIND} (each )?is (each )?different",
        f"not (pair |2 )?(of them|{_KIND}) (may )?(contain|have|share) same digit",
        f"(complete |full )?set of (digit )?(from )?<range>( with not repeat)?|digit <range> {_ONCE}",
        f"contain {_EACH_DIGIT}( {_ONCE})?",
        f"{_EACH_DIGIT} (appear|is|occur|is placed)( {_ONCE})? (in|as) ((exactly )?one )?{_KIND}"
        f"( and (once )?(in )?((exactly )?one )?{_KIND})?( {_ONCE})?",
        f"{_EACH_DIGIT} is (doubled|halved|negated) {_ONCE}",
        f"(digit not|not digit( may)?) repeat (in|among) {_KIND}"
        f"|not digit (may )?appear in more than one {_KIND}",
    )
)


def _special_cells(said: Said) -> Iterator[Arguments]:
    """A phrase is about the kinds that its sentence names, or else those of the sentence before."""
    facts: dict[str, set[str]] = defaultdict(set)
    kinds: list[str] = []
    for sentence in said.sentences():
        kinds = [name for name, noun in _KINDS.items() if sentence.has(noun)] or kinds
        told = {phrase.key for phrase in sentence.phrases}
        if not (told & _WORTH.keys()) <= set(kinds):
            return
        if {"houses", "one"} <= told:
            told.add("placed")
        if "likewise" in told:
            told |= set[str]().union(*(facts[name] for name in kinds)) & {"placed", "different"}
        for name in kinds:
            facts[name] |= told
    if all({"placed", name} <= facts[name] for name in facts) and _holds_for_each_clue(said):
        for name, told in facts.items():
            alone = bool(said.told("alone")) and len(facts) > 1
            yield {"rule": name, "repeats": "different" not in told, "alone": alone}


SPECIAL_CELLS = Statement(
    "",
    "|".join(_KINDS.values()),
    phrases={
        **_WORTH,
        **_SCOPES,
        "houses": _HOUSES,
        "one": f"{_ONE} {_KIND}",
        "placed": f"{_ONE}( cell| {_KIND})? (in )?({_HOUSES})",
        "different": _DIFFERENT,
        "alone": f"not (share|occupy same|is in same) cell|{_KIND} not overlap"
        f"|cell may have only one of these role|(not cell (may )?is|cell not( is)?) both {_KIND} and {_KIND}",
        "likewise": f"just like {_KIND}",
        "count": f"(9 )?(exactly )?[469] (hidden )?({_KIND}|cell)",
        "kind": f"(each |digit in |position of |location of )?{_KIND}",
        "value": "(its |their |real |effective )?value( of)?|(have|with) value (of|same to)"
        "|is same to|count as"
        "|worth|is calculated by",
        "others": f"{_OTHER_CELLS}|(value of cell|cell value) is (same to )?its digit unless it is {_KIND} "
        "in which case",
        "place": "((in|into|within|throughout) )?(this )?(grid|puzzle|maze)|in (that|this) cell|by solver",
    },
    words="place contain have hidden exist located comprising comprised form whose while where with as in of "
    "cell to",
    unless="may or not|(shaded|unshaded) .*(doubler|negator|halver)",
    whole=_special_cells,
    digits_decide=True,
)


def _two_digits(said: Said) -> Iterator[Arguments]:
    """Without a word on what such a cell is worth, a clue may read its two digits one by one."""
    values = {phrase.key for phrase in said.told("sum", "mean")}
    if said.told("houses") and len(values) == 1 and _holds_for_each_clue(said):
        yield {"value": values.pop(), "repeats": not said.told("different")}


_ITS_DIGITS = "of (its |their |those |both )?(pair |2 )?digit( in it| it contain| in (that )?cell)?"
TWO_DIGITS = Statement(
    "",
    "scell|schroedinger",
    phrases={
        **_SCOPES,
        "sum": f"sum {_ITS_DIGITS}",
        "mean": f"(average|mean) {_ITS_DIGITS}",
        "houses": _HOUSES,
        "digits": "digit {low} to {high}( once each| exactly once)?",
        "different": "(not pair scell (may )?|pair scell not )(contain|have|share) same pair of digit",
        "cell": f"({_ONE} |each )?scell|{_ONE} cell|(normal )?schroedinger( sudoku)?( rule apply)?",
        "pair": "(contain|with) (pair|2) (different )?digit|(pair|2) of digit share",
        "value": "(its |cell )?value( of( cell)?)?|is same to|count as|is worth",
        "others": _OTHER_CELLS,
        "lead": "to (make this possible|enable this|accommodate this|do this|allow this)",
    },
    words="place fill contain have in with called whose",
    whole=_two_digits,
)


def _cipher(said: Said) -> Iterator[Arguments]:
    """Its letters are those that the clues show."""
    shown = [mark for mark in said.marks if re.fullmatch(r"[<>]?[A-Z\d?]{1,3}|[A-Z\d ,]+", mark.label)]
    letters = "".join(sorted({letter for mark in shown for letter in mark.label if letter.isalpha()}))
    if not (letters and said.told("stands", "numbers")):
        return
    # A letter that is part of a number, or stands in a cell or on a corner, is a digit in any case.
    is_digit = any(
        len(m.label) > 1 or m.kind in ("letter", "quadruple") for m in shown if not m.label.isdigit()
    )
    values = "0-99" if said.told("numbers") and not is_digit else None
    for bounds in (phrase.numbers for phrase in said.told("range")):
        span = range(bounds["least"], bounds["most"] + 1)
        values = None if span == said.board.digits else f"{span.start}-{span.stop - 1}"
    yield {"letters": letters, "values": values, "repeats": not said.has("different|not pair")}
    for mark in said.of_kind("letter"):
        yield {"rule": "letters", "cells": mark.cells, "word": mark.label, "marks": [mark]}


_STANDS = "(represent|stand for|correspond to|show|replace|is)( same)?( different)?( single)?"
_LETTER = (
    "(each |different )?(of )?(instance of )?(shown )?letter( from| of alphabet)?( [a-z])*( and [a-z]|"
    " to [a-z])?"
)
CIPHER = Statement(
    "letter cage outside diagonal-clue dot quadruple",
    "letter|cipher",
    phrases={
        "numbers": f"{_LETTER} {_STANDS} integer( whenever it appear)?",
        "stands": f"{_LETTER} {_STANDS} digit|(is )?(represented|replaced) by {_LETTER}",
        "each digit": "each digit",
        "alike": "same letter (represent|stand for|is) same (digit|integer)",
        "range": "(from |between )?{least} (to|and) {most}",
        "different": "not pair (different )?letter (may )?(represent|stand for) same (digit|integer)",
        "cells": "(cell with (one )?letter( in them| in it)?|each (labeled )?(grey )?letter cell( in grid)?) "
        "contain (that|its|corresponding) digit",
        "task": "(you|solver) (determine|deduce|work out) which letter (represent|is) which digit",
        "lead": "in this puzzle|cipher|throughout( puzzle)?",
    },
    whole=_cipher,
    digits_decide=True,
)

_WILD = (
    "(each |any )?([?]|question mark)( is wild and)?( may)? (represent|stand for|refer to|show|is|replace)"
)
WILDCARDS = Statement(
    "",
    "[?]|question mark",
    phrases={
        "wild digit": f"{_WILD} (any |unknown |one )?(single )?digit( from)?( 0 (to )?9)?",
        "wild number": f"{_WILD} any( single double or triple digit)?"
        " (integer|digit digit)( not necessarily single digit)?",
        "zero": "not (clue|digit|integer|sum) (may )?(have leading|start with) 0"
        "|leading (question mark|digit) is not 0",
        "apart": "different [?] may (represent|is) different digit",
    },
    is_remark=True,
)
