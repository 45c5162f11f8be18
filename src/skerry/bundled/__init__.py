"""The example puzzles that ship with Skerry, a file for each, named like `loop-6-easy`."""

from pathlib import Path

from skerry.rulesets import RULESETS


def bundled() -> dict[str, Path]:
    """Each example's file by its name: the rulesets' first, from small to large and from easy to hard."""
    paths = sorted(Path(__file__).parent.glob("*.yaml"), key=lambda path: _graded(path.stem))
    return {path.stem: path for path in paths}


def ruleset_of(example: str) -> str | None:
    """None for an example of a family of rules that has no generator."""
    return next((name for name in RULESETS if example.split("-")[0] in name.split("-")), None)


def _graded(name: str) -> tuple[bool, str, int, int]:
    kind, size, difficulty = name.split("-")
    return ruleset_of(name) is None, kind, int(size), ("easy", "medium", "hard").index(difficulty)
