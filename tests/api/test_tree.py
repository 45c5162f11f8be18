"""The shape of the source that the import contracts cannot hold."""

import re
import subprocess
import sys
from collections import Counter

from support import ROOT

SOURCE = ROOT / "src" / "skerry"
MODULES = sorted(path.relative_to(SOURCE) for path in SOURCE.rglob("*") if path.suffix in (".py", ".pyi"))
# "Numbers", "boxes" and "loop" are everyday words too, so they count only as a layer's key or constant.
WORDS = r"shad(ing|ed)|(?<![a-z])void|doubler|negator"
KEYS = r"""["'](numbers|loop)["']|\b(NUMBERS|BOXES|LOOP)\b"""
LAYER_WORDS = re.compile(f"(?i:{WORDS})|{KEYS}")


def test_generic_code_names_no_layer():
    generic = [path for path in MODULES if path.parts[0] not in ("rulebook", "twists", "rulesets", "formats")]
    naming = {path.as_posix() for path in generic if LAYER_WORDS.search((SOURCE / path).read_text("utf-8"))}
    # A void is an entry of the digits, and its constant is public.
    assert naming == {"__init__.pyi", "model/board.py", "model/digits.py"}


def test_no_folder_is_a_heap():
    assert max(Counter(path.parent for path in MODULES).values()) <= 26


def test_a_puzzle_loads_only_the_rules_that_it_names():
    code = "import sys, skerry; skerry.load('sweeper-9-medium'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "skerry.rulebook.shading.islands" in loaded
    assert "skerry.rulebook.lines.thermo" not in loaded


def test_any_rule_can_be_the_first_to_load():
    code = """if True:
        import importlib, sys
        from skerry.model.catalogue import catalogue
        for module in sorted({kind.__module__ for kind in catalogue().values()}):
            for name in [n for n in sys.modules if n.startswith(("skerry.rulebook", "skerry.twists"))]:
                del sys.modules[name]
            print(importlib.import_module(module).__name__)
    """
    assert "skerry.rulebook.paths.loop" in subprocess.check_output([sys.executable, "-c", code], text=True)
