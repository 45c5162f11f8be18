"""The example puzzles that ship with Skerry, a file for each."""

import re
from pathlib import Path


def bundled() -> dict[str, Path]:
    """Each example's file by its name, with the small sizes of a ruleset first."""
    paths = sorted(Path(__file__).parent.glob("*.yaml"), key=lambda path: _natural(path.stem))
    return {path.stem: path for path in paths}


def _natural(name: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(4), name)
