"""Solve, path and generate beside an earlier release, in processor seconds of whole processes."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.generating import RULESETS
from benchmarks.hybrids import PUBLISHED, TWISTS
from benchmarks.measure import Run, files, header, row, run

HERE = Path(__file__).resolve().parent.parent


def main(options: Namespace) -> None:
    if options.release is None:
        sys.exit("--release must name a checkout of the release to compare with")
    corpus = options.shared.resolve() / "corpus"
    solved = files(corpus, "founding/*-9-*", "founding/*-11-*", *PUBLISHED)
    walked = files(corpus, "founding/*-[56]-*", "founding/*-9-*", "founding/*-11-*")
    made = [(size, seed) for size in options.sizes for seed in ((1, 2, 3) if size < 9 else (1,))]
    header("question", "runs", "release, s", "now, s", "now over release", "same output")
    _compare("solve", [(path, *TWISTS) for path in solved], options.release)
    _compare("path", [(path,) for path in walked], options.release)
    _compare("generate", [(RULESETS[n], "--size", n, "--seed", seed) for n, seed in made], options.release)


def _compare(command: str, cases: Sequence[Sequence[object]], release: Path) -> None:
    """The two versions run at once, so that whatever slows the machine slows both."""

    def ask(checkout: Path, case: Sequence[object]) -> Run:
        # Python looks for the package in the working folder first.
        return run(sys.executable, "-m", "skerry", command, *case, "--json", folder=checkout / "src")

    with ThreadPoolExecutor(2) as pool:
        pairs = [list(pool.map(ask, (release, HERE), (case, case))) for case in cases]
    before, now = (sum(each.processor for each in runs) for runs in zip(*pairs, strict=True))
    same = sum(old.output | {"seconds": 0} == new.output | {"seconds": 0} for old, new in pairs)
    row(command, len(pairs), before, now, now / before, same)
