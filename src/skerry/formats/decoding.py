"""From the bytes that an editor saved to text."""

import codecs
import re

from skerry.errors import InputError
from skerry.formats.limits import MAX_BYTES

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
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
    text = _without_fence(text)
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


def _from_bytes(content: bytes) -> str:
    encoding = next((name for mark, name in _MARKS.items() if content.startswith(mark)), None)
    if encoding is None:
        # Without a mark, UTF-16 shows as a zero in every other byte.
        even, odd, half = content[0:200:2].count(0), content[1:200:2].count(0), len(content[:200]) // 4
        encoding = "utf-16-le" if odd > half > even else "utf-16-be" if even > half > odd else "utf-8"
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding == "utf-8":
            # What Windows calls ANSI.
            return content.decode("cp1252", errors="replace")
        line = content[: error.start].decode(encoding, errors="replace").count("\n") + 1
        raise InputError(f"this is a binary file, or damaged {encoding.upper()} text", line=line) from None
