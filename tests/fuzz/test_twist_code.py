"""Any twist gives a puzzle or a refusal at its line. `SKERRY_FUZZ=20000` tries that many."""

import json
import os
import random
from collections import Counter
from xml.etree import ElementTree

import pytest
import yaml
from fuzz.twist_inputs import twist

import skerry
from skerry.formats import write_puzzle
from skerry.twists.language import limits

INPUTS = int(os.environ.get("SKERRY_FUZZ", "400"))
BATCH = 200
BOARDS = [
    {"size": 2, "rules": ["latin", "shading", {"regions": {"map": ["AA", "BB"]}}]},
    {"size": "2x3", "digits": "1-1", "rules": [{"deconstruction": {"box": "1x1", "count": 2}}, "shading"]},
]
FEW_STEPS = 30_000
"""So that a runaway is met in a moment. tests/twists/runaways.py shows that all work counts as steps."""


def files_of(seed):
    """A puzzle file and, one time in ten, a library that holds its twist's definition."""
    rng = random.Random(seed)
    board, keys, library = BOARDS[rng.random() < 0.2], twist(rng), None
    if rng.random() < 0.1:
        library = json.dumps({"mine": {key: keys[key] for key in keys if key != "clues"}}, indent=1)
        keys = {"name": "mine", "clues": keys.get("clues")}
    puzzle = board | {"rules": [*board["rules"], {"twist": keys}], "fog": {"lit": "r1c1 r1c2"}}
    return json.dumps(puzzle, indent=1) if seed % 8 else yaml.safe_dump(puzzle, sort_keys=False), library


def assert_plain(text):
    assert text.isprintable() and len(text) < 5_000, ascii(text)


def use(puzzle):
    """State it, solve it, check answers with and without fog, draw it, publish it and save it."""
    result = skerry.solve(puzzle, timeout=60)
    assert result.verdict != "unknown"
    for reason in result.clash:
        assert_plain(reason.message)
    for solution in result.solutions[:1]:
        assert skerry.check(puzzle, solution.to_json()).status == "solved"
    wrong = "1 2\n2 1" if puzzle.grid.width == 2 else "1 - -\n- - 1"
    for as_player in (False, True):
        for violation in skerry.check(puzzle, {"digits": wrong}, as_player=as_player).violations:
            assert_plain(violation.message)
    ElementTree.fromstring(puzzle._repr_svg_())
    assert skerry.convert(puzzle, "sudokupad", timeout=60).output
    assert skerry.load(write_puzzle(puzzle)).rules == puzzle.rules
    return "solved"


def outcome(seed):
    text, library = files_of(seed)
    try:
        return use(skerry.load(text, twists=library))
    except skerry.InputError as error:
        lines = (library if "library" in error.source else text).count("\n") + 1
        assert error.line and 1 <= error.line <= lines, f"seed {seed} has no line: {error}"
        assert_plain(str(error))
        return "refused"
    except Exception as error:
        raise AssertionError(f"seed {seed}:\n{text}\n{library}") from error


@pytest.mark.parametrize("start", range(0, INPUTS, BATCH))
def test_a_twist_is_used_or_refused_at_its_line(start, monkeypatch):
    monkeypatch.setattr(limits, "MAX_STEPS", FEW_STEPS)
    outcomes = Counter(map(outcome, range(start, start + BATCH)))
    assert min(outcomes["solved"], outcomes["refused"]) >= BATCH // 10, outcomes
