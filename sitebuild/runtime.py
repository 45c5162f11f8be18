"""Pyodide and the wheels, cut down to what Skerry uses. They change only with their pins."""

import json
import re
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from sitebuild import archives
from sitebuild.archives import Files
from sitebuild.solvers import repaired

HERE = Path(__file__).parent
PYODIDE = HERE.parent / "node_modules" / "pyodide"
LICENCES = "licences.txt"

_AS_PUBLISHED = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux2014_x86_64")
"""PyYAML has no wheel for the first. One for any other platform will do, since it runs without its C part."""
UNUSED = re.compile(
    r"""
    [^/]+\.(dist-info|data)/ | .*\.(pyi|pyx|pxd|c|h|typed)$ | .*-linux-gnu\.so$ | _yaml/
    | pysat/(examples|allies|card|integer|pb|process|vector)[/.] | pycard\.
    | pymupdf_fonts/(?!__init__|FiraGO_(Regular|Bold)\.|NotoSans(Math|Symbols2?)?_Regular\.)
    | fontTools/(?!__init__|svgLib/|pens/|misc/)
    """,
    re.VERBOSE,
)
UNUSED_STANDARD = re.compile(
    r"""
    (_pyrepl|ctypes|dbm|multiprocessing|sqlite3|tomllib|unittest|wsgiref|xmlrpc|zoneinfo
    | _pydatetime|_pydecimal|_pyio|bdb|cProfile|configparser|doctest|ftplib|imaplib|mailbox|optparse|pdb
    | pickletools|poplib|profile|pstats|pydoc|smtplib|socketserver|trace|wave|webbrowser
    | email|http|urllib/(request|robotparser)|logging/(config|handlers)|xml/(dom|sax)|argparse|tarfile
    | encodings/(?!__init__|aliases|ascii|cp437|cp1252|latin_1|utf_|\w*escape|idna|punycode)\w+)[/.]
    """,
    re.VERBOSE,
)


def runtime(cache: Path) -> Files:
    """The files by their names. They are made once for each state of the pins and of this recipe."""
    recipe = ("requirements.txt", "runtime.py", "archives.py", "solvers.py", "pyodide.js", "relink.js")
    key = sha256(b"".join((HERE / name).read_bytes() for name in (*recipe, "../package.json"))).hexdigest()
    if not (kept := cache / f"{key[:16]}.zip").exists():
        print("Fetching and preparing Python for the browser. This takes a minute or two, once.", flush=True)
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as folder:
            (made := Path(folder, "made.zip")).write_bytes(archives.zipped(_made(Path(folder))))
            made.replace(kept)
    return archives.unzipped(kept)


def _made(folder: Path) -> Files:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    wheels = _wheels(folder, lock["info"]["python"])
    used = {name: content for name, content in wheels.items() if not UNUSED.match(name)}
    [solvers] = (name for name in used if name.startswith("pysolvers."))
    used[solvers] = repaired(used[solvers])
    standard = archives.unzipped(PYODIDE / "python_stdlib.zip")
    standard = {name: content for name, content in standard.items() if not UNUSED_STANDARD.match(name)}
    later, starting = dict(archives.compiled(standard | used, optimised=True)), archives.starting_modules()
    first = {name: later.pop(name) for name in list(later) if re.split(r"[/.]", name)[0] in starting}
    return {
        **{name: (PYODIDE / name).read_bytes() for name in _AS_PUBLISHED},
        "pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
        "python_stdlib.zip": archives.zipped(first),
        "libraries.pack": archives.packed(later),
        LICENCES: _licences(wheels),
    }


def _wheels(folder: Path, python: str) -> Files:
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--no-deps"]
    command += ["--only-binary", ":all:", "--python-version", python, "--dest", str(folder)]
    command += [f"--platform={platform}" for platform in _PLATFORMS]
    subprocess.run([*command, "--requirement", HERE / "requirements.txt"], check=True)
    return {name: c for wheel in sorted(folder.glob("*.whl")) for name, c in archives.unzipped(wheel).items()}


def _licences(wheels: Files) -> bytes:
    about = json.loads((PYODIDE / "package.json").read_bytes())
    parts = [
        f"Pyodide {about['version']} is under {about['license']}, and its source is at {about['homepage']}\n"
        "It contains Python, under the PSF License: https://docs.python.org/3/license.html\n"
        "The packages below lack some of their files, and PySAT's solvers are relinked."
    ]
    for name, content in wheels.items():
        if found := re.match(r"([^/]+)\.dist-info/(.*(LICEN[CS]E|COPYING).*)", name, re.IGNORECASE):
            parts.append(f"==== {found[1]} ====\n\n{content.decode(errors='replace')}")
    return "\n\n".join(parts).encode()
