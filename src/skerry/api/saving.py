"""Writing a file whole or not at all."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from skerry.errors import InputError


def save(path: Path, content: bytes) -> None:
    """Write beside the file and then swap, so that a failure leaves an existing file as it was."""
    try:
        # Through a link, it is the file behind it that is replaced.
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            # A pipe or a device cannot be swapped, and has no content to lose.
            target.write_bytes(content)
        elif target.exists() and not os.access(target, os.W_OK):
            raise InputError("cannot write it: the file is read-only", source=str(path))
        else:
            _swap(target, content)
    except OSError as error:
        raise InputError(f"cannot write it: {error.strerror or error}", source=str(path)) from None


def destination(output: str | os.PathLike[str], *inputs: object) -> Path:
    """Where a long search's result will go, refused now if it plainly cannot, or is one of these inputs."""
    path = Path(output)
    if os.path.isdir(path) or not os.path.isdir(path.parent):  # noqa: PTH112
        cause = "it is a folder" if os.path.isdir(path) else "its folder does not exist"  # noqa: PTH112
        raise InputError(f"cannot write it: {cause}", source=str(path))
    if any(_is_same_file(path, source) for source in inputs):
        raise InputError("cannot write it: the puzzle is read from there", source=str(path))
    return path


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
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
