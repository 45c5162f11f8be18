"""From a link's drawing and prose to a puzzle, with an account of what was understood."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from skerry.drawing.shapes import Shape, Text
from skerry.errors import InputError, located
from skerry.formats.builder import ODD_REGIONS
from skerry.formats.importing import Import
from skerry.formats.native.puzzle_file import read_tree
from skerry.formats.reading import figures, framing
from skerry.formats.reading.asides import is_advice
from skerry.formats.reading.binding import Binder, Bound
from skerry.formats.reading.clauses import Claim
from skerry.formats.reading.groups import grouped, unexplained
from skerry.formats.reading.houses import general_rules
from skerry.formats.reading.marks import find_marks
from skerry.formats.reading.mentions import KINDS
from skerry.formats.reading.natives import native_marks, own_marks
from skerry.formats.reading.prose import Heard, Prose, read_prose
from skerry.formats.reading.sentences import passages
from skerry.formats.reading.sheet import Sheet
from skerry.formats.reading.solution import stored_answer
from skerry.formats.syntax import parse
from skerry.logic import TRUE
from skerry.model import Board, Puzzle, Rule
from skerry.model.reading import Reading, Sentence
from skerry.model.statements import Look, Mark
from skerry.rulebook.marks.cell_mark import CellMark
from skerry.rulebook.marks.decoration import drawing

_USUAL_SIDES = (9, 11, 6, 8, 7, 5, 4)


def interpret(puzzle: Puzzle, imp: Import) -> Puzzle:
    """The puzzle with the rules that its prose states. The stored solution is only carried along."""
    if imp.source:
        return _carried(puzzle, imp)
    sheet = Sheet.of(puzzle, imp)
    if imp.prose:
        prose = read_prose(puzzle.text)
    else:
        prose = Prose([Heard(passage.text, is_read=False) for passage in passages(puzzle.text)])
    window = framing.boxed_window(sheet)
    if window is None and any("outside" in claim.kinds for claim in prose.claims):
        with suppress(InputError):
            window = framing.numbered_window(sheet, _USUAL_SIDES, ())
    if window and not sheet.beyond(window):
        sheet.crop(window)
    made = read_sheet(puzzle, sheet, prose)
    # Our own wording follows from the rules, so it is no text of the setter's.
    own = {each.text for words in made.rules_in_words() for each in passages(words)}
    is_ours = all(each.text in own or is_advice(each.text) for each in prose.sentences)
    return replace(made, text="") if is_ours else made


def _carried(link: Puzzle, imp: Import) -> Puzzle:
    """The link states its rules as data, so its words and its marks only say them again."""
    with located(about="the puzzle file in the link"):
        puzzle = read_tree(parse(imp.source), {})
    said = [(rule, rule.words(puzzle.board)) for rule in puzzle.rules]
    sentences = tuple(
        Sentence(each.text, True, tuple(rule for rule, words in said if each.text in words))
        for each in passages(link.text)
    )
    spoken = {rule for sentence in sentences for rule in sentence.rules}
    reading = Reading(sentences, stated=tuple(rule for rule in puzzle.rules if rule not in spoken))
    return replace(puzzle, reading=reading, solution=stored_answer(puzzle, imp.solution))


def read_sheet(puzzle: Puzzle, sheet: Sheet, prose: Prose, *, lenient: bool = False) -> Puzzle:
    """If `lenient`, a statement takes every mark of its kind, and is content with none."""
    if sheet.is_cropped:
        sheet.imp.warnings[:] = [warning for warning in sheet.imp.warnings if warning != ODD_REGIONS]
    names = {*(claim.rule for claim in prose.claims), *(rule.name for rule in sheet.rules)}
    board, bound = general_rules(sheet, [claim for claim in prose.claims if not claim.statement.on], names)
    claims = [claim for claim in prose.claims if claim.statement.on]
    own = [mark for c in claims if c.kinds == ["own"] for mark in own_marks(c.rule, sheet.shapes, board)]
    owned = {shape for mark in own for shape in mark.shapes}
    shapes = [shape for shape in sheet.shapes if shape not in owned]
    marks = [*own, *find_marks(shapes, sheet.outlines, sheet.grid, len(board.digits), crossing=prose.crossing)]
    native = list(native_marks(sheet.rules, board))
    binder = Binder(board, claims, names, lenient=lenient)
    rivals = dict.fromkeys(each for sentence in prose.sentences for each in sentence.mentions if each.colours)
    binder.bind(marks, native, list(rivals))
    bound |= binder.bound
    for claim in claims:
        if not bound[claim].rules:
            # An editor's switch, such as that for a diagonal, has no mark.
            bound[claim].rules += [rule for rule in sheet.rules if rule.name == claim.rule and not rule.is_clue]

    for claim, found in bound.items():
        for index in () if found.rules or found.marks or lenient else claim.sentences:
            prose.sentences[index].is_read = False
    unread = [sentence for sentence in prose.sentences if not sentence.is_read]
    is_understood = bool(prose.claims) and all(sentence.is_flavour for sentence in unread)
    defaults = _defaults(marks, binder, unread)
    taken = binder.taken.union(*(mark.shapes for mark in defaults))
    dropped = {mark.stated for mark in binder.redefined.intersection(native)}
    said = [rule for claim in prose.claims for rule in bound[claim].rules]
    data = [*_without(sheet.rules, dropped, [*board.rules, *said], board), *(m.stated for m in defaults if m.stated)]
    rules = _joined(dict.fromkeys([*board.rules, *data, *said]))

    rest, tags = _left_over(sheet.shapes, taken, _highlights(marks, board) if is_understood else set(), prose, board)
    seen = dict.fromkeys(shape for shape in rest if not figures.is_blank(shape))
    groups = tuple(unexplained(marks, seen.keys(), unread))
    is_whole = is_understood and not groups
    spoken = {clue for rule in said for clue in rule.clues()}
    reading = Reading(
        _sentences(prose, bound, is_whole),
        groups,
        tuple(rule for rule in rules if not spoken.issuperset(rule.clues())),
    )
    decoration = [replace(rule, cosmetic=True) for rule in drawing(tags)]  # type: ignore[call-arg]
    made = replace(
        puzzle,
        grid=sheet.grid,
        digits=board.digits,
        rules=(*rules, *decoration, *drawing(rest if seen else ())),
        givens=sheet.givens,
        fog=sheet.fog,
        solution=None,
        reading=reading,
    )
    return replace(made, solution=stored_answer(made, sheet.givens | sheet.solution if sheet.solution else {}))


def _defaults(marks: Iterable[Mark], binder: Binder, unread: Sequence[Heard]) -> list[Mark]:
    """The cages that are killer cages because nothing says otherwise."""
    doubted = any(each.noun in KINDS["cage"] for sentence in unread for each in sentence.mentions)
    return [mark for mark in marks if mark.stated and mark not in binder.used and not doubted]


def _without(rules: Iterable[Rule], dropped: set[Rule | None], known: Sequence[Rule], board: Board) -> Iterable[Rule]:
    """The editor's rules, less those that the prose gave another meaning, or states again."""
    sets = [set(each.cells) for rule in known if rule.name in ("diagonal", "distinct") for each in rule.constraints(board)]
    sets += [set(box.cells) for box in board.boxes if box.placed is TRUE]
    for rule in rules:
        if rule.name == "distinct" and rule not in known and any(set(rule.covers(board.grid)) <= each for each in sets):
            continue
        yield from (clue for clue in rule.clues() if clue not in dropped)


def _joined(rules: Iterable[Rule]) -> list[Rule]:
    """Marks of one kind share a line of the file."""
    found: list[Rule] = []
    for rule in rules:
        if found and (joined := found[-1].joined(rule)):
            found[-1] = joined
        else:
            found.append(rule)
    return found


def _highlights(marks: Iterable[Mark], board: Board) -> set[Shape]:
    """Coloured cells that only show the regions, or the cells that a rule in words is about."""
    alike: dict[Look, list[Mark]] = defaultdict(list)
    for mark in marks:
        alike[mark.look] += [mark] * (mark.kind == "cell")
    named = {cell for rule in board.find(CellMark) for cell in rule.cells}
    boxes = [set(box.cells) for box in board.boxes if box.placed is TRUE]
    found: set[Shape] = set()
    for same in alike.values():
        cells = {mark.cells[0] for mark in same}
        if cells <= named or cells == set().union(*(box for box in boxes if not box.isdisjoint(cells))):
            found.update(shape for mark in same for shape in mark.shapes)
    return found


def _left_over(
    shapes: Iterable[Shape], taken: set[Shape], highlights: set[Shape], prose: Prose, board: Board
) -> tuple[list[Shape], list[Shape]]:
    """The shapes that nothing explains, and those that are decoration, such as the letters that tag a clue."""
    boxes = {cell: box for box in board.boxes if box.placed is TRUE for cell in box.cells}
    rest: list[Shape] = []
    tags: list[Shape] = []
    for shape in shapes:
        if shape not in taken and not figures.is_ruling(shape, board.grid, boxes):
            is_tag = isinstance(shape, Text) and shape.text in prose.labels and shape.size < 0.45
            (tags if is_tag or shape in highlights else rest).append(shape)
    return rest, tags


def _sentences(prose: Prose, bound: dict[Claim, Bound], is_whole: bool) -> tuple[Sentence, ...]:
    own: list[list[Bound]] = [[] for _ in prose.sentences]
    for claim in prose.claims:
        for index in dict.fromkeys(claim.sentences):
            own[index].append(bound[claim])
    return tuple(
        Sentence(
            sentence.text,
            sentence.is_read or is_whole,
            tuple(dict.fromkeys(rule for each in found for rule in each.rules)),
            tuple(grouped(dict.fromkeys(mark for each in found for mark in each.marks))),
        )
        for sentence, found in zip(prose.sentences, own, strict=True)
    )
