"""The rules text and publishing, by pointer."""

import re
from pathlib import Path

import pytest
from desk_support import KEY, Desk, hold
from playwright.sync_api import expect

from skerry.formats import read_puzzle

RISING = "Digits along a thermometer increase from the bulb."
KNIGHT = "Cells a knight's move apart cannot contain the same digit."
DRAFT = f"size: 4\ntext: {RISING} {KNIGHT}\nrules:\n  - sudoku\n  - thermo: r1c1 r1c2\n"


def publish(page):
    page.locator(".top-bar button.primary").click()
    return page.get_by_role("dialog")


def test_a_text_that_differs_is_listed_mended_and_published(page, server):
    desk = Desk(page, server, DRAFT)
    tab, prose = page.locator("[data-form='Rules text']"), page.locator(".prose")
    expect(tab.locator(".count")).to_have_text("1")
    faults = ["more than one solution", "differs from the rules in 1 sentence", "no title"]
    expect(publish(page).get_by_role("listitem")).to_contain_text(faults)
    desk.press("Open Rules text")

    prose.get_by_text(RISING).click()
    expect(page.locator(".sheet .pointed").first).to_be_attached()
    desk.press("Remove the sentence")
    expect(tab.locator(".count")).to_be_hidden()
    page.mouse.move(*desk.point(1, 2))
    expect(prose.locator(".here")).to_contain_text(RISING)

    desk.press("Go back to our wording")
    desk.press("Write your own")
    page.keyboard.press("Control+End")
    page.keyboard.type("\nThe heron outweighs every third digit.")
    desk.press("Done")
    desk.press("It is no rule")
    kept = f"() => JSON.parse(localStorage['{KEY}mine']).text"
    desk.until(lambda: "# Vouched for" in page.evaluate(kept))

    expect(publish(page).get_by_role("listitem")).to_contain_text([faults[0], faults[2]])
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(2)
    desk.press("Make a link")
    link = page.get_by_label("SudokuPad link").input_value()
    assert read_puzzle(link, prose=False).text == read_puzzle(page.evaluate(kept)).text
    desk.press("Close")
    desk.press("Test play")
    expect(page.get_by_role("link", name="Play in a new tab")).to_have_attribute(
        "href", re.compile("&test=mine$")
    )


@pytest.mark.server_only
def test_a_link_waits_for_the_list_of_faults_and_the_file_does_not(page, server):
    held = hold(page, "review")
    desk = Desk(page, server, DRAFT)
    desk.ready()
    publish(page)
    desk.until(lambda: held)
    expect(page.get_by_role("button", name="Make a link")).to_be_disabled()
    with page.expect_download() as saved:
        desk.press("Save YAML")
    assert Path(saved.value.path()).read_text() == DRAFT
    desk.until(lambda: len(held) == 2)
    desk.press("Skip")
    expect(page.get_by_role("dialog")).to_contain_text("has not been checked")
    expect(page.get_by_role("button", name="Make a link")).to_be_enabled()
