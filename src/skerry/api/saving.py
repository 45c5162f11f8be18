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
