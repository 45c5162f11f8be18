// What each way of entering does to a position: a list of [key, value], with null to remove.
// Entering what all the cells already hold removes it.

import { cellName, parseCell } from "../shared/cells.js";
import { VOID, basisOf, entryKey, hintsHold, inBoxKey, noteKey, outKey, partsOf } from "./position.js";

/** A cell's entry as it shows: a given covers whatever was entered there under the fog. */
export function shown(puzzle, position, layer, cell) {
  return puzzle.given(layer, cell) ?? position.get(entryKey(layer, cell));
}

export function holdsDigit(puzzle, position, cell) {
  return (shown(puzzle, position, "digits", cell) ?? VOID) !== VOID;
}

/** An entry, with what must come and go with it: only a void holds a number, and no void is in a box. */
function written(puzzle, layer, cell, value) {
  const changes = [[entryKey(layer, cell), value]];
  if (layer === "digits" && value !== VOID) changes.push([entryKey("numbers", cell), null]);
  if (layer === "digits" && value === VOID) changes.push([inBoxKey(cell), null]);
  if (layer === "numbers" && value !== null && puzzle.given("digits", cell) === undefined) {
    changes.push(...written(puzzle, "digits", cell, VOID));
  }
  return changes;
}

export function enter(puzzle, position, cells, layer, value) {
  const barred = (cell) => layer === "numbers" && (puzzle.given("digits", cell) ?? VOID) !== VOID;
  const free = cells.filter((cell) => puzzle.tool(layer).cells.includes(cell) && puzzle.given(layer, cell) === undefined && !barred(cell));
  const again = free.every((cell) => position.get(entryKey(layer, cell)) === value);
  return free.flatMap((cell) => written(puzzle, layer, cell, again ? null : value));
}

function inBox(position, cell) {
  const wasVoid = position.get(entryKey("digits", cell)) === VOID;
  return [[inBoxKey(cell), true], ...(wasVoid ? [[entryKey("digits", cell), null], [entryKey("numbers", cell), null]] : [])];
}

export function markInBox(puzzle, position, cells) {
  const free = cells.filter((cell) => puzzle.given("digits", cell) === undefined && !holdsDigit(puzzle, position, cell));
  const again = free.every((cell) => position.has(inBoxKey(cell)));
  return free.flatMap((cell) => (again ? [[inBoxKey(cell), null]] : inBox(position, cell)));
}

export function note(puzzle, position, cells, kind, value) {
  const free = cells.filter((cell) => kind === "colour" || !holdsDigit(puzzle, position, cell));
  const held = (cell) => position.get(noteKey(kind, cell)) ?? [];
  const again = free.every((cell) => held(cell).includes(value));
  return free.map((cell) => [noteKey(kind, cell), listOf([...held(cell).filter((other) => other !== value), ...(again ? [] : [value])])]);
}

function listOf(values) {
  return values.length ? [...new Set(values)].sort((a, b) => a - b) : null;
}

/** The top left cells of the placed boxes that cover this cell. */
export function boxesOver(puzzle, position, cell) {
  const { row, column } = parseCell(cell);
  return (puzzle.tool("boxes")?.cells ?? []).filter((corner) => {
    if (!position.has(entryKey("boxes", corner))) return false;
    const start = parseCell(corner);
    const [down, across] = [row - start.row, column - start.column];
    return down >= 0 && down < puzzle.box.rows && across >= 0 && across < puzzle.box.columns;
  });
}

/** A box from the top left of the selection, pushed back to fit the grid. Inside a box, that one goes. */
export function placeBox(puzzle, position, cells) {
  const around = boxesOver(puzzle, position, cells[0]).filter((corner) => cells.every((cell) => boxesOver(puzzle, position, cell).includes(corner)));
  if (around.length) return [[entryKey("boxes", around.at(-1)), null]];
  const row = Math.min(...cells.map((cell) => parseCell(cell).row), puzzle.rows - puzzle.box.rows + 1);
  const column = Math.min(...cells.map((cell) => parseCell(cell).column), puzzle.columns - puzzle.box.columns + 1);
  return [[entryKey("boxes", cellName(row, column)), 1]];
}

export const SIDES = { top: [-1, 0], right: [0, 1], bottom: [1, 0], left: [0, -1] };

export function edgeKey(cell, side) {
  const { row, column } = parseCell(cell);
  const upright = side === "left" || side === "right";
  return `pen/${upright ? "left" : "top"}/${cellName(row + (side === "bottom"), column + (side === "right"))}`;
}

/** The pen along these sides of the selection's outline. */
export function penRound(position, cells, sides) {
  const keys = cells.flatMap((cell) => {
    const { row, column } = parseCell(cell);
    const outer = sides.filter((side) => !cells.includes(cellName(row + SIDES[side][0], column + SIDES[side][1])));
    return outer.map((side) => edgeKey(cell, side));
  });
  const again = keys.every((key) => position.get(key) === "line");
  return keys.map((key) => [key, again ? null : "line"]);
}

/** Clear one layer: that of the mode if the cells hold any of it, and otherwise the topmost that they do. */
export function erase(puzzle, position, cells, mode) {
  const entry = (layer) => (cell) => [entryKey(layer, cell)];
  const notes = (kind) => (cell) => (kind !== "colour" && holdsDigit(puzzle, position, cell) ? [] : [noteKey(kind, cell)]);
  const digits = (wanted) => (cell) => ((position.get(entryKey("digits", cell)) === VOID) === wanted ? [entryKey("digits", cell)] : []);
  const layers = new Map([
    ["digit", (cell) => [...digits(false)(cell), entryKey("numbers", cell)]],
    ...["centre", "corner", "colour"].map((kind) => [kind, notes(kind)]),
    ...puzzle.others.map(({ layer }) => [`layer ${layer}`, entry(layer)]),
    ["ground", (cell) => [...digits(true)(cell), inBoxKey(cell), entryKey("shading", cell)]],
    ["pen", (cell) => Object.keys(SIDES).map((side) => edgeKey(cell, side))],
    ["hints", (cell) => (hintsHold(position) ? puzzle.tools.map(({ layer }) => outKey(layer, cell)) : [])],
    ["boxes", entry("boxes")],
  ]);
  for (const keysOf of [layers.get(mode) ?? layers.get("digit"), ...layers.values()]) {
    const held = cells.flatMap(keysOf).filter((key) => position.has(key));
    if (held.length) return held.map((key) => [key, null]);
  }
  return [];
}

/** A hint's step. What it rules out is remembered, so that the next hint goes on from there. */
export function applyStep(puzzle, position, step) {
  const after = new Map(position);
  const change = (changes) => changes.forEach(([key, value]) => (value === null ? after.delete(key) : after.set(key, value)));
  const stale = !hintsHold(position);
  const forgotten = [...position.keys()].filter((key) => partsOf(key).kind === "basis" || (stale && partsOf(key).kind === "out"));
  change(forgotten.map((key) => [key, null]));
  // The basis is taken first: the step's own entries follow from it, and nothing is lost if they are deleted.
  const basis = basisOf(after);
  for (const [layer, cells] of Object.entries(step.entries)) {
    for (const [cell, value] of Object.entries(cells)) change(written(puzzle, layer, cell, value));
  }
  for (const [layer, cells] of Object.entries(step.excluded)) {
    for (const [cell, values] of Object.entries(cells)) {
      const out = layer === "digits" ? values.filter((value) => value !== VOID) : values;
      change([[outKey(layer, cell), listOf([...(after.get(outKey(layer, cell)) ?? []), ...out])]]);
      if (out.length < values.length) change(inBox(after, cell));
      for (const key of layer === "digits" ? [noteKey("corner", cell), noteKey("centre", cell)] : []) {
        change([[key, listOf((after.get(key) ?? []).filter((value) => !out.includes(value)))]]);
      }
    }
  }
  const ruledOut = Object.keys(step.excluded).length > 0;
  // An entry alone adds nothing to what was ruled out, so the older and smaller basis stands.
  change(ruledOut ? basis : [...position].filter(([key]) => !stale && partsOf(key).kind === "basis"));
  return after;
}
