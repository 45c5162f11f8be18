"""One JSON request from the page, and the worker processes that answer it."""

import asyncio
import json
import logging
from base64 import b64decode
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from skerry.errors import InputError
from skerry.formats.limits import MAX_BYTES
from skerry.runtime.workers import Died, Overdue, Pool
from skerry.web.opening import Brought
from skerry.web.shelf import Shelf

T = TypeVar("T")

MAX_REQUEST = 3 * MAX_BYTES
"""Room for the largest puzzle file once it is quoted."""
_GRACE = 1
"""Seconds in which an unwanted task may still finish, since that costs less than starting another process."""


class Lane(NamedTuple):
    workers: int
    """The most workers that may run. They start only as they are needed."""
    limit: float
    """Seconds after which a task's process is ended."""


LaneName = Literal["quick", "search", "long"]
LANES: dict[LaneName, Lane] = {"quick": Lane(4, 30), "search": Lane(8, 150), "long": Lane(4, 900)}


@dataclass
class Services:
    shelf: Shelf
    fetch: bool = False
    """Whether a short link may be fetched from SudokuPad."""
    first: str | None = None
    """The puzzle that the server was started with."""
    prose: bool = True
    """Whether the sentences of a link are read."""
    pools: dict[LaneName, Pool] = field(
        default_factory=lambda: {name: Pool(lane.workers) for name, lane in LANES.items()}
    )

    def close(self) -> None:
        for pool in self.pools.values():
            pool.close()


class _Refused(Exception):
    def __init__(self, status: int, cause: str) -> None:
        self.status, self.cause = status, cause


class Call:
    def __init__(self, request: Request, body: Mapping[str, Any]) -> None:
        self._request, self.body = request, body
        self.services: Services = request.app.state.services
        self.shelf = self.services.shelf

    def field(self, name: str, kind: type[T]) -> T:
        if (value := self.optional(name, kind)) is None:
            raise InputError(f"the request lacks '{name}'")
        return value

    def optional(self, name: str, kind: type[T]) -> T | None:
        value = self.body.get(name)
        if value is None or type(value) is kind:
            return value
        raise InputError(f"the request's '{name}' is of the wrong type")

    def brought(self) -> Brought:
        """The file or link that the page's dialog for opening sends."""
        content: str | bytes
        if (encoded := self.optional("base64", str)) is None:
            content = self.field("content", str)
        else:
            try:
                content = b64decode(encoded, validate=True)
            except ValueError:
                raise InputError("the request's 'base64' is damaged") from None
        lenient = bool(self.optional("ignoreUnsupported", bool))
        return Brought(
            content, self.optional("ruleset", str), lenient, self.services.fetch, self.services.prose
        )

    async def work(self, function: Callable[..., T], *arguments: object, lane: LaneName = "quick") -> T:
        """Call an importable function in a worker, which is stopped if the browser stops waiting."""
        try:
            return await self._work(function, arguments, lane)
        except Died:
            # The worker may have been ended from outside, by no fault of this task.
            return await self._work(function, arguments, lane)

    async def _work(self, function: Callable[..., T], arguments: tuple[object, ...], lane: LaneName) -> T:
        task = self.services.pools[lane].submit(function, *arguments, limit=LANES[lane].limit)
        answer, gone = asyncio.wrap_future(task), asyncio.ensure_future(self._until_gone())
        try:
            either: list[asyncio.Future[Any]] = [answer, gone]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
            if not answer.done():
                task.cancel()
                await asyncio.wait([answer], timeout=_GRACE)
            if gone.done():
                raise ClientDisconnect
            return answer.result()
        finally:
            gone.cancel()
            if not answer.cancel() and not answer.cancelled():
                answer.exception()
            task.stop()

    async def _until_gone(self) -> None:
        while (await self._request.receive())["type"] != "http.disconnect":
            pass


def route(path: str, handler: Callable[[Call], Awaitable[Mapping[str, Any] | Response]]) -> Route:
    async def endpoint(request: Request) -> Response:
        try:
            answer = await handler(Call(request, await _body(request)))
        except InputError as error:
            return _json({"error": error.cause, "line": error.line}, 400)
        except _Refused as refused:
            return _json({"error": refused.cause}, refused.status)
        except ClientDisconnect:
            return Response(status_code=204)
        except Overdue:
            return _json({"error": "That took too long, and was stopped with nothing decided."}, 503)
        except Died as died:
            return _json({"error": f"Nothing was decided: the search {died}."}, 503)
        except Exception:
            # Its message could quote what lies under fog, so it goes only to the terminal.
            logging.getLogger(__name__).exception("A request to %s failed.", path)
            return _json({"error": "This is a bug in Skerry, not a verdict. The terminal has more."}, 500)
        return answer if isinstance(answer, Response) else _json(answer)

    return Route(path, endpoint, methods=["POST"])


def _json(data: Mapping[str, Any], status: int = 200) -> Response:
    """In ASCII, since users' text may hold half a surrogate pair, which UTF-8 cannot."""
    return Response(json.dumps(data, separators=(",", ":")), status, media_type="application/json")


async def _body(request: Request) -> dict[str, Any]:
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise _Refused(415, "The request must be JSON.")
    too_large = _Refused(413, f"That is too large: a puzzle may have {MAX_BYTES:,} bytes.")
    if int(request.headers.get("content-length", 0)) > MAX_REQUEST:
        raise too_large
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > MAX_REQUEST:
            raise too_large
    try:
        body = json.loads(content)
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise InputError("the request is not a JSON object")
    return body
