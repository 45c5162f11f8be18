"""Build Skerry, install it in a new environment outside the checkout, and use it there."""

import argparse
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def run(*command: object, folder: Path = ROOT) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        sys.exit(f"{' '.join(words)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def tracked(*paths: str) -> set[str]:
    return set(run("git", "ls-files", "-z", "--", *paths).split("\0")) - {""}


def compare(archive: Path, held: set[str], wanted: set[str]) -> None:
    if held != wanted:
        sys.exit(f"{archive.name} lacks {sorted(wanted - held)} and has stray {sorted(held - wanted)}")
    print(f"ok: {archive.name} holds its {len(held)} files and no others", flush=True)


def built(folder: Path) -> Path:
    """The wheel. `build` makes it from the sdist, so a file that the sdist lacks is missed here too."""
    run(sys.executable, "-m", "build", "--outdir", folder)
    [sdist], [wheel] = folder.glob("*.tar.gz"), folder.glob("*.whl")
    with tarfile.open(sdist) as sources:
        held = {member.name.partition("/")[2] for member in sources if member.isfile()}
    chosen = SETTINGS["tool"]["hatch"]["build"]["targets"]["sdist"]["only-include"]
    always = {".gitignore", "LICENSE", "PKG-INFO", "README.md", "pyproject.toml"}
    compare(sdist, held, tracked(*chosen) | always)
    with zipfile.ZipFile(wheel) as package:
        held = {name.rpartition(".dist-info/")[2] for name in package.namelist()}
    about = {"METADATA", "RECORD", "WHEEL", "entry_points.txt", "licenses/LICENSE", "skerry/py.typed"}
    compare(wheel, held, {name.removeprefix("src/") for name in tracked("src")} | about)
    return wheel


def lowest() -> list[str]:
    """Each dependency at its lower bound."""
    project = SETTINGS["project"]
    needs = project["dependencies"] + project["optional-dependencies"]["cluster"]
    if unbounded := [need for need in needs if ">=" not in need]:
        sys.exit(f"no lower bound: {unbounded}")
    return [need.replace(">=", "==") for need in needs]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--git", action="store_true", help="install the last commit from a git+file:// URL")
    parser.add_argument("--lowest", action="store_true", help="with the oldest dependencies, Dask too")
    parser.add_argument("--python", default=sys.executable, help="the interpreter to install into")
    asked = parser.parse_args()
    with TemporaryDirectory(prefix="skerry-", ignore_cleanup_errors=True) as scratch:
        source = f"git+{ROOT.as_uri()}" if asked.git else built(Path(scratch, "dist"))
        home, work = Path(scratch, "environment"), Path(scratch, "Zoë's puzzles")
        run(asked.python, "-m", "venv", home)
        python = home / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        pins = lowest() if asked.lowest else []
        # A user may have no compiler.
        run(python, "-m", "pip", "install", "--no-compile", "--only-binary", ":all:", source, *pins)
        work.mkdir()
        use = [str(python), "-I", str(ROOT / ".ci" / "use_installed.py"), *["--lowest"] * asked.lowest]
        sys.exit(subprocess.run(use, cwd=work).returncode)


if __name__ == "__main__":
    main()
