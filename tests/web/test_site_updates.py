"""The site works offline, and a new version replaces the old one whole."""

import re
import shutil

import pytest
from desk_support import Desk
from play_support import Player
from playwright.sync_api import expect
from site_support import Site, ask, build
from support import ROOT

pytestmark = pytest.mark.site

SMALL = "title: Mine\nsize: 4\nrules: [sudoku]\ngivens: 12343412214343..\n"


@pytest.fixture
def site(built, tmp_path):
    with Site(built, tmp_path) as running:
        yield running


@pytest.fixture(scope="module")
def second(tmp_path_factory):
    """A build whose page and whose Python both differ from the first."""
    sources = shutil.copytree(ROOT / "src", tmp_path_factory.mktemp("second") / "src")
    for file, old in (("page/shared/chrome.js", '"Puzzles"'), ("play/helping.py", '"sound"')):
        path = sources / "skerry/web" / file
        path.write_text(path.read_text(encoding="utf-8").replace(old, '"Second"'), encoding="utf-8")
    return build(sources.with_name("site"), sources)


def visited(tab, site):
    tab.goto(site.url)
    expect(tab.locator("footer")).to_contain_text("It is saved for use offline")
    return tab


def versions(tab):
    """Which builds the tab's page and its Python are of."""
    python = ask(tab, "/_/play/check", {"puzzle": "sweeper-6-easy", "position": {}})[1]["status"]
    page = tab.locator("nav a").first.inner_text()
    return [["Puzzles", "Second"].index(page) + 1, ["sound", "Second"].index(python) + 1]


def test_after_one_visit_to_the_gallery_all_works_without_the_file_server(empty_profile, site):
    tab = visited(empty_profile(), site)
    site.stop()
    tab.context.new_cdp_session(tab).send("Network.clearBrowserCache")
    tab.reload()
    tab.get_by_role("button", name="Open a file or link").click()
    tab.get_by_label("Link or text").fill(SMALL)
    tab.get_by_role("button", name="Open", exact=True).click()
    tab.wait_for_url(re.compile("puzzle="))
    player = Player(tab, site, "").settled()
    player.enter("r4c3", 2)
    tab.reload()
    player.settled().enter("r4c4", 1)
    expect(tab.get_by_role("dialog")).to_contain_text("Solved!")
    Desk(tab, site, SMALL).says("unique")


def test_no_script_is_cut_off_when_the_service_worker_collects_garbage(empty_profile, site):
    tab = visited(empty_profile(), site)
    [worker] = tab.context.service_workers
    worker.evaluate("() => { setInterval(() => gc({ type: 'major', execution: 'async' }), 15) }")
    for _ in range(20):
        player = Player(tab.context.new_page(), site, "sweeper-6-easy")
        player.page.goto(player.url)
        expect(player.cell("r1c1")).to_be_visible()
        player.page.close()


def test_an_update_is_whole_and_keeps_everything(empty_profile, site, second, tmp_path):
    old = visited(empty_profile(), site)
    name = ask(old, "/_/open", {"content": SMALL})[1]["id"]
    Desk(old, site, SMALL).says("unique")
    Player(old, site, name).open().enter("r4c3", 2)
    old.goto(site.url)

    # The new pages and service worker are up, but one file is still on its way.
    uploading = shutil.copytree(second, tmp_path / "uploading")
    next(uploading.glob("app-*/skerry.pack")).write_bytes(b"half")
    site.publish(uploading)
    refused = """async () => {
        const { installing: worker } = await (await navigator.serviceWorker.ready).update();
        while (worker.state === "installing") await new Promise((then) => (worker.onstatechange = then));
        return worker.state;
    }"""
    assert old.evaluate(refused) == "redundant"
    new = old.context.new_page()
    new.goto(site.url)
    assert versions(new) == [1, 1]

    site.publish(second)
    new.reload()
    for tab in (old, new):
        expect(tab.locator(".update")).to_contain_text("A new version of Skerry is ready")
    site.stop()
    new.get_by_role("button", name="Reload").click()
    expect(new.locator("nav")).to_contain_text("Second")
    # The old tab starts its first worker only now, when the file server has long lost its files.
    old.context.new_cdp_session(old).send("Network.clearBrowserCache")
    assert (versions(new), versions(old)) == ([2, 2], [1, 1])

    old.close()
    assert Player(new, site, name).open().says("r4c3") == "2"
    desk = Desk(new, site)
    expect(desk.area).to_have_value(SMALL)
    desk.until(lambda: len(new.evaluate("caches.keys()")) == 1)
