"""The first hint, the whole path and the fog audit, each in processor seconds as a whole process."""

from argparse import Namespace
from statistics import median

from benchmarks.hybrids import PUBLISHED, TWISTS
from benchmarks.measure import files, header, row, skerry

CAP = 900
FEW = 4


def main(options: Namespace) -> None:
    header("puzzle", "hint, s", "path, s", "steps", f"with up to {FEW} reasons", "difficulty", "fog audit, s")
    corpus, asked = options.shared / "corpus", (*TWISTS, "--json", "--timeout", CAP)
    small, large = files(corpus, "founding/*-[56]-*"), files(corpus, "founding/*-9-*", "founding/*-11-*")
    hints, paths, audits, reasons = [], [], [], []
    for path in (*small, *files(corpus, *PUBLISHED), *large):
        hint, walk = skerry("hint", path, *asked), skerry("path", path, *asked)
        audit = (
            skerry("audit", path, "--only", "fog", *asked) if "\nfog:" in path.read_text("utf-8") else None
        )
        few = [len(step["because"]) <= FEW for step in walk.output["steps"]]
        difficulty = walk.output["difficulty"] or "unfinished"
        row(
            path.stem,
            hint.processor,
            walk.processor,
            len(few),
            _share(few),
            difficulty,
            audit.processor if audit else "",
        )
        if path not in small:
            hints.append(hint.processor)
            paths.append(walk.processor)
            audits += [audit.processor] if audit else []
        if path not in large:
            reasons += few
    row("**median at full size**", median(hints), median(paths), "", "", "", median(audits))
    row("**worst at full size**", max(hints), max(paths), "", "", "", max(audits))
    row("**small founding files and hybrids**", "", "", len(reasons), _share(reasons), "", "")


def _share(flags: list[bool]) -> str:
    return f"{sum(flags) / len(flags):.1%}" if flags else ""
