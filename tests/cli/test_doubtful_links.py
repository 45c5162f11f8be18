"""A link with a stored solution and marks without a rule is never said to have several solutions."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import skerry
from skerry.web.desk import counts, starters
from skerry.web.opening import Brought

SOLUTION = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]
MISSING = "a rule is probably missing"


def link(givens, **keys):
    cells = [{"value": digit, "given": True} if i < givens else {} for i, digit in enumerate(SOLUTION)]
    circle = {"cells": ["R4C1"], "baseC": "#FFFFFF", "outlineC": "#000000", "width": 0.7, "height": 0.7}
    grid = [cells[i : i + 4] for i in range(0, 16, 4)]
    return json.dumps({"size": 4, "grid": grid, "circle": [circle], "solution": SOLUTION, **keys})


@pytest.fixture(autouse=True)
def _links(run):
    Path("several").write_text(link(8))
    Path("one").write_text(link(12))


@pytest.mark.parametrize("command", ["solve", "audit", "path", "hint"])
def test_several_solutions_are_unknown_until_the_marks_are_waived(run, command):
    doubted = run(command, "several", "--json")
    assert (doubted.code, doubted.json["verdict"]) == (3, "unknown")
    assert MISSING in doubted.json["warnings"][0] and "more than one solution" not in doubted.out
    waived = run(command, "several", "--json", "--ignore-unsupported")
    assert (waived.code, waived.json["verdict"]) == (1, "multiple") and MISSING not in waived.out
    unique = run(command, "one", "--json")
    assert unique.code == 0 and MISSING not in unique.out


def test_a_count_is_of_the_rules_that_were_read(run):
    assert "4 solutions under the rules that were read" in run("count", "several", "--estimate").out
    text = starters.opened(Brought(link(8), None, False, False, True))["text"]
    assert counts.total(text, 60)["as_read"] and counts.each_candidate(text, 60)["as_read"]


def test_verify():
    assert [skerry.verify(name).verdict for name in ("several", "one")] == ["unknown", "unique"]
    assert MISSING in skerry.verify("several").warnings[0]


@pytest.mark.parametrize("question", [skerry.audit, skerry.path])
def test_a_page_says_the_same(question):
    question("several", output="page.html")
    page = Path("page.html").read_text("utf-8")
    assert MISSING in page and "Multiple solutions" not in page and "more than one solution" not in page


def test_the_fog_is_undecided_too():
    Path("foggy").write_text(link(8, foglight=["R1C1"]))
    assert skerry.audit("foggy").fog.verdict == "unknown"


def test_a_solution_is_still_drawn(run):
    drawn = run("draw", "several", "--solution", "-o", "a.svg", "--json")
    assert (drawn.code, drawn.json["verdict"], Path("a.svg").exists()) == (0, "unknown", True)
    assert MISSING in drawn.out and "more than one solution" not in drawn.out


def test_a_count_and_a_new_link_carry_the_warning():
    assert skerry.count("several").count == 4
    for ask in (skerry.count, lambda name: skerry.convert(name, "sudokupad")):
        assert MISSING in " ".join(ask("several").warnings)
        assert MISSING not in " ".join(ask("one").warnings)


def test_generate():
    made = skerry.generate("several", seed=1)
    assert made.verdict == "unique" and "missing rule" in " ".join(made.warnings)
    hopeless = replace(skerry.load({"size": 2, "rules": ["latin", "shading"]}), in_doubt=True)
    assert skerry.generate(hopeless, add="givens", seed=1).verdict == "unknown"
