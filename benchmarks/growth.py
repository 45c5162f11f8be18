"""How time grows with the grid, on seeded puzzles made here, and what a whole process costs."""

import json
import random
import sys
import tempfile
from argparse import Namespace
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from typing import Any

import skerry as library
from benchmarks.measure import header, row, run, skerry
from skerry.model import Answer

SIZES = (6, 9, 12, 16)
SEEDS = 3
CAP = 60
RULESETS = {
    "sudoku": ["sudoku"],
    "Nurikabe Sweeper": ["sudoku", "nurikabe", "island-distinct", "island-size-digit"],
}
GIVEN = 0.4


def a_filling(size: int, rules: list[str], rng: random.Random) -> Answer | None:
    first_row = {f"r1c{place}": digit for place, digit in enumerate(rng.sample(range(1, size + 1), size), 1)}
    # Shading an empty grid is far harder than any puzzle, so the ocean is given as a comb.
    comb = [f"r{r}c{c}" for r in range(1, size + 1) for c in range(1, size + 1) if c == 1 or r % 3 == 0]
    shaded = [{"shaded": " ".join(comb)}] if "nurikabe" in rules else []
    draft = {"size": size, "rules": [*rules, *shaded], "givens": first_row}
    found = library.solve(draft, timeout=CAP).solutions
    return found[0] if found else None


def a_puzzle(size: int, rules: list[str], rng: random.Random) -> dict[str, Any] | None:
    """Clues read off a filling, and then one more wherever two solutions differ."""
    if (filling := a_filling(size, rules, rng)) is None:
        return None
    digits, shades = filling["digits"], filling["shading"]
    clues: list[Any] = []
    for number, cells in enumerate(filling.grid.rows if shades else (), 1):
        clues.append(
            {"island-sum": {"at": f"left {number}", "sum": sum(digits[c] for c in cells if not shades[c])}}
        )
    clues += [{"shaded" if shades[c] else "unshaded": str(c)} for c in shades if rng.random() < GIVEN]
    givens = {str(cell): digit for cell, digit in digits.items() if rng.random() < GIVEN}
    while True:
        puzzle = {"size": size, "rules": [*rules, *clues], "givens": givens}
        if (result := library.solve(puzzle, timeout=CAP)).verdict != "multiple":
            return puzzle
        first, second = result.solutions
        cell = rng.choice(result.differences)
        if first["digits"][cell] != second["digits"][cell]:
            givens[str(cell)] = digits[cell]
        else:
            clues.append({"shaded" if shades[cell] else "unshaded": str(cell)})


def main(options: Namespace) -> None:
    # A process starts with its parent's peak memory, so the puzzles are made in one of their own.
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1) as maker:
        file = Path(folder) / "puzzle.json"
        header("rules", "size", "median, s", "worst, s", "MB")
        for name, rules in RULESETS.items():
            for size in SIZES:
                runs = []
                for seed in range(SEEDS):
                    if (puzzle := maker.submit(a_puzzle, size, rules, random.Random(seed)).result()) is None:
                        break
                    file.write_text(json.dumps(puzzle))
                    runs.append(skerry("solve", file, "--json", "--timeout", CAP))
                times = [each.output["seconds"] for each in runs]
                if len(runs) < SEEDS:
                    row(name, size, f"no filling of an empty grid within {CAP} s", "", "")
                else:
                    row(name, size, median(times), max(times), max(each.megabytes for each in runs))
        file.write_text(json.dumps(a_puzzle(9, ["sudoku"], random.Random(0))))
        print()
        header("whole process", "median of 9, s")
        row("Python alone", median(run(sys.executable, "-c", "").wall for _ in range(9)))
        row("`skerry --help`", median(skerry("--help").wall for _ in range(9)))
        row("`skerry solve`, a classic sudoku", median(skerry("solve", file).wall for _ in range(9)))
