"""The example puzzles that ship with Skerry, a file for each."""

from pathlib import Path


def bundled() -> dict[str, Path]:
    """Each example's file by its name, from small to large and from easy to hard."""
    paths = sorted(Path(__file__).parent.glob("*.yaml"), key=lambda path: _graded(path.stem))
    return {path.stem: path for path in paths}


def _graded(name: str) -> tuple[str, int, int]:
    ruleset, size, difficulty = name.split("-")
    return ruleset, int(size), ("easy", "medium", "hard").index(difficulty)
