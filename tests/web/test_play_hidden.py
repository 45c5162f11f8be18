"""Clues in doubt in the player."""

from play_support import Player, shelve
from playwright.sync_api import expect

GIVENS = ". 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n"
THERMO = {"hidden": {"clue": "thermo", "size": 3, "from": "r3c2", "to": "r4c1", "through": "r3c1"}}
PUZZLE = {"size": 4, "givens": GIVENS, "rules": ["sudoku", THERMO, {"not": {"even": "r1c1"}}]}


def test_a_hidden_clue_is_marked_cell_by_cell(page, server):
    player = Player(page, server, shelve(server, PUZZLE)).open()
    player.enter("r1c1", 1)
    expect(player.messages).to_contain_text("not every cell of a hidden thermometer is marked")
    for cell in ("r3c2", "r3c1", "r4c1"):
        player.enter(cell, "g")
    expect(page.get_by_role("dialog")).to_contain_text("Solved")


def test_it_need_not_be_marked_if_the_digits_decide(page, server):
    player = Player(page, server, shelve(server, PUZZLE | {"decides": "digits"})).open()
    player.enter("r1c1", 1)
    expect(page.get_by_role("dialog")).to_contain_text("Solved")
