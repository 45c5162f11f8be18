// The buttons for entering. Which of them there are depends on the puzzle's layers.

import { button } from "../shared/controls.js";
import { el, svg } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { capital } from "../shared/words.js";
import { SIDES } from "./edits.js";
import { centreMarks, colourSlices, cornerMarks } from "./notes.js";
import { stamp } from "./painter.js";
import { COLOURS } from "./position.js";

/** A layer with more values than this is typed figure by figure. */
const MOST_BUTTONS = 16;

const tile = (...shapes) => svg("svg", { viewBox: "0 0 1 1", class: "tile", "aria-hidden": "true" }, shapes);

const keyButton = (name, key, onclick, ...face) => button(face, onclick, { "aria-label": name, title: key ? `${name} (${key})` : name });
const captioned = (name, key, onclick, picture) => keyButton(name, key, onclick, picture, el("span", { class: "caption" }, name));

export class Keypad {
  #parts;
  #modes = new Map();
  #values = el("div", { class: "values", role: "group" });
  #shownMode = null;
  #buttons;

  constructor(parts) {
    this.#parts = parts;
    const { puzzle, game, selection } = parts;
    const digit = puzzle.stamps.entries.digits[puzzle.tool("digits").values.find((value) => value > 0) ?? 0];
    const several = () => {
      selection.several = !selection.several;
      this.update();
    };
    this.#buttons = {
      several: captioned("Several", null, several, icon("several")),
      undo: captioned("Undo", "Ctrl+Z", () => game.paused || game.undo(), icon("undo")),
      redo: captioned("Redo", "Ctrl+Y", () => game.paused || game.redo(), icon("redo")),
    };
    this.#buttons.several.title = "Select several cells by tapping";
    const modes = el(
      "div",
      { class: "modes", role: "group", "aria-label": "Modes and history" },
      this.#mode("digit", "Digit", "Z", tile(stamp(digit))),
      this.#mode("corner", "Corner", "X", tile(cornerMarks([1, 2, 3]))),
      this.#mode("centre", "Centre", "C", tile(centreMarks([1, 2]))),
      this.#mode("colour", "Colour", "V", tile(colourSlices([3, 5, 6, 8]))),
      this.#mode("pen", "Pen", "L", icon("pen")),
      Object.values(this.#buttons),
    );
    const entries = this.#entries();
    this.element = el(
      "section",
      { class: "keypad", "aria-label": "Keypad" },
      entries.length > 0 && el("div", { class: "entries", role: "group", "aria-label": "Entries" }, entries),
      el("div", { class: "keys" }, this.#values, modes),
    );
  }

  #mode(mode, name, key, picture) {
    const { editor } = this.#parts;
    const choose = () => editor.choose(editor.chosen === mode && mode.startsWith("layer ") ? "digit" : mode);
    return this.#modes.set(mode, captioned(name, key, choose, picture)).get(mode);
  }

  #entries() {
    const { puzzle, editor } = this.#parts;
    const { grounds, entries, in_box: inBox } = puzzle.stamps;
    const shade = (value, key) =>
      captioned(capital(puzzle.word("shading", value)), key, () => editor.shade(value), tile(stamp(grounds[`${value} 0 0`])));
    const sample = (layer) => entries[layer][puzzle.tool(layer).values.slice(0, 12).at(-1)];
    const box = svg("path", { d: "M.07 .07h.86v.86h-.86z", fill: "none", stroke: "#000", "stroke-width": 0.14 });
    return [
      puzzle.tool("shading") && [shade(1, "O"), shade(0, "I")],
      puzzle.voids && captioned("Void", "-", () => editor.markVoid(), tile(stamp(grounds["- 1 0"]))),
      puzzle.voids && captioned("In a box", "=", () => editor.markInBox(), tile(stamp(inBox))),
      puzzle.box && captioned("Box", "B", () => editor.placeBox(), tile(box)),
      puzzle.tool("numbers") && this.#mode("layer numbers", "Number", "N", tile(stamp(grounds["- 1 0"]), stamp(sample("numbers")))),
      puzzle.others.map(({ layer }) => this.#mode(`layer ${layer}`, capital(layer), "T", tile(stamp(sample(layer))))),
    ].flat().filter(Boolean);
  }

  #valueButtons() {
    const { puzzle, editor } = this.#parts;
    const { mode, layer, values } = editor;
    if (mode === "pen") {
      const sides = Object.keys(SIDES).map((side) => keyButton(`Pen on the ${side} side`, null, () => editor.pen([side]), icon(side, { ghost: true })));
      return [...sides, keyButton("Pen all round", "Enter", () => editor.pen(), icon("round"))];
    }
    const put = (value, name, face) => keyButton(name, null, () => editor.put(value), face);
    if (mode === "colour") return values.map((value) => put(value, capital(COLOURS[value - 1]), [tile(colourSlices([value])), el("small", {}, value)]));
    if (layer && puzzle.tool(layer).flag) return [1, 0].map((value) => put(value, capital(puzzle.word(layer, value)), value ? "Yes" : "No"));
    if (values.length <= MOST_BUTTONS && layer !== "numbers") return values.map((value) => put(value, String(value), el("span", {}, value)));
    const figures = [..."1234567890", ...(values[0] < 0 ? "-" : "")];
    return figures.map((figure) => keyButton(figure, null, () => editor.type(figure), el("span", {}, figure)));
  }

  update() {
    const { game, selection, editor } = this.#parts;
    for (const [mode, element] of this.#modes) element.setAttribute("aria-pressed", String(mode === editor.mode));
    this.#buttons.several.setAttribute("aria-pressed", String(selection.several));
    // Really disabling a button would throw the keyboard's focus off it.
    this.#buttons.undo.setAttribute("aria-disabled", String(!game.history.done.length));
    this.#buttons.redo.setAttribute("aria-disabled", String(!game.history.undone.length));
    if (this.#shownMode === editor.mode) return;
    this.#shownMode = editor.mode;
    const buttons = this.#valueButtons();
    const columns = buttons.length <= 4 ? 2 : buttons.length <= 11 ? 3 : 4;
    const erase = keyButton("Delete", null, () => editor.erase(), icon("backspace"));
    erase.className = "erase";
    erase.style.gridColumn = `span ${columns - (buttons.length % columns)}`;
    this.#values.style.setProperty("--columns", columns);
    this.#values.dataset.mode = editor.mode;
    this.#values.setAttribute("aria-label", this.#modes.get(editor.mode).getAttribute("aria-label"));
    const focused = [...this.#values.children].indexOf(document.activeElement);
    this.#values.replaceChildren(...buttons, erase);
    if (focused >= 0) (this.#values.children[focused] ?? erase).focus();
  }
}
