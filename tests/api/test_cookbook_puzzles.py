"""Each puzzle of the cookbook has its stored solution and no other, and can be drawn and saved."""

import pytest
from support import ROOT

import skerry

PUZZLES = sorted((ROOT / "examples" / "puzzles").glob("*.yaml"))


@pytest.mark.parametrize("path", PUZZLES, ids=lambda path: path.stem)
def test_it_has_its_stored_solution(path):
    puzzle = skerry.load(path)
    result = skerry.solve(puzzle)
    assert (result.verdict, result.warnings) == ("unique", ())
    assert result.solutions[0].to_json() == puzzle.board.completed(puzzle.solution).to_json()
    assert skerry.check(puzzle, puzzle.solution).status == "solved"
    assert skerry.load(skerry.convert(puzzle, "yaml").output) == puzzle
