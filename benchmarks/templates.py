"""Generating from each template but the founding rulesets, in processor seconds over several seeds."""

from argparse import Namespace
from itertools import product
from statistics import median

from benchmarks.measure import header, row, skerry
from skerry.rulesets import RULESETS
from skerry.rulesets.templates import TEMPLATES


def main(options: Namespace) -> None:
    header("template", "size", "difficulty", "median s", "worst s", "most MB", "of that grade", "with a flaw")
    names = options.templates or [name for name in TEMPLATES if name not in RULESETS]
    for size, difficulty, name in product(options.sizes, options.difficulties, names):
        if size in TEMPLATES[name].sizes:
            asked = ("generate", name, "--size", size, "--difficulty", difficulty, "--json")
            made = [skerry(*asked, "--seed", seed) for seed in range(1, options.seeds + 1)]
            times = [each.processor for each in made]
            graded = sum(each.output["difficulty"] == difficulty for each in made)
            flawed = sum("warnings" in each.output for each in made)
            most = max(each.megabytes for each in made)
            row(name, size, difficulty, median(times), max(times), most, graded, flawed)
