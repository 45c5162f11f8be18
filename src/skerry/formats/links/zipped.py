"""SudokuPad's shorthand for JSON: bare and shortened keys, single quotes, and nothing for `{}`."""

import json
import re
from typing import Any

from skerry.errors import InputError
from skerry.formats.limits import MAX_DEPTH

_KEYS = {
    "a": "arrows",
    "c": "color",
    "c1": "borderColor",
    "c2": "backgroundColor",
    "ca": "cages",
    "ce": "cells",
    "cs": "cellSize",
    "ct": "center",
    "d": "duration",
    "d2": "d",
    "fs": "fontSize",
    "h": "height",
    "hl": "headLength",
    "l": "lines",
    "o": "overlays",
    "r": "rounded",
    "re": "regions",
    "t": "title",
    "te": "text",
    "th": "thickness",
    "u": "underlays",
    "v": "value",
    "vd": "videos",
    "w": "width",
    "wp": "wayPoints",
}
_WORDS = {"t": "true", "f": "false", "#0": '"#000000"', "#F": '"#FFFFFF"'}
_TOKEN = re.compile(
    r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|[\[\]{}:,]|[^\s\[\]{}:,'"]+|(['"])""", re.DOTALL
)
_DAMAGED = "the SudokuPad puzzle is damaged or cut short"


def unzip(text: str) -> Any:
    """The data in plain or zipped JSON. Raises `InputError` if it is neither."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        pass
    try:
        return json.loads(_spelt_out(text))
    except ValueError as error:
        raise error if isinstance(error, InputError) else InputError(_DAMAGED) from None


def _spelt_out(text: str) -> str:
    tokens = []
    for found in _TOKEN.finditer(text):
        if found[1]:
            raise InputError(_DAMAGED)
        tokens.append(found[0])
    parts, depth = [], 0
    for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
        if (depth := depth + (token in ("[", "{")) - (token in ("]", "}"))) > MAX_DEPTH:
            raise InputError(f"the SudokuPad puzzle is nested too deeply: the limit is {MAX_DEPTH} levels")
        if before in ("[", ",") and token in (",", "]"):
            parts.append("{}")
        parts.append(_token(before, token, after))
    return "".join(parts)


def _token(before: str, token: str, after: str) -> str:
    if token[0] == "'":
        body = re.sub(r"""\\.|\"""", lambda m: {"\\'": "'", '"': '\\"'}.get(m[0], m[0]), token[1:-1])
        return f'"{body}"'
    if token[0] == '"':
        return token
    if after == ":":
        return json.dumps(_KEYS.get(token, token))
    if before == ":" and re.fullmatch(r"[\da-fA-F]{6}", token, re.ASCII):
        return f'"#{token}"'
    return _WORDS.get(token, token) if before == ":" else token
