"""The numbers of solutions that brute force gave for small puzzles of each family of rules."""

import pytest
import yaml
from support import SHARED, make, needs_corpus

import skerry
from skerry.model.catalogue import catalogue

pytestmark = [pytest.mark.corpus, needs_corpus]
COUNTS = SHARED / "corpus/families/counts.yaml"


def names(case):
    return [item if isinstance(item, str) else next(iter(item)) for item in case["rules"]]


def can_be_stated(case):
    """Holes and unknown regions under a region-sum line wait for more than a rule's name."""
    waiting = "holes" in case or {"chaos-construction", "region-sum"} <= set(names(case))
    return set(names(case)) <= set(catalogue()) and not waiting


CASES = list(filter(can_be_stated, yaml.safe_load(COUNTS.read_text("utf-8")))) if COUNTS.exists() else []


@pytest.mark.parametrize("case", CASES, ids=lambda case: " ".join(names(case)))
def test_the_count_comes_out(case):
    keys = {key: value for key, value in case.items() if key not in ("size", "rules", "count")}
    assert skerry.count(make(case["size"], *case["rules"], **keys)).count == case["count"]


def test_the_layers_that_we_have_are_counted():
    assert {"doublers", "loop", "wall"} <= {name for case in CASES for name in names(case)}
