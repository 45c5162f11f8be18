"""The full-size founding puzzles, beside a CP-SAT model."""

import sys
from argparse import Namespace
from statistics import geometric_mean

from benchmarks.measure import files, header, row, run, skerry

CAP = 200
RULESETS = {"9x9 Nurikabe Sweeper": "sweeper-9-*", "11x11 Deconstructed Fog": "deconstructed-11-*"}


def main(options: Namespace) -> None:
    header("puzzle", "Skerry, s", "CP-SAT, s", "times faster", "Skerry, MB")
    for ruleset, pattern in RULESETS.items():
        pairs = []
        for path in files(options.shared / "corpus/founding", pattern):
            ours = skerry("solve", path, "--json", "--timeout", CAP)
            theirs = run(sys.executable, options.shared / "tools/yardstick.py", path, CAP)
            if ours.output["verdict"] != "unique" or theirs.output["verdict"] not in ("unique", "unknown"):
                sys.exit(f"{path.name}: we say {ours.output['verdict']}, CP-SAT {theirs.output['verdict']}")
            pairs.append((ours.output["seconds"], min(float(CAP), theirs.output["seconds"])))
            row(path.stem, *pairs[-1], pairs[-1][1] / pairs[-1][0], ours.megabytes)
        ours_mean, theirs_mean = map(geometric_mean, zip(*pairs, strict=True))
        row(f"**{ruleset}, geometric mean**", ours_mean, theirs_mean, theirs_mean / ours_mean, "")
