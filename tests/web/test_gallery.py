"""The gallery in a browser."""

import re

import pytest
from playwright.sync_api import expect
from support import puzzle_file

import skerry


def test_each_example_has_a_card_with_its_picture(server, page):
    page.goto(server.url)
    titles = sorted(example.title for example in skerry.examples())
    expect(page.locator(".card .board[viewBox]")).to_have_count(len(titles))
    assert sorted(page.locator(".card strong").all_inner_texts()) == titles
    page.get_by_role("link", name=skerry.load("sweeper-6-easy").title).click()
    expect(page).to_have_url(f"{server.address('play')}?puzzle=sweeper-6-easy")


def test_opening_shows_an_error_and_then_takes_a_file(server, page):
    page.goto(server.url)
    page.get_by_role("button", name="Open a file or link").click()
    page.get_by_label("Link or text").fill("size: 4\nrules:\n  - <b>bold</b>")
    page.get_by_role("button", name="Open", exact=True).click()
    expect(page.locator(".notice.bad")).to_contain_text("Line 3: unknown rule '<b>bold</b>'")
    page.get_by_label("Or a file").set_input_files(puzzle_file("sweeper-6-a"))
    page.get_by_role("button", name="Open", exact=True).click()
    expect(page).to_have_url(re.compile(r"/play(\.html)?\?puzzle=[0-9a-f]{12}$"))


def test_a_puzzle_is_listed_although_its_player_never_opened(server, page):
    page.goto(server.url)
    page.get_by_role("button", name="Open a file or link").click()
    text = "title: Unseen\nsize: 4\nrules: [sudoku, drawing: {marks: [{text: x, at: r1c1}]}]"
    page.get_by_label("Link or text").fill(text)
    page.get_by_role("button", name="Open", exact=True).click()
    expect(page.get_by_role("link", name="Go on all the same")).to_be_visible()
    page.reload()
    expect(page.locator(".card", has_text="Unseen")).to_have_count(1)


def test_a_puzzle_under_way_is_listed_and_its_title_stays_text(server, page):
    title = "<img src=x onerror=alert(1)>"
    name = server.post("/_/open", {"content": f"title: '{title}'\nsize: 4\nrules: [sudoku]"})[1]["id"]
    page.goto(server.url)
    page.evaluate(
        'key => localStorage.setItem(key, \'{"format": 1, "started": true}\')', f"skerry.play.{name}"
    )
    page.reload()
    expect(page.locator(".card", has_text="Started").locator("strong")).to_have_text(title)


def test_a_pasted_puzzle_is_offered_for_opening(server, page):
    page.goto(server.url)
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    page.evaluate("""() => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "size: 4");
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }""")
    expect(page.get_by_label("Link or text")).to_have_value("size: 4")


@pytest.mark.server_only
def test_a_new_puzzle_is_asked_for_and_can_be_cancelled(server, page):
    page.route("**/_/generate", lambda route: None)
    page.goto(server.url)
    page.get_by_role("button", name="A new puzzle").click()
    page.get_by_label("Deconstructed Fog, 5×5").check()
    with page.expect_request("**/_/generate") as asked:
        page.get_by_role("button", name="Make it").click()
    assert asked.value.post_data_json == {"ruleset": "deconstructed-fog", "size": 5, "difficulty": "medium"}
    with page.expect_event("requestfailed"):
        page.get_by_role("button", name="Cancel").click()


@pytest.mark.corpus
def test_a_new_puzzle_can_be_made(server, page):
    page.goto(server.url)
    page.get_by_role("button", name="A new puzzle").click()
    page.get_by_label("Deconstructed Fog, 5×5").check()
    page.get_by_label("Easy", exact=True).check()
    page.get_by_role("button", name="Make it").click()
    page.wait_for_url(re.compile(r"\?puzzle="), timeout=300_000)
    made = skerry.load(server.post("/_/desk/source", {"puzzle": page.url.split("=")[1]})[1]["text"])
    assert (str(made.grid), skerry.path(made).difficulty) == ("5x5", "easy")
