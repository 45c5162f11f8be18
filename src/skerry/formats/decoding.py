"""From the bytes that an editor saved to text."""

import json
import re

from skerry.errors import InputError
from skerry.formats.limits import MAX_BYTES

_BINARY = re.compile(r"[\x00-\x06\x0e-\x19\x1c-\x1f]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def decode(content: str | bytes) -> str:
    """Text with `\\n` line ends and no byte-order mark. Empty, binary and oversized files are refused."""
    if len(content) > MAX_BYTES:
        raise InputError(f"the file is too large: the limit is {MAX_BYTES:,} bytes")
    text = whole_characters(content) if isinstance(content, str) else _from_bytes(content)
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if found := _BINARY.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise InputError("this is a binary file, not text; save it as plain text", line=line)
    text = _without_comments(_without_fence(text))
    if not text.strip():
        raise InputError("the file is empty", line=1)
    return text


def whole_characters(text: str) -> str:
    """Text without halves of surrogate pairs, which could be neither printed nor saved."""
    return _SURROGATE.sub("\ufffd", text)


def _without_fence(text: str) -> str:
    """Text copied from a chat or a forum comes between lines of backticks. Blank lines keep the numbering."""
    fenced = text.lstrip().startswith("```")
    return re.sub(r"^```\w* *$", "", text, flags=re.MULTILINE) if fenced else text


def _without_comments(text: str) -> str:
    """Editors allow lines of `//` in JSON."""
    bare = re.sub(r"(?m)^[ \t]*//.*$", "", text) if "//" in text else text
    return bare if bare.lstrip().startswith("{") else text


def _from_bytes(content: bytes) -> str:
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding == "utf-8":
            # What Windows calls ANSI.
            return content.decode("cp1252", errors="replace")
        name = encoding.removesuffix("-sig").upper()
        line = content[: error.start].decode(encoding, errors="replace").count("\n") + 1
        raise InputError(f"this is a binary file, or damaged {name} text", line=line) from None
