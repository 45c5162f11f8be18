"""The reading of a link as a page: each sentence beside a picture of its marks alone."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from skerry.analysis.account import ReadResult, clues_in, reading_of
from skerry.analysis.misreading import is_groundwork
from skerry.drawing.marks import play
from skerry.drawing.page import Page, laid_out
from skerry.drawing.picture import Picture
from skerry.drawing.shapes import Shape
from skerry.model import Puzzle, Rule
from skerry.model.picture import clue_shapes
from skerry.model.reading import MarkGroup
from skerry.reports import findings
from skerry.reports.boards import Artist, Frames
from skerry.reports.markup import Content, card, document, tag
from skerry.rulebook.marks.sketches import tidied

_MOST_PICTURES = 60


class _Entry(NamedTuple):
    section: str
    tone: str
    title: Content
    lines: list[Content]
    shapes: list[Shape]


def reading_page(puzzle: Puzzle, result: ReadResult) -> str:
    entries, board = list(_entries(puzzle, result)), puzzle.board
    boxes = clue_shapes(board, (rule for rule in board.rules if is_groundwork(rule) and not rule.is_clue))
    drawn = [place for place, entry in enumerate(entries) if entry.shapes][:_MOST_PICTURES]
    pages: list[Page] = [Artist(puzzle).draw()]
    pages += (laid_out(Picture(puzzle.grid, (*boxes, *entries[at].shapes)), caption=False) for at in drawn)
    frames = Frames(puzzle.grid, pages)
    sections: dict[str, list[Content]] = {}
    for place, (section, tone, title, lines, _) in enumerate(entries):
        own = frames.board(drawn.index(place) + 1, "These marks alone") if place in drawn else ""
        sections.setdefault(section, []).append(tag(f"li.{tone}", tag("div", title, lines), own))
    whole = tag(
        "figure", frames.board(0, "The puzzle"), tag("figcaption.note", "The puzzle as Skerry holds it.")
    )
    listed = [tag("section", tag("h2", name), tag("ul.entries", items)) for name, items in sections.items()]
    body = tag("div.beside.reading", whole, tag("div", card(findings.understanding(result)), listed))
    spoils = "It shows the clues that lie under the fog." if puzzle.fog else "It does not show the solution."
    return document(puzzle, "Reading", body, result.warnings, frames.faces, spoils=spoils)


def _entries(puzzle: Puzzle, result: ReadResult) -> Iterator[_Entry]:
    reading = reading_of(puzzle)
    for sentence, told in zip(reading.sentences, result.sentences, strict=True):
        if told.read or told.rules:
            lines: list[Content] = [_line(*pair) for pair in findings.sentence_words(told)]
            shapes = _shapes(puzzle, sentence.marks, sentence.rules)
            yield _Entry(
                "Sentences that were read",
                "bad" if told.misread else "good" if told.read else "open",
                _quote(told.text),
                lines,
                shapes,
            )
    if result.stated:
        title = tag("p", findings.rule_counts(result.stated))
        yield _Entry("Stated as data", "good", title, [], _shapes(puzzle, (), reading.stated))
    for text in result.unread:
        yield _Entry("Left unread", "open", _quote(text), [], [])
    for group in reading.unexplained:
        lines = [_line("Perhaps", group.likely)] if group.likely else []
        yield _Entry(
            "Left unexplained",
            "open",
            tag("p", tag("strong", group.name)),
            lines,
            _shapes(puzzle, [group], ()),
        )
    for name in result.left_out:
        yield _Entry("Left out", "open", tag("p", name), [], [])


def _quote(text: str) -> Content:
    return tag("blockquote", text, dir="auto")


def _line(word: str, words: str) -> Content:
    return tag("p.note", tag("strong", f"{word}: "), words)


def _shapes(puzzle: Puzzle, groups: Iterable[MarkGroup], rules: Iterable[Rule]) -> list[Shape]:
    """The marks as the setter drew them; failing that, as the rules do; failing that, their cells."""
    groups = list(groups)
    if groups and all(group.shapes for group in groups):
        return [tidied(shape) for group in groups for shape in group.shapes]
    cells = {cell for group in groups for place in group.places for cell in place.cells}
    clues = (clue for clue in clues_in(rules) if not is_groundwork(clue))
    return clue_shapes(puzzle.board, clues) or play.highlight(sorted(cells), "fact")
