"""Whole paths through the smaller corpus files, each step checked by a search of its own."""

import pytest
from steps_support import assert_sound_path
from support import ROOT, corpus

import skerry

pytestmark = pytest.mark.corpus

FILES = [
    "founding/*-[56]-*",
    "founding/deconstructed-11-a",
    "shading/raising-sails",
    "shading/killer-caves",
    "shading/nurikabe-sight-lines",
    "deconstruction/dark-magic",
]


@pytest.mark.parametrize("path", [found for pattern in FILES for found in corpus(f"{pattern}.yaml")])
def test_every_step_is_forced(path):
    puzzle = skerry.load(path, twists=ROOT / "examples/twists.yaml")
    result = skerry.path(puzzle)
    assert result.complete
    assert_sound_path(puzzle, result)
