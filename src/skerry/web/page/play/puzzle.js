// What the server says of a puzzle, and of the part of it that is in sight.

import { cellName } from "../shared/cells.js";

const BUILT_IN = ["digits", "shading", "boxes", "numbers"];

export class Puzzle {
  constructor(id, start) {
    const { rows, columns } = start.scene.page;
    Object.assign(this, start, { id, rows, columns });
    this.cells = Array.from({ length: rows * columns }, (_, n) => cellName(Math.floor(n / columns) + 1, (n % columns) + 1));
    /** The layers of twists, which have no look or buttons of their own. */
    this.others = this.tools.filter((tool) => !BUILT_IN.includes(tool.layer));
    this.show(start.scene);
  }

  show(scene) {
    this.scene = scene;
    this.hidden = new Set(scene.hidden);
  }

  tool(layer) {
    return this.tools.find((tool) => tool.layer === layer);
  }

  /** The entry that a clue in sight already shows. */
  given(layer, cell) {
    return Object.hasOwn(this.scene.fixed, layer) ? this.scene.fixed[layer][cell] : undefined;
  }

  /** What a solver calls an entry other than a digit. */
  word(layer, value) {
    const tool = this.tool(layer);
    if (tool.flag) return tool.words[value] ?? (value ? layer : `not ${layer}`);
    return `${layer === "numbers" ? "number" : layer} ${value}`;
  }
}
