"""The walkthrough's script, in a browser."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect
from showing_support import OPEN, supposition

import skerry
from skerry.reports.walkthrough import walkthrough


@pytest.mark.server_only
def test_the_keys_go_through_a_chain_or_past_it(page):
    single = replace(supposition(), technique="naked-single", chain=(), effort=1, text="It is so.")
    page.set_content(walkthrough(OPEN, skerry.PathResult("unique", (supposition(), *[single] * 3))))
    for key, place in [
        ("ArrowRight", "Step 1"),
        ("Shift+ArrowRight", "Step 2"),
        ("Shift+ArrowRight", "The end"),
        ("Shift+ArrowLeft", "Step 2"),
        ("ArrowLeft", "Step 1, link 6 of 6"),
    ]:
        page.keyboard.press(key)
        expect(page.locator("#place")).to_have_text(place)
    expect(page.locator("#now p")).to_have_text(["Suppose r1c1 is 1. Say r1c2 is 3.", "But 3 fails."])
    expect(page.locator(".walk svg text[fill='#c2410c']")).to_have_text(["1", "3"])
    expect(page.locator("details.run")).not_to_have_attribute("open", "")
