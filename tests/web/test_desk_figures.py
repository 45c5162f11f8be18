"""The desk takes a figure wherever it asks for a number."""

import pytest
from edit_support import edit

import skerry

DRAFT = "size: 4\nrules:\n  - sudoku\n  - cipher: AB\n"


@pytest.mark.parametrize(
    ("tool", "spots", "figures", "written"),
    [
        ("cage", [(1, 1), (1, 2)], {"sum": ">A"}, "sum: '>A'"),
        ("sandwich", [(2, 0)], {"sum": "?"}, "sum: '?'"),
        ("quad", [(1, 1), (1, 2), (2, 1), (2, 2)], {"digits": "A2"}, "digits: [A, 2]"),
        ("letters", [(1, 1), (1, 2)], {"word": "BA"}, "word: BA"),
    ],
)
def test_a_typed_figure_is_written_so_that_it_reads_back(tool, spots, figures, written):
    text = edit(DRAFT, tool, *spots, **figures)
    assert written in text
    assert skerry.solve(text).verdict == "multiple"
