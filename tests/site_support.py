"""The built site on a plain file server, under a sub-path."""

import os
import re
import subprocess
import sys

from support import ROOT

SUB_PATH = "some/where"

_ASK = """async ([path, body]) => {
    const { ask } = await import(new URL("../shared/server.js", document.querySelector("script").src));
    const refused = ({ status, message, line }) => [status, { error: message, line }];
    return ask(path, body).then((said) => [200, said], refused);
}"""


def build(folder, sources=ROOT / "src"):
    environment = os.environ | {"PYTHONPATH": str(sources)}
    subprocess.run([sys.executable, "-m", "sitebuild", folder], cwd=ROOT, env=environment, check=True)
    return folder


def ask(page, path, body):
    """The status and the reply that a page of the site, or of the server, gets."""
    return tuple(page.evaluate(_ASK, [path, body]))


class Site:
    """It stands in for a `Server`. Its shelf is in a browser, so `post` needs a `tab` there."""

    tab = None

    def __init__(self, built, root):
        self.root, self.port = root, 0
        (root / SUB_PATH).parent.mkdir(parents=True)
        self.publish(built)
        self.start()

    def publish(self, built):
        (self.root / SUB_PATH).unlink(missing_ok=True)
        (self.root / SUB_PATH).symlink_to(built)

    def start(self):
        command = [sys.executable, "-u", "-m", "http.server", str(self.port), "--bind", "127.0.0.1"]
        self.process = subprocess.Popen(
            command, cwd=self.root, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        self.port = int(re.search(r"port (\d+)", self.process.stdout.readline())[1])
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url = f"{self.origin}/{SUB_PATH}/"

    def stop(self):
        self.process.terminate()
        self.process.wait(30)
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def address(self, page):
        return self.url if page == "gallery" else f"{self.url}{page}.html"

    def post(self, path, body):
        if self.tab.url != self.url:
            self.tab.goto(self.url)
        return ask(self.tab, path, body)
