"""Taking sentences out of a text and putting others in, while the rest keeps its layout."""

import re
from collections.abc import Mapping

from skerry.formats.reading.prose.sentences import passages


def sentences_of(text: str) -> list[str]:
    return [passage.text for passage in passages(text)]


def with_replaced(text: str, changes: Mapping[int, str]) -> str:
    """New words for some sentences, by their places. A line that loses all its sentences goes too."""
    spans, end = [], 0
    for sentence in sentences_of(text):
        found = re.compile(r"\s+".join(map(re.escape, sentence.split()))).search(text, end)
        assert found
        spans.append(found.span())
        end = found.end()
    for place in sorted(changes, reverse=True):
        start, end = spans[place]
        before, after = text[:start], text[end:]
        head, tail = before.rpartition("\n")[2], after.partition("\n")[0]
        if changes[place]:
            text = before + changes[place] + after
        elif sentences_of(tail):
            text = before + after.lstrip(" ")
        elif place and spans[place - 1][1] > start - len(head):
            text = before.rstrip(" ") + after
        else:
            before, after = before.removesuffix(head), after.partition("\n")[2]
            text = before + (after.lstrip("\n") if before.endswith("\n\n") else after)
    return text.strip()


def with_added(text: str, paragraph: str) -> str:
    return text + ("\n\n" if "\n\n" in text else "\n") + paragraph
