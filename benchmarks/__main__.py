from argparse import ArgumentParser
from pathlib import Path

from benchmarks import explaining, founding, hybrids

SUITES = {"founding": founding, "hybrids": hybrids, "explaining": explaining}

parser = ArgumentParser(prog="python -m benchmarks", description="Print each suite's figures as a table.")
parser.add_argument("suites", nargs="+", choices=SUITES)
parser.add_argument("--shared", type=Path, default=Path("../shared"), help="the folder of corpus/ and tools/")
options = parser.parse_args()
for suite in options.suites:
    print(f"\n{SUITES[suite].__doc__}\n")
    SUITES[suite].main(options)
