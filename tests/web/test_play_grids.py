"""Holes and the key under the grid, in a real browser."""

import pytest
from desk_support import Desk
from play_support import Player, digits_of, shelve
from playwright.sync_api import expect
from support import ROOT

import skerry


def example(name):
    return skerry.load(ROOT / "examples" / "puzzles" / f"{name}.yaml")


@pytest.fixture
def play(page, server):
    return lambda puzzle: Player(page, server, shelve(server, puzzle)).open()


def test_a_hole_cannot_be_selected_and_the_arrows_jump_it(play, page):
    player = play(example("holes"))
    assert len(player.board()) == 33
    player.enter("r3c2", "ArrowRight")
    assert player.selected() == ["r3c4"]
    player.enter("r2c6", "ArrowUp")
    assert player.selected() == ["r6c6"]
    page.mouse.click(*player.middle("r3c2", across=1.5))
    assert player.selected() == []
    page.mouse.move(*player.middle("r3c2"))
    page.mouse.down()
    page.mouse.move(*player.middle("r3c4"))
    page.mouse.up()
    assert player.selected() == ["r3c2", "r3c4"]


def test_overlapping_squares_to_the_end(play, page):
    player = play(puzzle := example("twodoku"))
    page.mouse.move(*player.middle("r3c6", down=-0.5))
    expect(player.messages).to_contain_text("X-sum")
    for cell, digit in digits_of(puzzle).items():
        player.enter(cell, digit)
    expect(page.get_by_role("dialog")).to_contain_text("Solved")


def test_a_key_is_filled_in_like_cells(play, page):
    cipher = [{"cipher": {"letters": "AB", "values": "0-12"}}, {"cage": {"cells": "r1c1 r1c2", "sum": "A"}}]
    player = play({"size": 4, "rules": ["sudoku", *cipher]})
    player.enter("r4c2", "ArrowDown", 1, 2)
    assert player.selected() == ["r6c2"] and player.drawn("r6c2") == ["12"]
    assert player.saved()["position"] == {"entry/cipher/A": 12}
    player.enter("r6c3", 3)
    assert [player.settled().says("r6c2"), player.says("r6c3")] == ["key A, 12, in conflict", "key B, 3"]
    player.enter("r6c2", "Delete")
    player.enter("r1c1", 4)
    assert player.saved()["position"] == {"entry/cipher/B": 3, "entry/digits/r1c1": 4}


def test_the_desk_takes_outside_clues_in_holes_and_nothing_else(page, server):
    rules = "rules:\n  - sudoku: {at: r1c1 r3c3, size: 4}\n  - x-sum: {at: left 1, sum: 10}\n"
    desk = Desk(page, server, f"size: 6\nholes: rest\n{rules}")
    desk.says("multiple")
    expect(page.locator(".slot")).to_have_count(22)
    desk.press("Digit")
    desk.click(6, 1)
    desk.keys("1")
    desk.click(6, 3)
    desk.keys("2")
    desk.holds("givens: {r6c3: 2}")
    desk.click(2, 6)
    desk.keys("6 Enter")
    desk.holds("x-sum: {at: top 6, sum: 6}")
