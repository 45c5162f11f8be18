"""The server's pages, files and routes."""

import mimetypes
from collections.abc import Awaitable, Callable
from functools import cache
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from skerry.drawing import fonts
from skerry.web import calls
from skerry.web.routes import ROUTES
from skerry.web.served import Pools, ServedCall

PAGE = Path(__file__).parent / "page"
_LETTERS = [*range(0x20, 0x250), *range(0x2010, 0x2030), *range(0x2190, 0x2194), 0x2212]
"""Latin, with dashes and arrows. Other scripts come from the browser's own fonts."""


def make_app(services: calls.Services, pools: Pools) -> Starlette:
    # Windows takes these from a registry that other programs alter, and a browser then refuses the modules.
    for ending, kind in ((".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")):
        mimetypes.add_type(kind, ending)
    app = Starlette(
        routes=[
            Route("/", _home),
            *(Route(f"/{name}", _page(name)) for name in ("gallery", "play", "desk")),
            Route("/favicon.ico", _icon),
            Route("/_/font/{weight}", _font),
            Mount("/_/page", StaticFiles(directory=PAGE)),
            *(_posted(route, services, pools) for route in ROUTES),
        ]
    )
    app.state.services = services
    return app


def _posted(route: calls.Route, services: calls.Services, pools: Pools) -> Route:
    async def endpoint(request: Request) -> Response:
        status, content = await ServedCall(route, services, pools, request).answer()
        return Response(content, status, media_type="application/json")

    return Route(route.path, endpoint, methods=["POST"])


async def _home(request: Request) -> Response:
    first = request.app.state.services.first
    return RedirectResponse(f"/play?puzzle={first}") if first else await _page("gallery")(request)


def _page(name: str) -> Callable[[Request], Awaitable[Response]]:
    async def page(_: Request) -> Response:
        return FileResponse(PAGE / name / "index.html", media_type="text/html")

    return page


async def _icon(_: Request) -> Response:
    return FileResponse(PAGE / "shared" / "icon.svg")


def _font(request: Request) -> Response:
    return Response(page_font(request.path_params["weight"] == "bold"), media_type="font/otf")


@cache
def page_font(bold: bool) -> bytes:
    """The font of `skerry draw`, to whose widths the shapes' texts are fitted."""
    return (fonts.BOLD if bold else fonts.REGULAR).subset(map(chr, _LETTERS))
