"""Parsing YAML and JSON into a tree that knows its lines.

PyYAML's own loader would drop the lines, take the last of two equal keys and expand aliases without limit.
"""

import json
import re
from itertools import count
from typing import Any

import yaml

from skerry.errors import InputError, quoted
from skerry.formats.decoding import whole_characters
from skerry.formats.tree import TOO_DEEP, Builder, Items, Merge, Null, Pairs, Subtree
from skerry.geometry.notation import Text

_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[][{}\n]|[^][{}\s,:"]+')

_REFUSED = re.compile(r"[\x07\x08\x0b\x0c\x1a\x1b\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_PASTED_INDENT = re.compile(r"^ *(?:- *)?(?:[\w-]+:)?\u00a0", re.MULTILINE)
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")}


def parse(text: str) -> object:
    """The tree of a YAML or JSON document. JSON has a reader of its own, since YAML refuses some of it."""
    return _from_json(text) if _is_json(text) else _from_yaml(text)


def _is_json(text: str) -> bool:
    if not text.lstrip().startswith(("{", "[")):
        return False
    try:
        json.loads(text, parse_int=str, strict=False)
    except (ValueError, RecursionError):
        return False
    return True


def _from_json(text: str) -> object:
    """The text is known to be JSON, so its commas and colons add nothing."""
    builder, line = Builder(), 1
    for found in _JSON_TOKEN.finditer(text):
        token = found[0]
        if token in ("{", "["):
            builder.open(Pairs() if token == "{" else Items(), line)
        elif token in ("}", "]"):
            builder.close()
        elif token.startswith('"'):
            builder.scalar(Text.at(whole_characters(json.loads(token, strict=False)), line))
        elif token != "\n":
            builder.scalar(Text.at("" if token == "null" else token, line))
        line += token.count("\n")
    return builder.root


def _from_yaml(text: str) -> object:
    if "\u00a0" in text and _PASTED_INDENT.search(text):
        # Text copied from a web page is indented with no-break spaces.
        text = text.replace("\u00a0", " ")
    builder, hidden = Builder(), _stand_ins(text)
    shown = {stand_in: code for code, stand_in in hidden.items()}
    anchors: dict[str, Subtree] = {}
    opened: list[str | None] = []
    event: Any
    try:
        for event in yaml.parse(text.translate(hidden), getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            line = event.start_mark.line + 1
            if (tag := getattr(event, "tag", None)) and tag not in _PLAIN_TAGS:
                raise InputError(
                    f"the tag {quoted(tag)} is not read; put text with a '!' in quotes", line=line
                )
            if (
                isinstance(event, yaml.NodeEvent)
                and builder.root is not None
                and getattr(event, "value", True)
            ):
                raise InputError("a second document starts here, but a file holds only one", line=line)
            if isinstance(event, yaml.AliasEvent):
                if event.anchor not in anchors:
                    cause = f"the alias {quoted(event.anchor)} names no finished anchor"
                    raise InputError(f"{cause}; put text that starts with '*' in quotes", line=line)
                builder.add(anchors[event.anchor], line)
            elif isinstance(event, yaml.ScalarEvent) and (opened or event.value):
                anchors[event.anchor or ""] = builder.scalar(_scalar(event, line, shown))
            elif isinstance(event, yaml.CollectionStartEvent):
                container = Pairs() if isinstance(event, yaml.MappingStartEvent) else Items()
                builder.open(container, line, in_braces=bool(event.flow_style))
                opened.append(event.anchor)
            elif isinstance(event, yaml.CollectionEndEvent):
                anchors[opened.pop() or ""] = builder.close()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text) from None
    except (yaml.YAMLError, UnicodeError, OverflowError) as error:
        raise InputError(f"this is not valid YAML: {error}") from None
    return builder.root


def _stand_ins(text: str) -> dict[int, int]:
    """YAML refuses most control characters and breaks lines at the rest, but in a title they are only text.

    They pass through the parser as characters that the text neither has nor spells with an escape.
    """
    if not (refused := set(_REFUSED.findall(text))):
        return {}
    taken = {*map(ord, text), *(int(code, 16) for code in re.findall(r"\\U([0-9A-Fa-f]{8})", text))}
    return dict(zip(map(ord, refused), (code for code in count(0x40000) if code not in taken), strict=False))


def _scalar(event: yaml.ScalarEvent, line: int, shown: dict[int, int]) -> Text:
    if not event.style and not event.tag and event.value == "<<":
        return Merge.at(event.value, line)
    if not event.style and not event.tag and event.value in ("~", "null", "Null", "NULL"):
        return Null.at(event.value, line)
    value = whole_characters(event.value.translate(shown))
    return Text.at(value, line, starts=line + 1 if event.style == "|" else None)


def _syntax_error(error: yaml.MarkedYAMLError, text: str) -> InputError:
    lines = text.rstrip("\n").split("\n")
    problem, context = error.problem or "", error.context or ""
    # An unclosed bracket or quote, or a missing colon, is noticed only some way past its place.
    early = any(word in context for word in ("flow sequence", "flow mapping", "quoted scalar", "simple key"))
    line = min(error.problem_mark.line + 1 if error.problem_mark else 1, len(lines))
    start = min(error.context_mark.line + 1 if error.context_mark else line, len(lines))
    if "simple key" in context or (early and "stream" in problem):
        line = start
    if "nesting" in problem:
        return InputError(TOO_DEEP, line=line)
    written = lines[line - 1]
    if "any token" in problem and error.problem_mark:
        problem = f"nothing can start with {quoted(written[error.problem_mark.column :][:1])}"
    if "\t" in written[: len(written) - len(written.lstrip())]:
        advice = "indent with spaces, not tabs"
    elif "simple key" in context:
        advice = "write `key: value`, with a space after the colon"
    elif early:
        advice = f"check the commas, and that the bracket or quote on line {start} is closed"
    else:
        advice = "check the indentation, and put text that holds ': ' or starts with a symbol in quotes"
    return InputError(f"this is not valid YAML or JSON ({problem}); {advice}", line=line)
