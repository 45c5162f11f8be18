"""Each rule's own sentence states it too, so that a rule with no statements is still read in our links."""

from functools import cache

from skerry.formats.reading.clauses import Claim, nouns, statements
from skerry.formats.reading.mentions import Mention, mentions
from skerry.formats.reading.sentences import passages
from skerry.formats.reading.words import tokens
from skerry.model.arguments import figures
from skerry.model.catalogue import catalogue
from skerry.model.placement import LINE, OUTSIDE
from skerry.model.statements import Statement


@cache
def _openings() -> dict[str, tuple[str, Statement, tuple[str, ...]]]:
    """By the first sentence of each rule's wording: its name, how it is drawn, and the sentences that follow."""
    first = dict(reversed(statements()))
    found = {}
    for name, kind in catalogue().items():
        on = "" if not kind.is_clue else "line" if kind.placement is LINE else "outside" if kind.placement is OUTSIDE else None
        statement = first.get(name) if kind.is_clue else None
        if statement and statement.on or (on is not None and (on or not figures(kind))):
            opening, *rest = (passage.text for passage in passages(kind.sentence))
            found.setdefault(opening, (name, statement or Statement(on or ""), tuple(rest)))
    return found


def own_claim(sentence: str) -> tuple[Claim, tuple[str, ...]] | None:
    """The claim that one of our sentences makes, and the sentences that may follow it."""
    if sentence not in _openings():
        return None
    name, statement, rest = _openings()[sentence]
    words = tokens(sentence)
    subject = next((each for each in mentions(words) if each.noun in nouns(statement)), Mention(""))
    return Claim(name, statement, subject, " ".join(words), dict(statement.given), colour=statement.colour), rest
