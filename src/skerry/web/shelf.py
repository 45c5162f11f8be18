"""The puzzles that have been opened. They stay on disk, since the browser may not hold what fog hides."""

import re
from itertools import count
from pathlib import Path

from skerry.bundled import bundled
from skerry.errors import InputError, quoted
from skerry.formats.limits import MAX_BYTES
from skerry.runtime.saving import save

_ID = re.compile(r"[0-9a-f]{12}(-[0-9]{1,6})?")


class Shelf:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def put(self, text: str, look: str) -> str:
        """Keep a puzzle file and return its id. That comes from `look`, and so betrays nothing hidden."""
        # A later version may draw the puzzle otherwise, but its progress is stored under the id it has.
        content = text.encode()
        for name in self.names():
            if self._file(name).stat().st_size == len(content) and self._held(name) == content:
                return name
        return self._add(content, look[:12])

    def put_back(self, text: str, name: str) -> str:
        """Keep a puzzle from a backup, and return the id that it has here."""
        _require_id(name)
        if len(content := text.encode(errors="replace")) > MAX_BYTES:
            raise InputError(f"the puzzle is too large: the limit is {MAX_BYTES:,} bytes")
        return self.put(content.decode(), name) if self._held(name) != content else name

    def discard(self, name: str) -> None:
        """Delete a kept puzzle. Another tab may have done so already."""
        _require_id(name)
        try:
            self._file(name).unlink(missing_ok=True)
        except OSError as error:
            raise InputError(f"cannot delete {self._file(name)}: {error.strerror}") from None

    def names(self) -> list[str]:
        return sorted(file.stem for file in self._folder.glob("*.yaml") if _ID.fullmatch(file.stem))

    def _add(self, content: bytes, stem: str) -> str:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot keep puzzles in {self._folder}: {error.strerror}") from None
        names = (stem + f"-{number}" * (number > 1) for number in count(1))
        name = next(name for name in names if self._held(name) is None)
        save(self._file(name), content)
        return name

    def get(self, name: str) -> str:
        if name in bundled():
            return bundled()[name].read_text(encoding="utf-8")
        if not _ID.fullmatch(name) or (content := self._held(name)) is None:
            raise InputError(f"no puzzle {quoted(name)} has been opened here; open its file or link again")
        return content.decode(errors="replace")

    def _file(self, name: str) -> Path:
        return self._folder / f"{name}.yaml"

    def _held(self, name: str) -> bytes | None:
        try:
            return self._file(name).read_bytes()
        except FileNotFoundError:
            return None


def _require_id(name: str) -> None:
    if not _ID.fullmatch(name):
        raise InputError(f"{quoted(name)} is not the id of a puzzle")
