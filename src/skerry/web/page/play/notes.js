// How notes look in r1c1: pencil marks, colours, and what hints have ruled out. The server draws none of these.

import { svg } from "../shared/dom.js";
import { shapeElement } from "../shared/shapes.js";
import { COLOURS } from "./position.js";

const INK = "#0f3489";
const RULED_OUT = "#7a2a2a";
// SudokuPad's order: the corners, then the middles of the sides.
const CORNERS = [[0, 0], [2, 0], [0, 2], [2, 2], [1, 0], [1, 2], [0, 1], [2, 1]];
// Each colour has a texture too, so that it can be told without seeing colour.
const TEXTURES = [
  "", "M0 .5H1", "M0 1L1 0", "M.5 0V1", "M.5 .5h.01", "M0 0L1 1", "M.3 .5H.7M.5 .3V.7", "M0 .6L.25 .4L.5 .6L.75 .4L1 .6", "M0 0L1 1M0 1L1 0",
];

function text(x, y, words, size, fill = INK) {
  const element = shapeElement({ kind: "text", at: [x, y + 0.35 * size], text: words, size, fill, anchor: "middle" });
  element.classList.add("pencil");
  return element;
}

const joined = (values) => values.join(values.some((value) => value > 9) ? " " : "");
const fitted = (words, size, width) => Math.min(size, width / (0.56 * words.length));

export function cornerMarks(values) {
  if (values.length <= CORNERS.length) {
    const places = CORNERS.slice(0, values.length).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
    return values.map((value, n) => text(0.19 + 0.31 * places[n][0], 0.19 + 0.31 * places[n][1], String(value), value > 9 ? 0.21 : 0.25));
  }
  const half = Math.ceil(values.length / 2);
  return [values.slice(0, half), values.slice(half)].map((row, n) => text(0.5, 0.19 + 0.62 * n, row.join(" "), fitted(row.join(" "), 0.23, 1.05)));
}

export function centreMarks(values) {
  const half = Math.ceil(values.length / 2);
  const rows = (joined(values).length > 6 ? [values.slice(0, half), values.slice(half)] : [values]).map(joined);
  const size = Math.min(...rows.map((row) => fitted(row, rows.length > 1 ? 0.23 : 0.29, 0.84)));
  return values.length ? rows.map((row, n) => text(0.5, 0.5 + (n - (rows.length - 1) / 2) * size, row, size)) : [];
}

export function ruledOut(values) {
  if (!values.length) return [];
  const words = `≠${joined(values)}`;
  return [text(0.5, 0.86, words, fitted(words, 0.18, 0.62), RULED_OUT)];
}

/** A hint has ruled out an entry at this cell. */
export function cornerCross() {
  const cross = (stroke, width) => svg("path", { d: "M.05 .05l.09 .09m0 -.09l-.09 .09", stroke, "stroke-width": width });
  return [cross("#ffffff", 0.06), cross(RULED_OUT, 0.025)];
}

export function colourPatterns() {
  const pattern = (name, n) =>
    svg(
      "pattern",
      { id: `colour-${n + 1}`, width: 0.25, height: 0.25, viewBox: "0 0 1 1", patternUnits: "userSpaceOnUse" },
      svg("rect", { x: -1, y: -1, width: 3, height: 3, class: `paint-${name}` }),
      TEXTURES[n] && svg("path", { d: TEXTURES[n], class: `texture texture-${name}` }),
    );
  return svg("defs", {}, COLOURS.map(pattern));
}

/** Several colours share a cell like slices of a cake. */
export function colourSlices(colours) {
  const rim = (turn) => {
    const [x, y] = [Math.sin(turn * 2 * Math.PI), -Math.cos(turn * 2 * Math.PI)];
    const reach = 0.5 / Math.max(Math.abs(x), Math.abs(y));
    return `${(0.5 + x * reach).toFixed(3)},${(0.5 + y * reach).toFixed(3)}`;
  };
  return colours.map((colour, n) => {
    const fill = `url(#colour-${colour})`;
    if (colours.length === 1) return svg("rect", { width: 1, height: 1, fill });
    const [from, to] = [n, n + 1].map((place) => 0.07 + place / colours.length);
    const corners = [0.125, 0.375, 0.625, 0.875].filter((turn) => turn > from && turn < to);
    return svg("polygon", { points: ["0.5,0.5", ...[from, ...corners, to].map(rim)].join(" "), fill });
  });
}
