// Under the board: how the tool is used, its own buttons, and what is at the cursor.

import { button, checkbox, iconButton } from "../shared/controls.js";
import { el, fill } from "../shared/dom.js";
import { capital } from "../shared/words.js";
import { same, spotName } from "./sheet.js";

const HOW = {
  mark: "Pick or sweep cells. Doing it again removes the mark.",
  outside: "Pick a place beside a row or a column.",
  pair: "Pick the edge between two cells.",
  corner: "Pick the corner between four cells.",
  diagonal: "Drag along a diagonal, from the edge of the grid.",
  path: "Drag through the cells, or pick them one by one.",
  area: "Drag over the cells, or pick them one by one.",
  erase: "Pick or sweep what is to go.",
};

export class Guide {
  #controls = el("div", { class: "controls" });
  #readout = el("p", { class: "readout faint", "aria-live": "polite" });
  #built = "";
  element = el("div", { class: "guide" }, this.#controls, this.#readout);

  constructor(draft, sheet, hand, verdict) {
    const update = () => {
      if (!draft.view || !hand.tool) return;
      const state = JSON.stringify([hand.tool, hand.growing, draft.view.entries, Boolean(draft.view.lit)]);
      if (state !== this.#built) fill(this.#controls, controls(draft, hand));
      this.#built = state;
      const words = readout(draft, sheet, hand, verdict);
      if (words !== this.#readout.textContent) Object.assign(this.#readout, { textContent: words, title: words });
    };
    hand.addEventListener("change", update);
    verdict.addEventListener("change", update);
    // A click on these must leave the keys with the board.
    this.#controls.addEventListener("mousedown", (event) => event.preventDefault());
  }
}

function controls(draft, hand) {
  const { name, gesture, note } = hand.tool;
  if (gesture === "digit") {
    const key = (entry) => button(entry === "-" ? capital(draft.view.blank) : entry, () => hand.write(entry, true));
    const erase = iconButton("erase", "Erase", () => hand.cursor && hand.erase(hand.cursor), { class: null });
    return el("div", { class: "pad", role: "group", "aria-label": "Digits" }, draft.view.entries.map(key), erase);
  }
  if (hand.growing) return [button("Done", () => hand.finish(), { class: "primary" }), button("Cancel", () => hand.drop())];
  const onchange = (event) => draft.edit({ tool: "fog", figures: { on: event.target.checked ? "yes" : "" } });
  const fog = name === "lit" && checkbox("Fog", { checked: Boolean(draft.view.lit), onchange });
  const order = note && note !== "in order" && gesture !== "diagonal" ? ` ${capital(note)}.` : "";
  return [el("span", {}, HOW[gesture] + order), fog];
}

function readout(draft, sheet, { cursor, tool, growing, stroke }, verdict) {
  if (growing) return `${tool.label}: ${stroke.map(spotName).join(" ")}. At ${sheet.place(cursor) || spotName(cursor)}.`;
  const place = cursor && (sheet.inGrid(cursor) ? spotName(cursor) : sheet.place(cursor));
  if (!place) return tool.gesture === "digit" ? "Pick a cell, and type a digit." : tool.sentence;
  const here = (spots) => spots.some((spot) => same(spot, cursor));
  const clues = draft.view.clues.filter((clue) => here(clue.spots)).map((clue) => clue.words);
  return [place, verdict.wordsFor(place), here(draft.view.lit ?? []) && "lit", ...clues].filter(Boolean).join(" · ");
}
