"""The twists on the manual's page say what the built-in rules say."""

import re

import pytest
import yaml
from analysis.test_count import KNOWN
from support import ROOT

import skerry
from skerry.rulebook.twists.language.vocabulary import MODULES, WORDS
from skerry.rulebook.twists.looks import COLOURS, LOOKS

PAGE = (ROOT / "docs" / "twists.md").read_text(encoding="utf-8")
COAST, NUMBERED = (
    yaml.safe_load(text)[0]["twist"] for text in re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
)


def restated():
    for case in KNOWN:
        (expected, size, rules), marks = (case.values, case.marks) if hasattr(case, "marks") else (case, ())
        *others, last = rules
        [(name, cells)] = last.items() if isinstance(last, dict) else [(last, None)]
        if name == "edge-sweeper":
            twist = COAST | {"clues": cells.split()}
        elif "void-x-sums" in others:
            others.remove("void-x-sums")
            twist = NUMBERED | {"clues": [{"cells": cells, "draw": name}]}
        else:
            continue
        marks = marks or [pytest.mark.corpus] * (expected > 2000)
        yield pytest.param(expected, size, [*others, {"twist": twist}], marks=marks, id=f"{name} {cells}")


@pytest.mark.parametrize(("expected", "size", "rules"), list(restated()))
def test_a_restated_rule_counts_the_same(expected, size, rules):
    result = skerry.count({"size": size, "rules": rules})
    assert (result.count, result.complete) == (expected, True)


def test_both_rules_have_their_cases():
    assert [case.values[0] for case in restated()] == [4828, 6, 336, 1400, 8470, 20294]


def test_every_word_is_on_the_page():
    assert {word.make.__module__ for word in WORDS.values()} == {m.__name__ for m in MODULES}
    for name, word in WORDS.items():
        assert f"`{word.usage if name == word.name else name}`" in PAGE
    assert all(f"`{name}`" in PAGE for name in (*LOOKS, *COLOURS))
