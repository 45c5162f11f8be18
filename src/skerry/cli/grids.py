"""Answers and candidates as grids in the terminal. Without colour they say all the same things."""

from collections.abc import Mapping, Sequence, Set

from rich.text import Text

from skerry.analysis.results import CandidatesResult
from skerry.cli.lattice import HIGHLIGHT, Tile, lattice
from skerry.cli.streams import printable
from skerry.cli.terminal import Terminal
from skerry.geometry import Cell, listed, named
from skerry.model import BOXES, DIGITS, NUMBERS, SHADING, VOID, Answer, Fact, Form, Layer, Puzzle

MARK = "*"
FOG = "~"

# By shade. These stay blue and green on a terminal that has only 16 colours.
_SHADES = (("color(16)", "on #87d75f"), ("color(231)", "on #005fd7"))
_VOID = ("color(252)", "on color(239)")
_FOG = ("color(16)", "on color(248)")


def show_answers(
    terminal: Terminal,
    puzzle: Puzzle,
    answers: Mapping[str, Answer],
    marked: Set[Cell] = frozenset(),
    why: str = "",
) -> None:
    """Answers by their captions. The `marked` cells stand out, and the key says `why`.

    For a player's view, the cells that are empty and under fog show as fog.
    """
    completed = {caption: puzzle.board.completed(answer) for caption, answer in answers.items()}
    panels = [_panels(terminal, puzzle, answer, caption, marked) for caption, answer in completed.items()]
    for blocks in zip(*panels, strict=True) if len(panels) > 1 else panels:
        terminal.side_by_side(blocks)
    for caption, answer in completed.items():
        for layer in _further(puzzle):
            if layer.form in (Form.MARKS, Form.SPARSE):
                terminal.say(f"{_caption(caption, layer.name)}: {_listing(layer, answer)}")
    foggy = any(_is_fog(puzzle, answer, cell) for answer in completed.values() for cell in puzzle.hidden)
    _show_key(terminal, puzzle, [f"{FOG} fog"] * foggy + [f"{MARK} {why}"] * bool(marked))


def show_candidates(terminal: Terminal, puzzle: Puzzle, result: CandidatesResult) -> None:
    certain = puzzle.blank().with_facts(
        Fact(cell, name, values[0])
        for name, cells in result.values.items()
        for cell, values in cells.items()
        if len(values) == 1
    )
    boxes = _placed_boxes(puzzle, puzzle.board.completed(certain))
    blocks, lists = [], []
    for name, cells in result.values.items():
        layer = puzzle.layers[name]
        labels = {cell: _options(layer, values) for cell, values in cells.items()}
        if layer.form is Form.MARKS:
            lists.append(f"{name} can be at {named(cell for cell, values in cells.items() if any(values))}")
        elif layer.form is Form.SPARSE:
            lists += [f"{name} at {cell}: {labels[cell]}" for cell, values in cells.items() if any(values)]
        elif not (name == SHADING and terminal.coloured):
            tiles = {cell: _tile(labels.get(cell, ""), cell, name, certain) for cell in puzzle.grid.cells}
            blocks.append(_block(terminal, puzzle, name.capitalize(), tiles, boxes))
    terminal.side_by_side(blocks)
    for line in lists:
        terminal.say(line, hang=2)
    terminal.line(bool(lists))
    _show_key(terminal, puzzle, [], numbers=False)


def _panels(
    terminal: Terminal, puzzle: Puzzle, answer: Answer, caption: str, marked: Set[Cell]
) -> list[list[Text]]:
    """The digits, with all that colour can add to them, and then a grid for each other layer."""
    others = [layer.name for layer in _further(puzzle) if layer.form in (Form.VALUES, Form.FLAGS)]
    if SHADING in puzzle.layers and not terminal.coloured:
        others.insert(0, SHADING)
    boxes, panels = _placed_boxes(puzzle, answer), []
    for name in (DIGITS, *others):
        tiles = {cell: _tile(_label(answer, name, cell), cell, name, answer) for cell in puzzle.grid.cells}
        for cell in puzzle.givens if name == DIGITS else ():
            tiles[cell] = tiles[cell]._replace(style=f"bold {tiles[cell].style}")
        for cell in puzzle.hidden if name == DIGITS else ():
            if _is_fog(puzzle, answer, cell):
                tiles[cell] = tiles[cell]._replace(label=FOG)
            if not tiles[cell].background:
                tiles[cell] = Tile(tiles[cell].label, *_FOG)
        for cell in marked:
            # A shade must still show, since it may be the very thing that differs.
            style = tiles[cell].style if cell in answer[SHADING] else HIGHLIGHT
            tiles[cell] = tiles[cell]._replace(style=style, flag=MARK)
        title = _caption(caption, name) if others else caption
        panels.append(_block(terminal, puzzle, title, tiles, boxes))
    return panels


def _is_fog(puzzle: Puzzle, answer: Answer, cell: Cell) -> bool:
    return cell in puzzle.hidden and _label(answer, DIGITS, cell) == "."


def _block(
    terminal: Terminal,
    puzzle: Puzzle,
    title: str,
    tiles: Mapping[Cell, Tile],
    boxes: Sequence[Sequence[Cell]],
) -> list[Text]:
    lines = lattice(puzzle.grid, tiles, boxes, ascii_only=terminal.options.ascii_only)
    return [Text.assemble((printable(title), "bold")), *lines] if title else lines


def _label(answer: Answer, name: str, cell: Cell) -> str:
    if name == DIGITS and (number := answer[NUMBERS].get(cell)):
        return f"({number})"
    token = answer.token(name, cell) if cell in answer.layers[name].cells else ""
    return "." if name == DIGITS and token == "?" else token


def _tile(label: str, cell: Cell, name: str, answer: Answer) -> Tile:
    if name != DIGITS:
        return Tile(label)
    if (shade := answer[SHADING].get(cell)) is not None:
        return Tile(label, *_SHADES[shade])
    return Tile(label, *_VOID) if answer[DIGITS].get(cell) == VOID else Tile(label)


def _placed_boxes(puzzle: Puzzle, answer: Answer) -> list[tuple[Cell, ...]]:
    movable = puzzle.layers[BOXES].cells if BOXES in puzzle.layers else ()
    return [
        box.cells
        for box in puzzle.board.boxes
        if box.cells[0] not in movable or answer[BOXES].get(box.cells[0])
    ]


def _further(puzzle: Puzzle) -> list[Layer]:
    return [layer for name, layer in puzzle.layers.items() if name not in (DIGITS, SHADING, NUMBERS, BOXES)]


def _caption(caption: str, name: str) -> str:
    return f"{caption}, {name}" if caption else name.capitalize()


def _listing(layer: Layer, answer: Answer) -> str:
    held = {cell: value for cell, value in sorted(answer[layer.name].items()) if value}
    return (
        named(held) if layer.form is Form.MARKS else listed(f"{v} at {c}" for c, v in held.items())
    ) or "none"


def _options(layer: Layer, values: Sequence[int]) -> str:
    if layer.form is Form.SPARSE:
        return listed((value or "none" for value in values), "or")
    if layer.form is Form.FLAGS:
        return ".#"[values[0]] if len(values) == 1 else "?"
    narrow = all(len(str(layer.shown(value))) == 1 for value in layer.values)
    # A void goes last, where it cannot be taken for a minus sign.
    shown = sorted((str(layer.shown(value)) for value in values), key=lambda token: token == "-")
    return ("" if narrow else ",").join(shown)


def _show_key(terminal: Terminal, puzzle: Puzzle, more: Sequence[str], *, numbers: bool = True) -> None:
    entries: list[list[tuple[str, str]]] = []
    if SHADING in puzzle.layers:
        words = puzzle.layers[SHADING].words or ("unshaded", "shaded")
        for shade in (1, 0):
            sample = ("  ", _SHADES[shade][1]) if terminal.coloured else (".#"[shade], "")
            entries.append([sample, (f" {words[shade]}", "dim")])
    if VOID in puzzle.layers[DIGITS].values:
        entries.append([("- void", "dim")])
    if numbers and NUMBERS in puzzle.layers:
        entries.append([("(n) a void's number", "dim")])
    entries += [[(words, "dim")] for words in more]
    if entries:
        terminal.say(*(part for entry in entries for part in (("  ", ""), *entry)))
        terminal.line()
