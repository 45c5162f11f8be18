"""The rule reference, and the contributor's guide to adding a rule."""

import re
import runpy

from support import ROOT

from skerry.model.catalogue import catalogue

DOCS = ROOT / "docs"
refresh = runpy.run_path(str(DOCS / "rule_tables.py"))["refresh"]


def test_the_rule_reference_is_current():
    assert not refresh(), "docs/rules.md was stale and has been rewritten from the rules; commit it"


def test_a_stale_reference_is_noticed_and_mended(tmp_path):
    page = tmp_path / "rules.md"
    page.write_text("<!-- table: general -->\n<!-- end -->\n<!-- table: clues -->\n<!-- end -->\n")
    assert (refresh(page), refresh(page)) == (True, False)
    assert set(re.findall(r"^\| `(.*?)` ", page.read_text("utf-8"), re.M)) == set(catalogue()) - {"twist"}


def test_the_guides_example_is_a_real_rule_and_its_test():
    blocks = re.findall(r"```python\n(.*?)```", (DOCS / "contributing.md").read_text("utf-8"), re.DOTALL)
    rule, test = blocks
    assert rule == (ROOT / "src/skerry/rulebook/outside/frame_sums.py").read_text("utf-8")
    assert test in (ROOT / "tests/rulebook/test_frame_sums.py").read_text("utf-8")
