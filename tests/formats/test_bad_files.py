"""Bad input is refused with its line and its cause."""

import pytest

from skerry.errors import InputError
from skerry.formats import read_puzzle

TINY = "size: 4\nrules:\n  - sudoku\n"
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}]\n" for i in range(20))

CASES = [
    (b"", 1, "empty"),
    ("# only a comment\n", 1, "empty"),
    (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", 3, "binary"),
    (b"\xff\xfea\x00b", 1, "damaged UTF-16"),
    ("Dear solver,\n", 1, "expected a puzzle"),
    (TINY + "  - nurikabbe", 4, "did you mean 'nurikabe'"),
    (TINY + "titel: x", 4, "did you mean 'title'"),
    (TINY + "fog: {litt: r1c1}", 4, "did you mean 'lit'"),
    (TINY + "  - x-sum: {at: left 1, summ: 3}", 4, "did you mean 'sum'"),
    (TINY + "size: 6", 4, "'size' is given twice, first on line 1"),
    (TINY + "Size: 6", 4, "'size' is given twice"),
    (TINY + "givens:\n  r1c1: 1\n  R1C1: 2", 6, "r1c1 is given twice"),
    ('{\n"size": 4,\n"size": 4}', 3, "'size' is given twice"),
    ('{\n\t"size": 4,\n\t"rules": [\n\t\t"sudok"]}', 4, "did you mean 'sudoku'"),
    (TINY + "  - thermo: r1c1 r1c5", 4, "r1c5 is off the 4x4 grid"),
    (TINY + "code: row 5", 4, "row 5 is off the 4x4 grid"),
    (TINY + "givens: |\n  ....\n  ....\n  .5..\n  ....", 7, "r3c2: the digit 5 is out of range"),
    (TINY + "givens: |\n  ....\n  ...\n  ....\n  ....", 6, "row 2 has 3 cells"),
    (TINY + "givens: {r1c1: '-'}", 4, "needs the rule 'deconstruction'"),
    (TINY + "solution:\n  shading: '#'", 5, "this puzzle has no 'shading'"),
    ("size: 5\nrules:\n  - deconstruction", 3, "fit"),
    ("size: 5\nrules:\n  - deconstruction: {box: 9999x9999}", 3, "cannot fit"),
    (TINY + "  - island-distinct", 4, "needs .*'nurikabe'"),
    ("novelty: 1\nformat: 2", 2, "format 2 needs a later one"),
    ("rules: [sudoku]", 1, "'size' is missing"),
    ("size: 4\nrules:\n", 2, "'rules' is missing"),
    ("size: 4\nrules:\n  sudoku:\n", 3, "start each rule with a dash"),
    ("size: 4\nrules:\n\t- sudoku", 3, "not tabs"),
    (TINY + "  - x-sum: {at: left 1, sum: 3\n  - latin", 5, "on line 4 is closed"),
    (TINY + "title: [bold]", 4, "put it in quotes"),
    (TINY + "title: !!python/name:os.system", 4, "tag"),
    (TINY + "---\n" + TINY, 5, "second document"),
    (TINY + "text: &a [*a]", 4, "no finished anchor"),
    (TINY + "<<: [sudoku]", 4, "`<<` takes a mapping"),
    (TINY + "'<<': {title: a}", 4, "unknown key '<<'"),
    ("size: 26\nrules: [latin]", 1, "limit is 25"),
    (TINY + "digits: 1-26", 4, "within 0 to 25"),
    (TINY + "  - latin\n" * 2_000, 3, "limit is 2,000"),
    ("#" * 1_000_001, None, "limit is 1,000,000 bytes"),
    ("[" * 200_000, 1, "limit is 32 levels"),
    ("[" * 40 + "]" * 40, 1, "limit is 32 levels"),
    ("".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}' * (i > 0)}]\n" for i in range(40)), 32, "limit is 32 levels"),
    (ALIASES, 6, "limit is 50,000 values"),
    (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 30}]", 2, "limit is 2,000,000 characters"),
]


@pytest.mark.parametrize(("content", "line", "cause"), CASES, ids=[cause for _, _, cause in CASES])
def test_refused(content, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read_puzzle(content, "mine.yaml")
    assert (caught.value.source, caught.value.line) == ("mine.yaml", line)


def test_a_mapping_that_holds_itself():
    data = {"size": 4}
    data["rules"] = [data]
    with pytest.raises(InputError, match="too deep"):
        read_puzzle(data)
