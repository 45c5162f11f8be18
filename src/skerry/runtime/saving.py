"""Writing a file whole or not at all."""

import os
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, cast

from skerry.errors import InputError
from skerry.runtime.searching import Interrupted

Output = str | os.PathLike[str]
R = TypeVar("R")

_PAUSES = (0.02, 0.1, 0.3, 0.6)
"""Seconds between tries to replace a file that is open elsewhere."""


def save(path: Path, content: bytes) -> None:
    """Write beside the file and then swap, so that a failure leaves an existing file as it was."""
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device cannot be swapped, and has no content to lose.
            path.write_bytes(content)
        elif path.exists() and not os.access(path, os.W_OK):
            raise InputError("cannot write it: the file is read-only", source=str(path))
        else:
            # Through a link, it is the file behind it that is replaced.
            _swap(Path(os.path.realpath(path)), content)
    except BrokenPipeError:
        raise
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot write it: {cause}", source=str(path)) from None


def put_in_place(draft: Path, target: Path) -> None:
    """Windows refuses while any program has either file open, as a virus scanner does for a moment."""
    if sys.platform != "win32":
        draft.replace(target)
        return
    for pause in _PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    raise PermissionError("access is denied; close any program that has it open")


def destination(output: Output, *inputs: object) -> Path:
    """Where a long search's result will go, refused now if it plainly cannot, or is one of these inputs."""
    path = Path(output)
    if os.path.isdir(path) or not os.path.isdir(path.parent):  # noqa: PTH112
        cause = "it is a folder" if os.path.isdir(path) else "its folder does not exist"  # noqa: PTH112
        raise InputError(f"cannot write it: {cause}", source=str(path))
    if sys.platform == "win32" and (signs := sorted(set(path.name) & set('<>:"|?*'))):
        raise InputError(f"cannot write it: Windows allows no {signs[0]} in a name", source=str(path))
    if any(_is_same_file(path, source) for source in inputs):
        raise InputError("cannot write it: the puzzle is read from there", source=str(path))
    return path


def saved(
    question: Callable[[], R],
    written: Callable[[R], str | None],
    output: Output | None,
    inputs: tuple[object, ...],
) -> R:
    """The question's result, with its text written to `output`, also after Ctrl-C."""
    if output is None:
        return question()
    file = destination(output, *inputs)

    def write(result: R) -> R:
        if text := written(result):
            save(file, text.encode())
        return result

    try:
        result = question()
    except Interrupted as interrupted:
        write(cast(R, interrupted.result))
        raise
    return write(result)


def _is_same_file(path: Path, source: object) -> bool:
    try:
        return isinstance(source, str | os.PathLike) and path.is_file() and path.samefile(source)
    except (OSError, ValueError):
        return False


def _swap(target: Path, content: bytes) -> None:
    draft = target.with_name(f".skerry-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        put_in_place(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()
