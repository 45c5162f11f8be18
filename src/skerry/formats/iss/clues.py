"""ISS's lines, cages, dots and other clues over cells."""

import re
from collections.abc import Iterator
from itertools import combinations, groupby

from skerry.formats.iss.items import Item, Unreadable, needs, once_each, reads
from skerry.formats.iss.sheet import Sheet
from skerry.formats.iss.syntax import Token, segments, whole
from skerry.grid import ORTHOGONAL

_OVER_CELLS = {"Thermo": "thermo", "Arrow": "arrow", "Palindrome": "palindrome", "Between": "between"}
_OVER_DIFFERENT_CELLS = {"Renban": "renban"}
_DOTS = {"WhiteDot": "white-dot", "BlackDot": "black-dot", "X": "x", "V": "v", "GreaterThan": "greater"}


@reads("Given")
def _given(token: Token, sheet: Sheet) -> Iterator[Item]:
    digits = [whole(value) for value in token.args[1:] if value]
    needs(set(digits) <= set(sheet.digits), f"digits from {sheet.digits[0]} to {sheet.digits[-1]}")
    cell = sheet.cells(token.args[:1])
    yield (
        ("pencilmarks", {"cells": cell, "digits": sorted(set(digits))})
        if digits
        else ("either", {"options": []})
    )


@reads(*_OVER_CELLS)
def _over_cells(token: Token, sheet: Sheet) -> Iterator[Item]:
    yield _OVER_CELLS[token.type], {"cells": sheet.cells(token.args)}


@reads(*_OVER_DIFFERENT_CELLS)
def _over_different_cells(token: Token, sheet: Sheet) -> Iterator[Item]:
    yield _OVER_DIFFERENT_CELLS[token.type], {"cells": once_each(sheet, token.args)}


@reads("AllDifferent")
def _all_different(token: Token, sheet: Sheet) -> Iterator[Item]:
    yield "distinct", {"cells": sheet.cells(token.args)}


@reads("Whisper")
def _whisper(token: Token, sheet: Sheet) -> Iterator[Item]:
    gap, names = (5, token.args) if token.arg(0)[:1].isalpha() else (whole(token.arg(0)), token.args[1:])
    for place in range(len(names) - 1):
        once_each(sheet, names[place : place + 2])
    yield "whisper", {"cells": sheet.cells(names), "gap": gap}


@reads("Cage")
def _cage(token: Token, sheet: Sheet) -> Iterator[Item]:
    yield "cage", {"cells": once_each(sheet, token.args[1:]), "sum": whole(token.arg(0) or "0") or None}


@reads("Sum")
def _sum(token: Token, sheet: Sheet) -> Iterator[Item]:
    total, marked, factors = token.arg(0).partition("_=_")
    spots = list(map(sheet.spot, token.args[1:]))
    weights = list(map(whole, factors.split("_"))) if marked else [1] * len(spots)
    arguments: dict[str, object] = {"cells": sheet.written(spots), "sum": whole(total)}
    if weights == [1] * len(set(spots)) and len(spots) == len(weights) and whole(total) >= 0:
        yield "cage", arguments | {"repeats": True}
    else:
        yield "weighted-sum", arguments | {"weights": weights}


@reads(*_DOTS)
def _dots(token: Token, sheet: Sheet) -> Iterator[Item]:
    """A dot lies between each two of the cells that share a side."""
    spots = dict.fromkeys(map(sheet.spot, token.args))
    near = {spot: {sheet.moved(spot, step) for step in ORTHOGONAL.values()} for spot in spots}
    pairs = [(first, second) for first, second in combinations(spots, 2) if second in near[first]]
    needs(pairs, "two cells that share a side")
    return ((_DOTS[token.type], {"cells": sheet.written(pair)}) for pair in pairs)


@reads("Quad")
def _quad(token: Token, sheet: Sheet) -> Iterator[Item]:
    corner = sheet.spot(token.arg(0))
    spots = [spot for step in ((0, 0), (0, 1), (1, 0), (1, 1)) if (spot := sheet.moved(corner, step))]
    needs(len(spots) == 4, "the top left cell of a 2x2")
    yield "quad", {"cells": sheet.written(spots), "digits": list(map(whole, token.args[1:]))}


@reads("RegionSumLine")
def _region_sum(token: Token, sheet: Sheet) -> Iterator[Item]:
    """To ISS a closed line is no ring, and the cells that lie in no region are one more region."""
    needs("CC" not in sheet.groups, "fixed regions")
    spots = list(map(sheet.spot, token.args))
    home = {cell: place for place, cells in enumerate(sheet.regions) for cell in cells}
    homes = [None if spot.group else home.get(sheet.cell(spot)) for spot in spots]
    if spots and sheet.one_layout and None not in homes and spots[0] != spots[-1]:
        yield "region-sum", {"cells": sheet.written(spots)}
    elif len(runs := [[*run] for _, run in groupby(range(len(spots)), homes.__getitem__)]) > 1:
        yield "equal-sums", {"groups": [sheet.written(spots[place] for place in run) for run in runs]}
