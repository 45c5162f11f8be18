// What a cell can still hold, as the desk writes it on the board.

import { cellName } from "../shared/cells.js";
import { svg } from "../shared/dom.js";
import { shapeElement } from "../shared/shapes.js";

/** The digits that a cell can still hold, and a dash if it may hold none. A few share a line; more have their own places. */
export function pencilled({ spot: [row, column], entries }, all, partial) {
  const digits = all.filter((entry) => entry !== "-");
  const across = Math.ceil(Math.sqrt(digits.length));
  const down = Math.ceil(digits.length / across);
  const step = Math.min(0.7 / across, 0.26);
  const held = entries.filter((entry) => entry !== "-");
  const few = held.length <= 4 && digits.length <= 9;
  const size = few ? 0.29 : step * (digits.length > 9 ? 0.8 : 1);
  const write = (text, x, y) => shapeElement({ kind: "text", at: [x, y + 0.35 * size], text, size, anchor: "middle" });
  const marks = entries.map((entry) => {
    const place = digits.indexOf(entry);
    if (place < 0) return svg("path", { d: `M${column - 0.66} ${row - 0.09}h0.32` });
    if (few) return write(entry, column - 0.5 + (held.indexOf(entry) - (held.length - 1) / 2) * 0.165, row - 0.5);
    const [x, y] = [(place % across) - (across - 1) / 2, Math.floor(place / across) - (down - 1) / 2];
    return write(entry, column - 0.5 + x * step, row - 0.51 + y * step);
  });
  return svg("g", { class: partial ? "open partial" : "open", "data-cell": cellName(row, column) }, marks);
}
