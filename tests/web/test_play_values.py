"""Second digits and a cipher's key, in a real browser."""

import pytest
from play_support import Player, shelve
from playwright.sync_api import expect
from support import ROOT

import skerry


@pytest.fixture
def play(page, server):
    def opened(name):
        puzzle = skerry.load(ROOT / "examples" / "puzzles" / f"{name}.yaml")
        return Player(page, server, shelve(server, puzzle)).open(), puzzle.solution

    return opened


def test_two_digits_may_be_entered_in_either_order(play):
    player, solution = play("schroedinger-means")
    pairs = {cell: high for cell, high in solution["schroedinger"].items() if high >= 0}
    for cell, low in solution["digits"].items():
        player.enter(str(cell), pairs[cell] if cell in pairs and cell.row < 3 else low)
    player.press("t")
    for cell, high in pairs.items():
        low = solution["digits"][cell]
        player.enter(str(cell), low if cell.row < 3 else high)
        assert player.drawn(str(cell)) == [str(low), str(high)]
    expect(player.page.get_by_role("dialog")).to_contain_text("Solved")
