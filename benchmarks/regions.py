"""Twists about groups and regions beside an earlier release, in processor seconds."""

import re
import sys
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import geometric_mean
from typing import Any

from benchmarks.measure import files, header, row, run

HERE = Path(__file__).resolve().parent
CAP = 60
"""A run that has no verdict after so many seconds is stopped, and counts as the time that it has used."""
_GROUP_WORD = re.compile(r"\b(islands?|groups?|connected)\(")
_SOLVE = """
import json, sys, time
import skerry

path, library, cap = sys.argv[1:]
skerry.solve({"size": 4, "rules": ["sudoku", {"twist": {"name": "warm", "once": "assert digits"}}]})
puzzle, start = skerry.load(path, twists=library), time.process_time()
try:
    verdict = skerry.solve(puzzle, timeout=float(cap)).verdict
except skerry.InputError:
    verdict = "refused"
print(json.dumps({"verdict": verdict, "seconds": time.process_time() - start}))
"""


def main(options: Namespace) -> None:
    if options.release is None:
        sys.exit("--release must name a checkout of the release to compare with")
    # Both versions read the release's cookbook, so that no twist is rewritten to be faster.
    library = options.release.resolve() / "examples/twists.yaml"
    published = files(options.shared.resolve() / "corpus", "shading/*", "deconstruction/*", "families/*.yaml")
    sets = {
        "published": [path for path in published if _uses_groups(path, library)],
        "our own": files(HERE, "puzzles/*.yaml"),
    }

    def ask(checkout: Path, path: Path) -> Any:
        # Python looks for the package in the working folder first.
        return run(sys.executable, "-c", _SOLVE, path, library, CAP, folder=checkout / "src").output

    header("puzzle", "release, s", "now, s", "times as fast")
    ratios: dict[str, list[float]] = {name: [] for name in sets}
    with ThreadPoolExecutor(2) as pool:
        for name, paths in sets.items():
            for path in paths:
                old, new = pool.map(ask, (options.release.resolve(), HERE.parent), (path, path))
                if new["verdict"] not in ("unique", "unknown") or old["verdict"] in ("none", "multiple"):
                    sys.exit(f"{path.name}: {old['verdict']} in the release, and {new['verdict']} now")
                ratios[name].append(old["seconds"] / new["seconds"])
                row(path.stem, _shown(old), _shown(new), ratios[name][-1])
    for name, found in {**ratios, "all": [ratio for each in ratios.values() for ratio in each]}.items():
        row(f"**{name}**: geometric mean of {len(found)}", "", "", geometric_mean(found))


def _uses_groups(path: Path, library: Path) -> bool:
    entries = re.split(r"\n(?=\S)", library.read_text(encoding="utf-8"))
    names = {entry.partition(":")[0] for entry in entries if _GROUP_WORD.search(entry)}
    text = path.read_text(encoding="utf-8")
    return bool(_GROUP_WORD.search(text) or names.intersection(re.findall(r"name: ([\w-]+)", text)))


def _shown(result: Any) -> str:
    note = {"unknown": ", stopped", "refused": ", refused"}.get(result["verdict"], "")
    return f"{result['seconds']:.3g}{note}"
