"""The lines of a stream of any length, in whatever encoding it was saved, each as soon as it is whole."""

import codecs
import io
import json
from collections.abc import Iterator
from typing import BinaryIO

from skerry.formats.limits import MAX_BYTES

LONGEST_LINE = 4 * MAX_BYTES
"""Room for the largest puzzle with JSON's escapes. A longer line is cut just past this."""
_CHUNK = 2**16


class TextLines:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.head = b""
        """The bytes so far, up to just past the size of the largest puzzle."""
        self.passed = 0
        """How many characters the lines so far had."""

    def __iter__(self) -> Iterator[str]:
        chunk = self._read()
        while 0 < len(chunk) < 4 and (more := self._read()):
            chunk += more
        encoding = json.detect_encoding(chunk)
        narrow = encoding.startswith("utf-8")
        decoder = io.IncrementalNewlineDecoder(
            codecs.getincrementaldecoder(encoding)("surrogateescape" if narrow else "replace"), translate=True
        )
        rest, cut = "", False
        while True:
            *lines, rest = (rest + decoder.decode(chunk, final=not chunk)).split("\n")
            if cut:
                # What remains of a line that was too long.
                cut, rest, lines = not lines, rest if lines else "", lines[1:]
            if len(rest) > LONGEST_LINE or (rest and not chunk):
                lines, rest, cut = [*lines, rest], "", True
            for line in lines:
                self.passed += len(line) + 1
                yield _mended(line)
            if not chunk:
                return
            chunk = self._read()

    def _read(self) -> bytes:
        chunk = self._file.read(_CHUNK)
        if len(self.head) <= MAX_BYTES:
            self.head += chunk
        return chunk


def _mended(line: str) -> str:
    """What is not UTF-8 is taken for what Windows calls ANSI."""
    try:
        line.encode()
    except UnicodeEncodeError:
        return line.encode("utf-8", "surrogateescape").decode("cp1252", "replace")
    return line
