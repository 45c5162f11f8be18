"""The routes of the desk. Each takes the draft's whole text, since the server keeps no draft."""

from collections.abc import Callable
from typing import Any

from skerry.web.calls import LANES, Call, LaneName, Route
from skerry.web.desk import exports, inquiries, starters, verdicts, views
from skerry.web.desk.edits import Edit

_FOR_SEARCHING = 0.8
"""The share of a lane's limit that a search may take. The rest is for drawing its answer."""


def _searching(name: str, function: Callable[..., dict[str, Any]], lane: LaneName, **fields: type) -> Route:
    """The function takes the text, seconds and these fields. `longest` is true at the lane's limit."""

    async def handler(call: Call) -> dict[str, Any]:
        asked, most = max(call.field("seconds", int), 0), int(LANES[lane].limit * _FOR_SEARCHING)
        more: list[object] = [call.field(key, kind) for key, kind in fields.items()]
        answer = await call.work(function, call.field("text", str), min(asked, most), *more)
        return answer | {"longest": asked >= most}

    return Route(f"/_/desk/{name}", handler, lane)


async def _starters(_: Call) -> dict[str, Any]:
    return {"starters": starters.STARTERS}


async def _source(call: Call) -> dict[str, Any]:
    return {"text": call.shelf.get(call.field("puzzle", str))}


async def _open(call: Call) -> dict[str, Any]:
    return await call.work(starters.opened, call.brought())


async def _view(call: Call) -> dict[str, Any]:
    return await call.work(views.view, call.field("text", str))


async def _edit(call: Call) -> dict[str, Any]:
    return await call.work(views.edit, call.field("text", str), Edit.read(call.field("edit", dict)))


async def _kinds(call: Call) -> dict[str, Any]:
    return await call.work(inquiries.kinds, call.field("text", str))


ROUTES = [
    Route("/_/desk/starters", _starters),
    Route("/_/desk/source", _source),
    Route("/_/desk/open", _open, "search"),
    Route("/_/desk/view", _view),
    Route("/_/desk/edit", _edit),
    Route("/_/desk/kinds", _kinds),
    _searching("verdict", verdicts.verdict, "search"),
    _searching("candidates", verdicts.possibilities, "search"),
    _searching("spare", inquiries.spare, "long"),
    _searching("fog", inquiries.fog_stages, "long"),
    _searching("path", inquiries.solve_path, "long"),
    _searching("finish", inquiries.finish, "long", add=list),
    _searching("file", exports.file, "search", to_play=bool),
    _searching("link", exports.link, "search"),
    _searching("picture", exports.image, "search", suffix=str, solution=bool, fog=bool),
]
