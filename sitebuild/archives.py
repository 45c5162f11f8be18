"""Python's files as the archives that a worker loads. The same files always give the same bytes."""

import io
import json
import subprocess
import zipfile
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import dedent

Files = Mapping[str, bytes]
"""Contents by their paths, with forward slashes."""


def read(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def unzipped(archive: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def zipped(files: Files) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def packed(files: Files) -> bytes:
    """A line of JSON with each file's name and length, and then their contents, all compressed by Zstandard.

    That is a third smaller than a zip file, and takes a worker half a second less to unpack.
    """
    index = json.dumps([(name, len(content)) for name, content in files.items()])
    code = """
        from compression import zstd
        from pathlib import Path
        Path("/files/packed").write_bytes(zstd.compress(Path("/files/whole").read_bytes(), 19))
    """
    return _in_pyodide(code, {"whole": b"".join([f"{index}\n".encode(), *files.values()])})["packed"]


def compiled(files: Files, *, optimised: bool = False, sourceless: bool = True) -> Files:
    """Bytecode saves each worker seconds. `optimised` drops docstrings and asserts."""
    code = f"""
        from compileall import compile_dir
        from py_compile import PycInvalidationMode as Mode
        assert compile_dir(
            "/files", quiet=1, legacy={sourceless}, optimize={2 * optimised}, stripdir="/files",
            invalidation_mode=Mode.UNCHECKED_HASH,
        )
    """
    made = _in_pyodide(code, files)
    return {name: content for name, content in made.items() if not (sourceless and name.endswith(".py"))}


def starting_modules() -> set[str]:
    """The top-level modules that Pyodide needs before it can unpack anything."""
    code = """
        import compression.zstd, pathlib, sys, sysconfig
        sysconfig.get_path("purelib")
        pathlib.Path("/files/names").write_text(" ".join(sys.modules))
    """
    return {name.partition(".")[0] for name in _in_pyodide(code, {})["names"].decode().split()}


def _in_pyodide(code: str, files: Files) -> Files:
    """The files once the code has run on them. Only Pyodide's own Python can write its bytecode."""
    with TemporaryDirectory() as folder:
        write(Path(folder), files)
        subprocess.run(["node", Path(__file__).with_name("pyodide.js"), folder, dedent(code)], check=True)
        return read(Path(folder))
