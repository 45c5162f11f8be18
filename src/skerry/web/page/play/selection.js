// The selected cells, and the cursor from which the arrows move.

import { cellName, parseCell } from "../shared/cells.js";
import { shown } from "./edits.js";
import { noteKey } from "./position.js";
import { modeOf } from "./puzzle.js";

export class Selection extends EventTarget {
  #puzzle;
  #cells = new Set();
  cursor = null;
  /** Whether a plain tap adds to the selection, for those without a Ctrl key. */
  several = false;

  constructor(puzzle) {
    super();
    this.#puzzle = puzzle;
  }

  get cells() {
    return [...this.#cells];
  }

  has(cell) {
    return this.#cells.has(cell);
  }

  set(cells, cursor = cells.at(-1) ?? this.cursor) {
    this.#cells = new Set(cells);
    this.cursor = cursor;
    this.dispatchEvent(new Event("change"));
  }

  toggle(cell, on) {
    if (on !== this.has(cell)) this.set(on ? [...this.#cells, cell] : this.cells.filter((other) => other !== cell), cell);
  }

  /** Past an edge the cursor comes back at the other side. */
  move([down, across], extend) {
    const { rows, columns } = this.#puzzle;
    let next = this.cursor ?? "r1c1";
    if (this.#cells.size) {
      const { row, column } = parseCell(next);
      next = cellName(((row - 1 + down + rows) % rows) + 1, ((column - 1 + across + columns) % columns) + 1);
    }
    this.set(extend ? [...this.#cells, next] : [next], next);
  }

  /** All cells that share this one's digit, marks, colours or other entry, trying the mode's own first. */
  alike(cell, position, mode, extend) {
    const puzzle = this.#puzzle;
    const entry = (layer) => (other) => [shown(puzzle, position, layer, other)].filter((value) => value !== undefined);
    const digit = (other) => entry("digits")(other).filter((value) => value !== puzzle.blank);
    const notes = (kind) => (other) => (kind !== "colour" && digit(other).length ? [] : (position.get(noteKey(kind, other)) ?? []));
    const traits = new Map([
      ["digit", digit],
      ...puzzle.ofKind(["figures"]).map((tool) => [modeOf(tool), entry(tool.layer)]),
      ...["centre", "corner", "colour"].map((kind) => [kind, notes(kind)]),
      ...puzzle.tools.filter(({ kind }) => kind !== "block").map((tool) => [modeOf(tool), entry(tool.layer)]),
    ]);
    const trait = [traits.get(mode), ...traits.values()].find((read) => read?.(cell).length);
    const found = trait ? puzzle.cells.filter((other) => trait(cell).every((value) => trait(other).includes(value))) : [cell];
    this.set(extend ? [...this.#cells, ...found] : found, cell);
  }
}
