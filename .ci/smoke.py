"""Use the built site once in Firefox or WebKit. The full tests of the page run in Chromium."""

import argparse
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from site_support import Site  # noqa: E402

# Headless browsers differ in where a download goes, so the picture is caught on its way.
CATCH_DOWNLOADS = """
const make = URL.createObjectURL;
URL.createObjectURL = (blob) => { if (blob.size) window.lastBlob = blob; return make(blob); };
HTMLAnchorElement.prototype.click = () => {};
"""
LAST_DOWNLOAD = "lastBlob.arrayBuffer().then((bytes) => arguments[0]([...new Uint8Array(bytes)]))"


def found(program: str) -> str:
    return shutil.which(program) or sys.exit(f"{program} is not on the PATH")


def launched(name: str) -> webdriver.Remote:
    if name == "webkit":
        return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(found("WebKitWebDriver")))
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr") or found("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(found("geckodriver")))


class Visitor:
    def __init__(self, browser: webdriver.Remote) -> None:
        self.browser = browser
        self.until = WebDriverWait(browser, 90, 0.1, [StaleElementReferenceException]).until

    def sees(self, selector: str, words: str = ""):
        def first(_: object):
            elements = self.browser.find_elements("css selector", selector)
            return next((each for each in elements if words in each.get_property("textContent")), None)

        return self.until(first, f"no {selector} with {words!r}")

    def press(self, words: str) -> None:
        self.until(lambda _: self.sees("button:enabled", words).click() or True)


def use(browser: webdriver.Remote, site: Site, picture: Path | None) -> None:
    visitor = Visitor(browser)
    browser.get(site.url)
    visitor.sees(".card .board[viewBox]")
    visitor.sees("footer", "offline")
    print("ok: the gallery shows, and the site is saved", flush=True)

    browser.get(f"{site.address('play')}?puzzle=deconstructed-5-easy")
    visitor.sees('.player[data-settled="true"]')
    for words in ("Hint", "Which rules?", "Show the step", "Apply the step"):
        visitor.press(words)
    visitor.sees(".card", "Applied")
    print("ok: a hint is applied", flush=True)

    browser.get(f"{site.address('desk')}?puzzle=sweeper-9-medium")
    visitor.sees('.verdict[data-verdict="unique"]')
    visitor.press("Solve path")
    visitor.sees(".solver .waited", "entries found")
    visitor.press("Cancel")
    visitor.press("Spare clues")
    visitor.sees(".solver .waited", "spare")
    visitor.press("Cancel")
    print("ok: the desk gives a verdict, and a search reports and is cancelled", flush=True)

    browser.execute_script(CATCH_DOWNLOADS)
    visitor.press("Publish")
    visitor.press("PNG")
    visitor.sees(".notice.good", "The picture is saved")
    png = bytes(browser.execute_async_script(LAST_DOWNLOAD))
    assert png.startswith(b"\x89PNG") and len(png) > 20_000
    if picture:
        picture.write_bytes(png)
    visitor.press("Share")
    link = visitor.sees('[aria-label="Skerry link"]').get_property("value")
    print("ok: it saves a PNG and makes a link", flush=True)

    site.stop()
    browser.get(link)
    visitor.sees('.player[data-settled="true"]')
    # The driver's own refresh is a forced one, which goes round the service worker.
    browser.execute_script("document.body.replaceChildren(); location.reload()")
    visitor.press("Hint")
    visitor.sees(".card", "Hint 1 of 3")
    print("ok: with the file server stopped, the link opens and gives a hint", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("browser", choices=["firefox", "webkit"])
    parser.add_argument("--picture", type=Path, help="keep the PNG here, to look at")
    asked = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        Site(ROOT / "site", Path(folder)) as site,
        launched(asked.browser) as browser,
    ):
        print(browser.capabilities["browserName"], browser.capabilities["browserVersion"], flush=True)
        browser.set_window_size(1280, 900)
        use(browser, site, asked.picture)


if __name__ == "__main__":
    main()
