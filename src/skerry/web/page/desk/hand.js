// What the setter's hand is doing: a cursor, and a stroke that becomes an edit. The pointer and the keys both drive it.

import { askFigures } from "./figures.js";
import { same } from "./sheet.js";

/** The gestures that go on from one tap to the next. */
const GROWING = ["path", "area", "pair", "diagonal"];
const DIGIT = { label: "Given digit", figures: [{ name: "digit", kind: "number", required: true }] };

export class Hand extends EventTarget {
  cursor = null;
  stroke = [];
  #draft;
  #sheet;
  #toolbox;
  #form = null;

  constructor(draft, sheet, toolbox) {
    super();
    [this.#draft, this.#sheet, this.#toolbox] = [draft, sheet, toolbox];
    toolbox.addEventListener("pick", () => this.drop());
    draft.on("text", (how) => {
      if (how !== "opened") return;
      this.#form?.close();
      this.cursor = null;
      this.drop();
    });
    draft.on("view", () => {
      const { rows, columns } = sheet.board;
      if (this.cursor && (this.cursor[0] > rows + 1 || this.cursor[1] > columns + 1)) this.cursor = null;
      if (!this.stroke.every((spot) => sheet.inGrid(spot))) this.stroke = [];
      this.#changed();
    });
  }

  get tool() {
    return this.#toolbox.tool;
  }

  get growing() {
    return GROWING.includes(this.tool?.gesture) && this.stroke.length > 0;
  }

  moveTo(spot) {
    this.cursor = spot;
    this.#changed();
  }

  drop() {
    this.stroke = [];
    this.#changed();
  }

  /** Keep what is typed in the open form, before the next gesture. */
  settle() {
    this.#form?.finish();
  }

  /** Take the stroke on to a spot. Going back along a line shortens it. */
  reach(spot) {
    const [{ gesture }, { stroke }] = [this.tool, this];
    this.cursor = spot;
    const allowed = this.#sheet.inGrid(spot) || gesture === "erase";
    if (gesture === "path" && same(spot, stroke.at(-2))) stroke.pop();
    else if (["pair", "diagonal"].includes(gesture) && allowed && stroke.length) this.stroke = same(spot, stroke[0]) ? [spot] : [stroke[0], spot];
    else if (allowed && !(gesture === "path" ? [stroke.at(-1)] : stroke).some((old) => same(old, spot))) stroke.push(spot);
    this.#changed();
  }

  back() {
    this.stroke.pop();
    this.moveTo(this.stroke.at(-1) ?? this.cursor);
  }

  /** A click, a touch or Space. `lean` is how far from the middle of the cell a pointer was, down and across. */
  tap(spot, lean) {
    const { gesture, figures } = this.tool;
    this.moveTo(spot);
    if (gesture === "erase") return this.erase(spot, lean);
    if (!this.#sheet.inGrid(spot)) return this.#outside(spot);
    if (gesture === "outside") return;
    if (gesture === "digit") return this.drop();
    if (gesture === "corner") return this.#place(this.#round(spot, lean ?? [1, 1]));
    if (gesture === "pair" && lean && !this.growing) return this.#place([spot, this.#beside(spot, lean)]);
    if (this.growing && same(spot, this.stroke.at(-1))) return this.finish();
    const there = !this.growing && gesture === "area" && figures.length && this.#clue(this.tool, (spots) => spots.some((s) => same(s, spot)));
    if (there) return this.#place(there.spots);
    this.reach(spot);
    const full = this.stroke.length >= (gesture === "diagonal" ? 2 : this.tool.most);
    if (full || !this.growing) this.finish();
  }

  finish() {
    const { stroke, tool } = this;
    if (tool.gesture === "digit") return;
    this.drop();
    if (tool.gesture === "erase") this.#draft.edit({ tool: tool.name, spots: stroke });
    else if (stroke.length >= (tool.gesture === "path" ? 2 : 1)) this.#place(stroke);
  }

  erase(spot, lean) {
    const far = (lean ?? []).map((offset) => Math.abs(offset) > 0.28);
    const spots = far[0] && far[1] ? this.#round(spot, lean) : far[0] || far[1] ? [spot, this.#beside(spot, lean)] : null;
    if (spots && this.#sheet.inGrid(spot)) this.#draft.edit({ tool: "eraser", spots, figures: { between: "yes" } });
    else this.#draft.edit({ tool: "eraser", spots: !lean && this.stroke.length ? this.stroke : [spot] });
    if (this.tool.gesture !== "digit") this.drop();
  }

  /** A digit, or a dash for none, typed with any tool in hand. `whole` says that no second figure follows. */
  write(entry, whole = false) {
    const { cursor } = this;
    if (!cursor) return;
    if (!this.#sheet.inGrid(cursor)) return this.#outside(cursor, entry);
    if (this.growing) return this.tool.figures.length ? this.#place(this.stroke, this.tool, entry) : undefined;
    const spots = this.stroke.length ? [...this.stroke] : [cursor];
    const give = (figures) => this.#draft.edit({ tool: "givens", spots, figures });
    const fitting = this.#draft.view.entries.filter((known) => known.startsWith(entry));
    if (whole || fitting.length === 1) give({ digit: entry });
    else if (fitting.length) this.#form = askFigures(this.#sheet, cursor, DIGIT, { typed: entry, done: give });
  }

  #changed() {
    this.#sheet.hand(this.cursor, this.stroke, ["path", "pair", "diagonal"].includes(this.tool?.gesture));
    this.dispatchEvent(new Event("change"));
  }

  #beside([row, column], [down, across]) {
    return Math.abs(down) > Math.abs(across) ? [row + Math.sign(down), column] : [row, column + (Math.sign(across) || 1)];
  }

  #round([row, column], lean) {
    const [down, across] = lean.map((offset) => Math.sign(offset) || 1);
    return [[row, column], [row, column + across], [row + down, column], [row + down, column + across]];
  }

  #clue(tool, fits) {
    return this.#draft.view.clues.findLast((clue) => clue.tool === tool.name && fits(clue.spots));
  }

  /** The margin takes an outside clue whatever the tool: of the kind that is there, or else the draft's own. */
  #outside(spot, typed) {
    if (!this.#sheet.place(spot) || this.growing) return;
    const kinds = this.#draft.view.tools.filter((tool) => tool.gesture === "outside");
    const there = kinds.find((tool) => this.#clue(tool, (spots) => same(spots[0], spot)));
    const tool = this.tool.gesture === "outside" ? this.tool : (there ?? kinds.find(({ own }) => own));
    if (tool) this.#place([spot], tool, typed);
  }

  #place(spots, tool = this.tool, typed) {
    this.drop();
    if (tool.gesture !== "outside" && !spots.every((spot) => this.#sheet.inGrid(spot))) return;
    const done = (figures) => this.#draft.edit({ tool: tool.name, spots, figures });
    if (!tool.figures.length) return done({});
    const old = this.#clue(tool, (own) => own.length === spots.length && own.every((a) => spots.some((b) => same(a, b))));
    const remove = old && (() => this.#draft.edit({ tool: "remove", figures: { key: old.key } }));
    const lowest = spots.reduce((low, spot) => (spot[0] > low[0] ? spot : low));
    this.#form = askFigures(this.#sheet, lowest, tool, { values: old?.figures, typed, done, remove });
  }
}
