"""`skerry serve` in a process of its own."""

import json
import re
import subprocess
import sys
from http.client import HTTPConnection


class Server:
    def __init__(self, data, *arguments):
        self.data, self.arguments, self.port = data, arguments, 0
        self.start()

    def start(self):
        command = [sys.executable, "-m", "skerry", "serve", "--no-browser", "--data", self.data]
        self.process = subprocess.Popen(
            [*command, "--port", str(self.port), *self.arguments], stdout=subprocess.PIPE, text=True
        )
        found = re.search(r"(http://\S+:(\d+))/", self.process.stdout.readline())
        assert found, "the server did not start"
        self.origin = self.url = found[1]
        self.port = int(found[2])

    def address(self, page):
        return f"{self.url}/{page}"

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=30)

    def restart(self):
        self.stop()
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def send(self, method, path, body=None, **headers):
        """A connection whose response is still to be read."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        connection.request(
            method, path, body, {name.replace("_", "-"): text for name, text in headers.items()}
        )
        return connection

    def ask(self, method, path, body=None, **headers):
        """The response, with its bytes in `content`."""
        connection = self.send(method, path, body, **headers)
        try:
            response = connection.getresponse()
            response.content = response.read()
            return response
        finally:
            connection.close()

    def post(self, path, body, **headers):
        response = self.ask("POST", path, json.dumps(body), Content_Type="application/json", **headers)
        return response.status, json.loads(response.content)
