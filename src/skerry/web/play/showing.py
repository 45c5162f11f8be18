"""The quick questions, which need no search: how the puzzle starts, and how it looks now."""

from functools import lru_cache

from skerry.engine.budget import Budget
from skerry.errors import InputError
from skerry.geometry import listed
from skerry.web.play.finishing import is_full
from skerry.web.play.glyphs import backdrops, tools
from skerry.web.play.position import conflicts, read_position
from skerry.web.play.scene import fingerprint, scene
from skerry.web.play.sight import Json, Sight, within


def start(sight: Sight, seconds: float) -> Json:
    def work(budget: Budget) -> Json:
        view = sight.opening()
        return {
            "title": view.title,
            "author": view.author,
            "fingerprint": _fingerprint(sight.text),
            "code": listed(view.code),
            "tools": tools(view),
            "backdrops": backdrops(view),
            "scene": scene(view),
        }

    return _in_time(within(seconds, work, {}))


def look(sight: Sight, position: object, shown: list[object] | None, seconds: float) -> Json:
    """`shown` is the fog that the page has drawn. While that stays, the scene is not sent again."""
    reply: Json = {}

    def work(budget: Budget) -> Json:
        answer = read_position(position, sight.opening())
        view = sight.view(sight.clear(answer))
        if shown != [str(cell) for cell in sorted(view.hidden)]:
            reply["scene"] = scene(view)
        reply.update(fingerprint=_fingerprint(sight.text), full=is_full(view, answer), conflicts=[])
        try:
            reply["conflicts"] = [reason.to_json() for reason in conflicts(view, answer)]
        except InputError as error:
            reply["problem"] = f"Conflicts are not marked: {error.cause}."
        return reply

    # The fog is worth having even if the conflicts took too long.
    return _in_time(within(seconds, work, reply))


@lru_cache(maxsize=16)
def _fingerprint(text: str) -> str:
    return fingerprint(Sight(text, {}).opening())


def _in_time(reply: Json) -> Json:
    if not reply:
        raise InputError("this puzzle's rules take too long to work out")
    return reply
