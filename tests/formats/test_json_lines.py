"""The input of a batch as people write it."""

import pytest

from skerry.runtime.batches.inputs import items

LINE = '{"name": "a", "input": "size: 4"}\n'


def read(tmp_path, text):
    (path := tmp_path / "in.jsonl").write_text(text, "utf-8")
    return list(items([path]))


def test_comments_and_fences_are_no_entries(tmp_path):
    found = read(tmp_path, f"```json\n// Mine\n{LINE}  # more to come\n```\n")
    assert [(item.name, item.content) for item in found] == [("a", "size: 4")]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"input": "a",}', "the JSON breaks at column 1"),
        ('{"input": {"rules": ["sudoku"], "rules": []}}', "'rules' is given twice"),
        ('{"input": ' + "[" * 100_000, "nesting too deep"),
    ],
    ids=["comma", "repeat", "deep"],
)
def test_a_bad_line_has_its_number_and_cause(tmp_path, line, cause):
    first, second = read(tmp_path, LINE + line)
    assert not first.error and "line 2: " in second.error and cause in second.error


def test_an_array_is_named_as_such(tmp_path):
    (only,) = read(tmp_path, '[\n  {\n    "input": "a"\n  }\n]')
    assert "one object on each line" in only.error
