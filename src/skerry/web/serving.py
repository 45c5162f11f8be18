"""Starting the server."""

import errno
import os
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from ipaddress import ip_address
from pathlib import Path

import platformdirs
import uvicorn

from skerry.api.sources import PuzzleSource, Source, load
from skerry.bundled import bundled
from skerry.errors import InputError, quoted
from skerry.web import opening
from skerry.web.app import make_app
from skerry.web.calls import Services
from skerry.web.guards import Guard
from skerry.web.shelf import Shelf


def serve(
    puzzle: PuzzleSource | None = None,
    *,
    port: int = 8420,
    host: str = "127.0.0.1",
    browser: bool = True,
    data: str | os.PathLike[str] | None = None,
    twists: Source | None = None,
    fetch: bool = False,
    ready: Callable[[str], None] | None = None,
) -> None:
    """Serve the player and the setter's desk until Ctrl-C. `ready` is told the address once it listens.

    Port 0 takes a free one. `data` is the folder that keeps opened puzzles. `fetch` allows short links.
    """
    folder = Path(data or os.environ.get("SKERRY_DATA") or platformdirs.user_data_dir("skerry", False))
    shelf = Shelf(folder / "puzzles")
    first = None if puzzle is None else _shelved(puzzle, twists, fetch, shelf)
    with _listening(host, port) as listener, closing(Services(shelf, fetch, first)) as services:
        address, port = listener.getsockname()[:2]
        outward = not ip_address(address).is_loopback
        names = {"localhost", host.lower(), *[socket.gethostname().lower()] * outward}
        app = Guard(make_app(services), names, outward)
        config = uvicorn.Config(app, log_level="error", ws="none", lifespan="off", proxy_headers=False)
        services.pools["quick"].submit(opening.card, shelf.get(first or next(iter(bundled()))))
        shown = "127.0.0.1" if ip_address(address).is_unspecified else host
        url = f"http://{f'[{shown}]' if ':' in shown else shown}:{port}/"
        if ready:
            ready(url)
        if browser:
            # A browser that runs in the terminal would not return.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            _Server(config).run([listener])


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """A search would otherwise be waited for. With its connection gone, it is stopped."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)


def _shelved(puzzle: PuzzleSource, twists: Source | None, fetch: bool, shelf: Shelf) -> str:
    loaded = load(puzzle, twists=twists, fetch=fetch)
    # An example keeps the progress that it has from the gallery.
    if example := next((name for name in bundled() if load(name) == loaded), None):
        return example
    opened = opening.for_the_shelf(loaded)
    return shelf.put(opened.text, opened.look)


def _listening(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise InputError(f"a port is a number from 0 to 65535, not {port}")
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, ValueError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            cause = f"port {port} is in use, perhaps by another Skerry; stop that, or choose one with --port"
            raise InputError(cause) from None
        raise InputError(f"cannot listen on {quoted(host)}, port {port}: {error}") from None
