// What hints have ruled out, as short signs for a cell and in words. Later hints rely on all of it, so all of it shows.

import { cellsAt } from "../shared/cells.js";
import { shown } from "./edits.js";
import { hintsHold, partsOf } from "./position.js";

/** Runs of three or more become ranges. */
function runs(values) {
  const starts = values.filter((value) => !values.includes(value - 1));
  return starts.flatMap((start) => {
    const end = values.find((value) => value >= start && !values.includes(value + 1));
    return end - start > 1 ? [`${start}‑${end}`] : [...new Set([start, end])].map(String);
  });
}

/** A value that is never written down, such as "no second digit", is shown as `none`. */
function listed(tool, values, none) {
  const sorted = values.toSorted((a, b) => a - b);
  return [...runs(sorted.filter((value) => tool.values.includes(value))), ...sorted.filter((value) => !tool.values.includes(value)).map(() => none)];
}

function sign(puzzle, tool, out) {
  if (tool === puzzle.digits && out.every((value) => value < 10)) return ["≠", ...out.map(String)];
  const inCell = tool !== puzzle.digits && Object.keys(tool.glyphs).length > 0;
  const lead = inCell ? (tool.buttons[0]?.label ?? tool.layer)[0].toUpperCase() : "";
  const forms = [["≠", out], ["=", tool.domain.filter((value) => !out.includes(value))]];
  const written = forms.map(([relation, values]) => [lead + relation, ...listed(tool, values, "∅").map((part, n, all) => (n < all.length - 1 ? `${part},` : part))]);
  return written[1].length > 1 && written[1].join("").length < written[0].join("").length ? written[1] : written[0];
}

function words(puzzle, tool, out, place) {
  if (tool.cross_note) return `not ${tool.words[out[0]]}`;
  const name = tool === puzzle.digits || !Object.keys(tool.glyphs).length ? "" : `${tool.buttons[0]?.label ?? tool.layer} `;
  const values = tool === puzzle.digits ? out : listed(tool, out, "none");
  return `${cellsAt(place).length > 1 ? `${place} ` : ""}${name}not ${values.join(" ")}`;
}

/**
 * By cell, or by the spot of a slot in the key: `{words, cross}` or `{words, sign}` for each layer, where a sign
 * is a list of parts that may be set on several lines. An entry says more, so it covers them unless it is among them.
 */
export function ruledOutIn(puzzle, position) {
  const found = new Map();
  if (!hintsHold(position)) return found;
  for (const [key, out] of position) {
    if (!key.startsWith("out/")) continue;
    const { which, place } = partsOf(key);
    const [tool, entry] = [puzzle.tool(which), shown(puzzle, position, which, place)];
    if (!tool || !out.length || (entry !== undefined && !out.includes(entry))) continue;
    const at = puzzle.spotOf(which, place) ?? cellsAt(place)[0];
    const mark = { words: words(puzzle, tool, out, place), ...(tool.cross_note ? { cross: true } : { sign: sign(puzzle, tool, out) }) };
    found.set(at, [...(found.get(at) ?? []), mark]);
  }
  return found;
}
