"""The shape of the source that the import contracts cannot hold."""

import re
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
