"""The audit as a page for the setter."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from skerry.analysis.audit.results import AuditResult, FogAudit
from skerry.drawing.page import Page
from skerry.model import Puzzle
from skerry.reports import findings
from skerry.reports.boards import Artist, Frames
from skerry.reports.markup import Content, card, document, key, prose, reasons, tag


class Figure(NamedTuple):
    page: Page
    title: str
    words: Content = ""


class Section(NamedTuple):
    title: str
    lead: Content
    figures: list[Figure]


def audit_page(puzzle: Puzzle, result: AuditResult) -> str:
    artist = Artist(puzzle)
    sections = [*(_fog(artist, result.fog) if result.fog else ()), *_clues(artist, result)]
    sections.append(_solutions(artist, result))
    frames = Frames(puzzle.grid, [figure.page for section in sections for figure in section.figures])
    found = [findings.uniqueness(result.solved)]
    found += [findings.fairness(result.fog)] if result.fog else []
    body = [tag("div.findings", map(card, [*found, *findings.spare_clues(result)]))]
    place = 0
    for title, lead, figures in sections:
        shown = [
            tag("figure", frames.board(at, name), tag("figcaption", tag("strong", name), " ", words))
            for at, (_, name, words) in enumerate(figures, place)
        ]
        place += len(figures)
        if len(shown) == 1:
            body.append(tag("section", tag("h2", title), tag("div.beside", shown, tag("div", lead))))
        else:
            body.append(tag("section", tag("h2", title), lead, tag("div.figures", shown)))
    return document(puzzle, "Audit", body, result.warnings, frames.faces)


def _fog(artist: Artist, fog: FogAudit) -> Iterator[Section]:
    if fog.fillings:
        yield _halt(artist, fog)
    figures = []
    for number, stage in enumerate(fog.stages, 1):
        marks = dict.fromkeys(stage.cleared, "reason") | dict.fromkeys(stage.placed, "fact")
        effort = tag(f"span.effort.{stage.effort}", findings.stage_effort(stage))
        page = artist.in_time(partial(artist.draw, stage.answer, stage.clear, marks))
        figures.append(Figure(page, f"Stage {number}:", [findings.stage_words(stage), effort]))
    if figures:
        lead = tag(
            "p",
            "Each picture has the fog as its stage begins, and all that the clues then in sight force. "
            "A light or a heavy search tells only how much work that was for the computer: what is forced "
            "can still be too hard for a person.",
        )
        yield Section("The fog, stage by stage", [lead, key(fact="entered", reason="clears next")], figures)


def _halt(artist: Artist, fog: FogAudit) -> Section:
    last, differing = fog.stages[-1], dict.fromkeys(fog.differences, "fault")
    board = artist.draw(last.answer, last.clear, dict.fromkeys(fog.freeing, "fact"))
    figures = [Figure(board, "The board:", "every entry that is forced.")]
    for number, filling in enumerate(fog.fillings, 1):
        words = "fits all that was used." if fog.unused else "fits all that is in sight."
        figures.append(Figure(artist.draw(filling, last.clear, differing), f"Filling {number}", words))
    roles = ({"fact": "light this"} if fog.freeing else {}) | {"fault": "the fillings differ"}
    return Section("Where it stops", [tag("p", prose(findings.remedy(fog))), key(**roles)], figures)


def _clues(artist: Artist, result: AuditResult) -> Iterator[Section]:
    if result.spare and (result.spare.redundant or result.spare.undecided):
        lead: list[Content] = []
        for words, found in (("Can be removed", result.redundant), ("Not judged", result.spare.undecided)):
            lead += [tag("h3", words), reasons(found)] if found else []
        # An outside clue's cells are a whole row, which would bury the other marks.
        rows = {frozenset(cells) for cells in (*artist.grid.rows, *artist.grid.columns)}
        cells = [c for r in result.redundant if frozenset(r.cells) not in rows for c in r.cells]
        lead += [key(fact="a spare clue in the grid")] if cells else []
        page = artist.draw(highlights=dict.fromkeys(cells, "fact"))
        yield Section("Spare clues", lead, [Figure(page, "Every clue")])


def _solutions(artist: Artist, result: AuditResult) -> Section:
    solved = result.solved
    if solved.verdict == "multiple":
        marks = dict.fromkeys(solved.differences, "fault")
        pages = (artist.draw(solution, None, marks) for solution in solved.solutions)
        figures = [Figure(page, f"Solution {number}") for number, page in enumerate(pages, 1)]
        return Section("Two solutions", key(fault="the two differ"), figures)
    if solved.verdict == "unique":
        code = tag("p", "Solution code: ", tag("code", solved.code)) if solved.code else ""
        return Section("The solution", code, [Figure(artist.draw(solved.solutions[0]), "The only solution")])
    marks = {cell: "fault" for reason in solved.clash for cell in reason.cells}
    figure = Figure(artist.draw(highlights=marks), "Every clue")
    return Section("The clash" if solved.clash else "The puzzle", reasons(solved.clash), [figure])
