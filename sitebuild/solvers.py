"""Repairs to PySAT's WebAssembly module. With them it meets the same conflicts as the native one."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory


def repaired(module: bytes) -> bytes:
    with TemporaryDirectory() as folder:
        (file := Path(folder, "solvers.wasm")).write_bytes(_with_whole_budgets(module))
        subprocess.run(["node", Path(__file__).with_name("relink.js"), file], check=True)
        return file.read_bytes()


def _with_whole_budgets(module: bytes) -> bytes:
    """PySAT parses a budget as a C `long` into a 64-bit number, whose upper half here stays undefined.

    A search would then overrun its time by minutes, and hints would differ from run to run. The format `Ol`
    is stored as the tail of `OOl`, and all who use either pass 64 bits, which is `L`.
    """
    if module.count(b"Ol\0") != 1 or b"\0OOl\0" not in module:
        raise RuntimeError("PySAT's module has changed: see whether its budgets still need this repair")
    return module.replace(b"\0OOl\0", b"\0OOL\0")
