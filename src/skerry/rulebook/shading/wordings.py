"""How setters state the clues that give the size or the sum of an island."""

from collections.abc import Iterator

from skerry.model.statements import Arguments, Said, Statement
from skerry.rulebook.regions.wordings import SIZE


def _numbered(said: Said) -> Iterator[Arguments]:
    """A clue is on an island, so the words must say that, or that each island has one."""
    circles = [mark for phrase in said.told("size")[:1] for mark in said.named(phrase.text)]
    numbers = said.of_kind("corner-number") if said.told("sum") else []
    if bool(circles) == bool(numbers) or (said.told("one circle") and not circles):
        return
    if not said.told("on islands", "one circle", "one clue"):
        return
    if circles:
        yield {"rule": "island-size", "cells": [mark.cells[0] for mark in circles], "marks": circles}
    for mark in numbers:
        yield {"rule": "island-total", "cells": mark.cells, "sum": mark.label, "marks": [mark]}
    if said.told("one circle", "one clue"):
        yield {"rule": "island-clues", "each": "exactly-one"}


_ONE = "each island (contain|have) (exactly (one|lone)|single)"
NUMBERED = Statement(
    "circle corner-number",
    "island|unshaded",
    phrases={
        "size": SIZE.format("island"),
        "sum": "(that |this |each )?(clue |which )?show sum of digit (on|in) (its |that )?island",
        "one circle": f"{_ONE} circle( cell| clue)?",
        "one clue": f"{_ONE} (small |digit )?clue( small digit in grid)?",
        "on islands": "(each )?(cell with )?(circle|clue)( clue| cell)? is (unshaded|(on|part of) island)",
    },
    whole=_numbered,
    digits_decide=True,
)

ISLANDS = Statement(
    "",
    "island",
    phrases={
        "plain": "(each )?(group of )?orthogonal join (group of )?unshaded cell (form|is)( called)? island"
        "|island may is of size 1|island may (occupy|contain|cover) (full )?2x2 area( unlike water)?"
        "|(different|(2|pair) (different|separate)) island not touch( one another| each other)? orthogonal"
        "( but may touch diagonal)?|each cell is either island or (water|ocean|sea)",
    },
    is_remark=True,
)
