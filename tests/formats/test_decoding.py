"""Bytes become the same text in a file and in a stream."""

import io
import subprocess
import sys

import pytest

from skerry.formats.decoding import to_text
from skerry.runtime.batches.text_lines import LONGEST_LINE, TextLines

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]


class Dribble(io.BytesIO):
    def read(self, _):
        return super().read(1)


@pytest.mark.parametrize(("encoding", "rare"), [*((name, "😀 ਊ") for name in UNICODE), ("cp1252", "€")])
def test_a_file_and_a_slow_stream_read_alike(encoding, rare):
    lines = ["title: “Été”", "", f"text: {rare}"]
    content = "\n".join(lines).encode(encoding)
    assert to_text(content).split("\n") == lines == list(TextLines(Dribble(content)).lines())


def test_lists_that_were_joined_keep_their_own_encodings():
    content = b"".join("Été\n".encode(name) for name in ("utf-8", "cp1252", "utf-8-sig"))
    assert list(TextLines(io.BytesIO(content)).lines()) == ["Été"] * 3


def test_bytes_of_no_known_encoding_are_not_guessed_at():
    assert to_text(b"caf\xe9 \x81") == "café \x81"


def test_a_long_line_is_cut_before_the_rest_of_it_is_read():
    stream = io.BytesIO(b"x" * 3 * LONGEST_LINE + b"\nnext")
    lines = TextLines(stream).lines()
    assert len(next(lines)) == LONGEST_LINE + 1 and stream.tell() < 2 * LONGEST_LINE
    assert list(lines) == ["next"]


def test_an_empty_file_gets_only_our_message():
    done = subprocess.run(
        [sys.executable, "-m", "skerry", "solve", "-"], input="", capture_output=True, text=True
    )
    assert done.stderr.splitlines() == ["error: standard input, line 1: the file is empty"]
