"""Every way to name a puzzle, and what is built in."""

import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from support import puzzle_file, smallest_example

import skerry


def test_every_kind_of_source(tmp_path):
    example = smallest_example(fog=False)
    text = Path(example.path).read_text(encoding="utf-8")
    path = tmp_path / "no suffix"
    path.write_text(text, encoding="utf-16")
    puzzle = skerry.load(example.name)
    assert puzzle.title == yaml.safe_load(text)["title"]
    typed = example.name.replace("-", " ").title()
    for source in (puzzle, path, str(path), text, text.encode(), yaml.safe_load(text), typed):
        assert skerry.load(source) == puzzle


def test_a_file_comes_before_an_example_but_a_folder_does_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first, second, *_ = skerry.examples()
    Path(first.name).write_text("title: Mine\nsize: 4\nrules: [sudoku]")
    Path(second.name).mkdir()
    assert [skerry.load(example.name).title for example in (first, second)] == ["Mine", second.title]


def test_a_mistyped_example_is_named():
    name = smallest_example(fog=False).name
    with pytest.raises(skerry.InputError, match=f"did you mean '{name}'"):
        skerry.load(name[:2] + name[3:])


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("absent/puzzle.yaml", "neither a file nor a bundled example"),
        ("x" * 9_000, "neither a file"),
        (Path("absent.yaml"), "absent.yaml: cannot read it"),
        (".", "cannot read it"),
        ("", "empty"),
    ],
    ids=range(5),
)
def test_what_cannot_be_loaded(source, cause):
    with pytest.raises(skerry.InputError, match=cause):
        skerry.load(source)


def test_an_answer_to_another_puzzle_is_refused():
    with pytest.raises(skerry.InputError, match="rows"):
        skerry.load_answer(skerry.load(puzzle_file("sweeper-9-a")).solution, puzzle_file("sweeper-6-a"))


def test_examples_cover_both_rulesets_at_both_sizes():
    assert {(example.rules[0], example.size) for example in skerry.examples()[:12]} == {
        ("sudoku", "6x6"),
        ("sudoku", "9x9"),
        ("deconstruction", "5x5"),
        ("deconstruction", "11x11"),
    }


def test_a_rule_is_described():
    [rule] = skerry.rules("X Sum")
    assert rule.name == "x-sum"
    assert [argument.name for argument in rule.arguments if argument.required] == ["at", "sum"]
    assert rule in skerry.rules()


def test_every_public_name_exists():
    assert all(getattr(skerry, name).__name__ == name for name in set(skerry.__all__) - {"VOID"})


def test_the_command_line_loads_nothing_heavy_before_it_is_needed():
    code = "import sys, skerry.cli.app; print({'yaml', 'pysat', 'rich', 'skerry.logic'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_mistyped_name_gets_the_nearest_file_or_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "puzzles").mkdir()
    (tmp_path / "harbour.yaml").touch()
    for ask, word, said in (
        (skerry.batch, "puzles", "did you mean 'puzzles'"),
        (skerry.load, "harbor.yaml", "did you mean 'harbour.yaml'"),
        (skerry.load, "zzz", "`skerry examples` lists"),
        (skerry.load, "puzzles", "a folder, which only `batch` takes"),
    ):
        with pytest.raises(skerry.InputError, match=said):
            ask(word)
