// A position is a Map from "kind/which/cell" to a value. Saved progress holds these keys, so they are for ever.
//
//   entry/LAYER         a claim: a digit (-1 for a void), a shade, a void number, a box's top left cell...
//   claim/in-box        a claim that the cell is not void
//   note/corner|centre|colour   lists of numbers, which claim nothing
//   pen/top|left        "line" or "cross" on that side of the cell
//   out/LAYER           the values that hints have ruled out
//   basis/KEY           the claims from which they did so

export const VOID = -1;
export const COLOURS = ["grey", "brown", "red", "orange", "yellow", "green", "teal", "blue", "purple"];

export const entryKey = (layer, cell) => `entry/${layer}/${cell}`;
export const inBoxKey = (cell) => `claim/in-box/${cell}`;
export const noteKey = (note, cell) => `note/${note}/${cell}`;
export const outKey = (layer, cell) => `out/${layer}/${cell}`;

export function partsOf(key) {
  const [first, last] = [key.indexOf("/"), key.lastIndexOf("/")];
  return { kind: key.slice(0, first), which: key.slice(first + 1, last), cell: key.slice(last + 1) };
}

export const same = (first, second) => JSON.stringify(first ?? null) === JSON.stringify(second ?? null);

export const isClaim = (key) => key.startsWith("entry/") || key.startsWith("claim/");

/** The keys that record the present claims as the basis of what hints rule out. */
export function basisOf(position) {
  return [...position].filter(([key]) => isClaim(key)).map(([key, value]) => [`basis/${key}`, value]);
}

/** What hints ruled out holds only while every claim that they started from still stands. */
export function hintsHold(position) {
  return [...position].every(([key, value]) => !key.startsWith("basis/") || position.get(key.slice(6)) === value);
}

/** The position as the server reads it. Notes never go there. */
export function claimsOf(position, { withHints = false } = {}) {
  const [entries, excluded] = [new Map(), new Map()];
  const layer = (layers, name) => layers.get(name) ?? layers.set(name, {}).get(name);
  const hints = withHints && hintsHold(position);
  for (const key of [...position.keys()].sort()) {
    const { kind, which, cell } = partsOf(key);
    if (kind === "entry") layer(entries, which)[cell] = position.get(key);
    else if (kind === "claim") (layer(excluded, "digits")[cell] ??= []).push(VOID);
    else if (kind === "out" && hints) (layer(excluded, which)[cell] ??= []).push(...position.get(key));
  }
  return { entries: Object.fromEntries(entries), excluded: Object.fromEntries(excluded) };
}

/** Whether this puzzle's position could hold this value under this key. */
export function fits(puzzle, key, value) {
  const { kind, which, cell } = partsOf(key);
  if (kind === "basis") return isClaim(key.slice(6)) && fits(puzzle, key.slice(6), value);
  if (kind === "pen") return ["top", "left"].includes(which) && /^r\d+c\d+$/.test(cell) && ["line", "cross"].includes(value);
  if (!puzzle.cells.includes(cell)) return false;
  if (kind === "claim") return which === "in-box" && puzzle.voids && value === true;
  const among = (values) => Array.isArray(value) && value.every((item) => values.includes(item));
  if (kind === "note") {
    if (which === "colour") return among(COLOURS.map((_, place) => place + 1));
    return ["corner", "centre"].includes(which) && among(puzzle.tool("digits").values);
  }
  const values = puzzle.tool(which)?.values;
  if (!values) return false;
  if (kind === "out") return among(which === "numbers" ? [0, ...values] : values);
  return kind === "entry" && (values.includes(value) || (which === "digits" && puzzle.voids && value === VOID));
}
