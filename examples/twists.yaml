# A library of twists, and a cookbook. Use it with: skerry solve PUZZLE --twists examples/twists.yaml
# docs/twists.md teaches the language. Where a built-in rule does the same job, a comment names it: prefer that rule.

# --- Single cells and pairs ---

digit-above:
  text: The marked cell lies in a box and its digit is greater than the clue.
  label: ">{above}"
  each: |
    assert in_box(cell) and digit(cell) > clue.above

odd-is-shaded:
  text: Odd digits are shaded and even digits unshaded.
  once: |
    for c in grid:
        assert shaded(c) == (digit(c) % 2 == 1)

opposite-shades:
  text: The two cells of a clue differ in shade.
  draw: none
  each: |
    a, b = cells
    assert shaded(a) != shaded(b)

# Built in: ratio.
ratio-dot:
  text: Both cells lie in boxes, and one digit is the other times the clue.
  each: |
    a, b = cells
    assert in_box(a) and in_box(b)
    assert digit(a) == clue.ratio * digit(b) or digit(b) == clue.ratio * digit(a)

equal-pairs:
  text: Two pairs of cells lie in boxes and have the same sum, which is at most the clue.
  draw: cage
  label: "≤{max}"
  each: |
    assert all(in_box(c) for c in cells + clue.other)
    assert sum(map(digit, cells)) == sum(map(digit, clue.other)) <= clue.max

# --- All neighbours, all blocks, all boxes ---

shaded-greater:
  text: A shaded cell is larger than each unshaded neighbour.
  once: |
    for a in grid:
        for b in neighbours(a):
            if shaded(a) and unshaded(b):
                assert digit(a) > digit(b)

shaded-whisper:
  text: Shaded neighbours differ by at least the gap.
  once: |
    for clue in clues:
        for a, b in dominoes:
            if shaded(a) and shaded(b):
                assert abs(digit(a) - digit(b)) >= clue.gap

no-candy:
  text: Of two neighbours in boxes, one is odd and one even, and their sum is neither 5 nor 7.
  once: |
    for a, b in dominoes:
        if in_box(a) and in_box(b):
            total = digit(a) + digit(b)
            assert total % 2 == 1 and total not in (5, 7), f"they sum to {total}"

shade-dots:
  text: >-
    A dot joins two cells of one shade: if shaded, a digit and its double; if unshaded, consecutive digits.
    All such dots are given.
  once: |
    dots = [sorted(clue.cells) for clue in clues]
    for a, b in dominoes:
        double = digit(a) == 2 * digit(b) or digit(b) == 2 * digit(a)
        consecutive = abs(digit(a) - digit(b)) == 1
        fits = (shaded(a) and shaded(b) and double) or (unshaded(a) and unshaded(b) and consecutive)
        assert fits == ([a, b] in dots)

no-shaded-2x2:
  text: No 2x2 is wholly shaded.
  once: |
    for block in blocks(2):
        assert any(unshaded(c) for c in block)

one-digit-missing:
  text: Exactly one digit occurs in no unshaded cell.
  once: |
    assert len({digit(c) for c in grid if unshaded(c)}) == len(digits) - 1

magic-boxes:
  text: A box that covers no corner of the grid is a magic square.
  once: |
    corners = [rows[0][0], rows[0][-1], rows[-1][0], rows[-1][-1]]
    for b in boxes():
        if not any(c in b for c in corners):
            for line in (b[0:3], b[3:6], b[6:9], b[0::3], b[1::3], b[2::3], b[0::4], b[2:7:2]):
                assert sum(map(digit, line)) == 15

# --- Counting along rays ---

count-shaded:
  text: The digit with arrows counts the shaded cells that they point at.
  draw: arrows
  visible: first
  each: |
    assert digit(cell) == sum(shaded(c) for c in cells[1:])

count-unshaded:
  text: The digit with arrows counts the unshaded cells that they point at.
  draw: arrows
  visible: first
  each: |
    assert digit(cell) == sum(unshaded(c) for c in cells[1:])

count-own-shade:
  text: The digit with arrows counts the cells of its own shade that they point at.
  draw: arrows
  visible: first
  each: |
    assert digit(cell) == sum(shaded(c) == shaded(cell) for c in cells[1:])

island-neighbours:
  text: The marked digit counts the unshaded cells that touch it.
  draw: square
  each: |
    assert digit(cell) == sum(unshaded(c) for c in king_moves(cell))

diagonal-count:
  text: The digits on the diagonal sum to a multiple of how many they are, which a clue may give.
  draw: outside
  each: |
    n = sum(in_box(c) for c in cells)
    assert n == clue.get("count", n)
    assert n == 0 or sum(map(digit, cells)) % n == 0

pointing-sum:
  text: A digit N with arrows is the sum of the Nth digits that they point at. Voids are passed over.
  each: |
    if in_box(cell):
        n = digit(cell)
        met = [[digit(c) for c in ray(cell, way) if in_box(c)] for way in clue.directions]
        assert sum(line[n - 1] for line in met) == n

# Built in: numbered-room.
numbered-room:
  text: The first digit from the clue says in which place the clue's digit stands.
  each: |
    assert digit(cells[digit(cell) - 1]) == clue.digit

tapa:
  text: A clue is unshaded and lists the lengths of the shaded runs around it, in any order.
  draw: corner
  each: |
    dark = [c is not None and shaded(c) for c in (step(cell, way) for way in directions)]
    starts = [i for i in range(8) if dark[i] and not dark[i - 1]]
    runs = [8] if all(dark) else [len(until(dark[i:] + dark[:i], lambda on: not on)) for i in starts]
    assert unshaded(cell) and sorted(runs) == sorted(clue.runs)

# --- Sight ---

circle-sees:
  text: A circle is unshaded and counts the cells that it sees, itself included. Shaded cells block the view.
  each: |
    assert unshaded(cell)
    assert digit(cell) == 1 + sum(len(until(ray(cell, way), shaded)) for way in orthogonal)

shaded-sees:
  text: A square is shaded and counts the cells that it sees, itself included. Unshaded cells block the view.
  draw: square
  each: |
    assert shaded(cell)
    assert digit(cell) == 1 + sum(len(until(ray(cell, way), unshaded)) for way in orthogonal)

view-total:
  text: The marked cell is unshaded, and the digits that it sees, its own included, differ and sum to the clue.
  draw: corner
  each: |
    view = [cell] + [c for way in orthogonal for c in until(ray(cell, way), shaded)]
    assert unshaded(cell) and distinct(map(digit, view))
    assert sum(map(digit, view)) == clue.sum

view-total-below:
  text: The marked cell is unshaded, and the digits that it sees differ and sum to less than the clue.
  draw: corner
  label: "<{sum}"
  each: |
    view = [cell] + [c for way in orthogonal for c in until(ray(cell, way), shaded)]
    assert unshaded(cell) and distinct(map(digit, view))
    assert sum(map(digit, view)) < clue.sum

view-total-above:
  text: The marked cell is unshaded, and the digits that it sees differ and sum to more than the clue.
  draw: corner
  label: ">{sum}"
  each: |
    view = [cell] + [c for way in orthogonal for c in until(ray(cell, way), shaded)]
    assert unshaded(cell) and distinct(map(digit, view))
    assert sum(map(digit, view)) > clue.sum

# --- Islands and other groups ---

# Built in: island-clues.
one-clue-islands:
  text: Each marked cell is unshaded, and each island holds exactly one of them.
  each: |
    assert unshaded(cell)
  once: |
    for land in islands():
        assert sum(clue.cell in land for clue in clues) == 1

# Built in: island-size.
island-size:
  text: The marked cell is unshaded, and its digit is the size of its island.
  each: |
    assert unshaded(cell)
    assert digit(cell) == len(island(cell)), f"its island has {len(island(cell))} cells"

# Built in: island-total.
island-total:
  text: The marked cell is on an island whose digits add up to the clue.
  draw: corner
  each: |
    assert unshaded(cell)
    assert sum(digit(c) for c in island(cell)) == clue.sum

# Built in: island-total, with a figure such as "<15".
island-total-below:
  text: The marked cell is on an island whose digits add up to less than the clue.
  draw: corner
  label: "<{sum}"
  each: |
    assert unshaded(cell)
    assert sum(digit(c) for c in island(cell)) < clue.sum

island-product:
  text: The clue is its island's total times its island's size.
  draw: corner
  each: |
    assert unshaded(cell)
    assert sum(map(digit, island(cell))) * len(island(cell)) == clue.sum

island-first-cell:
  text: The marked cell comes first in its island, in reading order.
  each: |
    assert unshaded(cell)
    assert all(cell <= c for c in island(cell))

island-min-size:
  text: No island is smaller than the given count.
  once: |
    for clue in clues:
        for land in islands():
            assert len(land) >= clue.count, f"this island has only {len(land)} cells"

all-sizes-marked:
  text: The marked cells are all the unshaded cells whose digit is the size of their island.
  once: |
    for c in grid:
        assert (unshaded(c) and digit(c) == len(island(c))) == (c in marked)

box-group-renban:
  text: Within a box, the digits of each connected group of unshaded cells form a run.
  once: |
    for b in boxes():
        for part in groups(c for c in b if unshaded(c)):
            held = {digit(c) for c in part}
            assert max(held) - min(held) == len(held) - 1

kurotto:
  text: A circle is unshaded, and its digit counts the cells of the shaded groups beside it.
  each: |
    assert unshaded(cell)
    assert digit(cell) == len(group(neighbours(cell), filter(shaded, grid)))

snake:
  text: The shaded cells form a snake between the two marked cells, which never touches itself side by side.
  once: |
    assert connected(filter(shaded, grid)) and all(map(shaded, marked))
    for c in filter(shaded, grid):
        assert sum(map(shaded, neighbours(c))) == (1 if c in marked else 2)

void-loop:
  text: The voids form one loop that does not touch itself, and the cells in boxes are connected.
  once: |
    assert connected(c for c in grid if void(c))
    assert connected(c for c in grid if in_box(c))
    for c in grid:
        if void(c):
            assert sum(void(n) for n in neighbours(c)) == 2
    for a, b, c, d in blocks(2):
        assert not (void(a) == void(d) != void(b) == void(c))

# --- Lines and cages ---

two-digits-at-least:
  text: At least two cells of each line lie in boxes.
  draw: none
  each: |
    assert sum(in_box(c) for c in cells) >= 2

no-consecutive:
  text: No two digits on a yellow line are equal or consecutive. Voids are ignored.
  colour: yellow
  each: |
    for a, b in combinations(c for c in cells if in_box(c)):
        assert abs(digit(a) - digit(b)) > 1

line-cells-in-box:
  text: The circled cell lies in a box, and its digit counts the cells of its line in that box.
  each: |
    assert in_box(cell)
    assert digit(cell) == sum(c in box(cell) for c in clue.line)

# Built in: region-sum.
equal-segment-sums:
  text: Boxes and voids cut the line into segments that all have the same sum.
  colour: blue
  each: |
    assert same(sum(map(digit, part)) for part in segments(cells, box))

unequal-segment-sums:
  text: Boxes and voids cut the line into segments that all have different sums.
  colour: orange
  each: |
    assert distinct(sum(map(digit, part)) for part in segments(cells, box))

shade-split-line:
  text: Changes of shade cut the line into two or more segments that all have the same sum.
  each: |
    parts = segments(cells, shaded)
    assert len(parts) > 1
    assert same(sum(map(digit, part)) for part in parts)

one-shade-cage:
  text: No digit repeats in a cage, and its total is that of its shaded cells or that of its unshaded cells.
  draw: cage
  each: |
    assert distinct(digit(c) for c in cells if in_box(c))
    dark = sum(digit(c) for c in cells if shaded(c))
    light = sum(digit(c) for c in cells if unshaded(c))
    assert clue.sum in (dark, light), f"its shades sum to {dark} and {light}"

japanese-sums:
  text: The clue lists the sums of the unshaded runs in its row or column, in order.
  each: |
    runs = [part for part in segments(cells, shaded) if unshaded(part[0])]
    assert [sum(map(digit, part)) for part in runs] == clue.sums

# Built in: look-and-say.
look-and-say:
  text: A clue such as 2314 says that the cage holds two 3s and one 4.
  draw: cage
  each: |
    said, held = [int(figure) for figure in str(clue.says)], Counter(map(digit, cells))
    for times, which in zip(said[::2], said[1::2]):
        assert held[which] == times

# --- More to find than digits and shades ---

# Built in: doublers. For a kind of your own, give the twist a `value`, which every clue then reads.
doublers:
  text: Each row, column and box has one doubler, no two doublers hold the same digit, and in a cage it counts twice.
  layers: {doubler: flag}
  draw: cage
  each: |
    assert sum(digit(c) * (2 if doubler(c) else 1) for c in cells) == clue.sum
  once: |
    for house in rows + columns + boxes():
        assert sum(doubler(c) for c in house) == 1
    assert distinct(digit(c) for c in grid if doubler(c))
  open: true

# Built in: loop, with `touch: diagonally`; docs/paths.md has its words.
snake-loop:
  text: A loop passes through the marked cells and never touches itself side by side. Its digits alternate in parity.
  layers: {loop: flag}
  each: |
    assert loop(cell)
  once: |
    assert connected(c for c in grid if loop(c))
    for c in grid:
        if loop(c):
            assert sum(loop(n) for n in neighbours(c)) == 2
            assert all((digit(c) + digit(n)) % 2 == 1 for n in neighbours(c) if loop(n))
  open: true

# Built in: stars.
star-battle:
  text: Each row, column and box has as many stars as the clue says, and no two stars touch.
  layers: {star: flag}
  once: |
    for house in rows + columns + boxes():
        assert sum(map(star, house)) == clues[0].stars
    for c in filter(star, grid):
        assert not any(star(n) for n in king_moves(c))

# Built in: loop, with the words `turns` and `straight` for the circles.
masyu:
  text: >-
    One loop joins the centres of cells. It goes straight through a white circle and turns next to it;
    it turns on a black circle and goes straight through the cells on both sides.
  layers: {east: flag, south: flag}
  once: |
    def linked(a, b):
        return east(min(a, b)) if a.row == b.row else south(min(a, b))

    exits = {c: [n for n in neighbours(c) if linked(c, n)] for c in grid}
    turns = {c: sum(n.row == c.row for n in exits[c]) == 1 for c in grid}
    assert not any(map(east, columns[-1])) and not any(map(south, rows[-1]))
    assert all(len(exits[c]) in (0, 2) for c in grid)
    assert connected((c for c in grid if exits[c]), joined=linked)
    for clue in clues:
        c, black = clue.cell, clue.colour == "black"
        assert exits[c] and turns[c] == black != any(turns[n] for n in exits[c])
  open: true

# Built in: equal-sums.
equal-cages:
  text: All cages have the same total.
  unknowns: {total: 1-45}
  draw: cage
  each: |
    assert sum(map(digit, cells)) == total
