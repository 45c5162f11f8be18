"""The bundled examples are a graded set."""

import pytest

import skerry

NAMES = [example.name for example in skerry.examples()]
GRADES = ("easy", "medium", "hard")


def test_each_ruleset_has_each_size_from_easy_to_hard():
    kinds = ("deconstructed-5", "deconstructed-11", "sweeper-6", "sweeper-9")
    graded = [f"{kind}-{grade}" for kind in kinds for grade in GRADES]
    assert NAMES[: len(graded)] == graded


@pytest.mark.parametrize(
    "name",
    [name if int(name.split("-")[1]) < 9 else pytest.param(name, marks=pytest.mark.corpus) for name in NAMES],
)
def test_an_example_is_as_hard_as_its_name_says(name):
    path, puzzle = skerry.path(name), skerry.load(name)
    assert (path.complete, path.difficulty) == (True, name.split("-")[-1])
    assert skerry.check(puzzle, puzzle.solution).status == "solved"
