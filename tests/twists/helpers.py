"""Puzzles with one twist."""

import pytest
from support import ROOT

import skerry

COOKBOOK = ROOT / "examples" / "twists.yaml"
FILLED = "1234 3412 2143 4321".replace(" ", "\n")


def twisted(*rules, size=4, givens=None, fog=None, twists=None, **twist):
    puzzle = {"size": size, "rules": [*(rules or ["sudoku"]), {"twist": {"name": "mine", **twist}}]}
    more = {key: value for key, value in {"givens": givens, "fog": fog}.items() if value is not None}
    return skerry.load(puzzle | more, twists=twists)


def counted(*rules, **keys):
    result = skerry.count(twisted(*rules, **keys))
    assert result.complete
    return result.count


def refusal(*rules, **keys):
    with pytest.raises(skerry.InputError) as caught:
        skerry.solve(twisted(*rules, **keys))
    return caught.value.cause
