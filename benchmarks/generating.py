"""Generating a puzzle, in processor seconds over several seeds. The referee and CP-SAT then judge each."""

import sys
from argparse import Namespace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.measure import header, row, run, skerry

RULESETS = {6: "nurikabe-sweeper", 9: "nurikabe-sweeper", 5: "deconstructed-fog", 11: "deconstructed-fog"}
PEER_SECONDS = 120


def main(options: Namespace) -> None:
    header(
        "ruleset", "size", "difficulty", "median s", "worst s", "most MB", "median givens", "median steps",
        "median hardest", "with a flaw", "referee passes", "CP-SAT: unique",
    )  # fmt: skip
    with TemporaryDirectory() as folder:
        for difficulty in options.difficulties:
            for size in options.sizes:
                _measure(RULESETS[size], size, difficulty, Path(folder, "puzzle.yaml"), options)


def _measure(ruleset: str, size: int, difficulty: str, file: Path, options: Namespace) -> None:
    tools = options.shared / "tools"
    made, paths, passes, unique = [], [], 0, 0
    for seed in range(1, options.seeds + 1):
        flags = ("--size", size, "--difficulty", difficulty, "--seed", seed, "--json", "-o", file)
        made.append(skerry("generate", ruleset, *flags))
        paths.append(skerry("path", file, "--json").output["steps"])
        passes += run(sys.executable, tools / "referee.py", file).output["broken"] == []
        unique += (
            run(sys.executable, tools / "yardstick.py", file, PEER_SECONDS).output["verdict"] == "unique"
        )
    times = [each.processor for each in made]
    row(
        ruleset,
        size,
        difficulty,
        median(times),
        max(times),
        max(each.megabytes for each in made),
        median(sum(len(step["facts"]) for step in path if not step["effort"]) for path in paths),
        median(map(len, paths)),
        median(max(step["effort"] for step in path) for path in paths),
        sum("warnings" in each.output for each in made),
        passes,
        unique,
    )
