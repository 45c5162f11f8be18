"""The routes by which the shelf goes into a backup, and comes back from one."""

from typing import Any

from skerry.web.calls import Call, Route


async def _kept(call: Call) -> dict[str, Any]:
    return {"puzzles": {name: call.shelf.get(name) for name in call.shelf.names()}}


async def _restore(call: Call) -> dict[str, Any]:
    """The text is kept unread, since a puzzle that a later version wrote must not be lost either."""
    return {"id": call.shelf.put_back(call.field("text", str), call.field("puzzle", str))}


ROUTES = [Route("/_/shelf/kept", _kept), Route("/_/shelf/restore", _restore)]
