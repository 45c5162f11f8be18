// Draws a position on the board at once, with the shapes that the server sent for a single cell.

import { parseCell } from "../shared/cells.js";
import { svg } from "../shared/dom.js";
import { shapeElement } from "../shared/shapes.js";
import { boxesOver, holdsDigit, shown } from "./edits.js";
import { centreMarks, colourPatterns, colourSlices, cornerMarks, noBox, ruledOut } from "./notes.js";
import { VOID, entryKey, hintsHold, inBoxKey, noteKey, outKey, partsOf } from "./position.js";

const LIFTING = 600;
/** The page's own layers from the bottom, each with the level of the picture that it lies on. */
const LAYERS = {
  grounds: "ground", fog: "fog", lifting: "fog", "fogged-grounds": "fog", colours: "fog", wash: "fog",
  boxes: "grid", pen: "grid", frames: "grid", writing: "entry",
};

export const stamp = (shapes) => (shapes ?? []).map(shapeElement);

export function inCell(cell, ...children) {
  const { row, column } = parseCell(cell);
  return svg("g", { transform: `translate(${column - 1} ${row - 1})`, "data-at": cell }, children);
}

export class Painter {
  #puzzle;
  #board;
  #scene = null;
  #drawn = new Map();

  constructor(puzzle, board) {
    [this.#puzzle, this.#board] = [puzzle, board];
    board.element.prepend(colourPatterns());
    for (const [name, level] of Object.entries(LAYERS)) board.layer(name, level).setAttribute("aria-hidden", "true");
  }

  paint(position) {
    if (this.#scene !== this.#puzzle.scene) this.#showScene();
    const hints = hintsHold(position);
    for (const cell of this.#puzzle.cells) this.#paintCell(position, cell, hints);
    this.#paintPen(position);
  }

  #showScene() {
    const { scene, hidden, stamps } = this.#puzzle;
    const lifted = (this.#scene?.hidden ?? []).filter((cell) => !hidden.has(cell));
    this.#scene = scene;
    this.#board.draw(scene.page);
    if (!lifted.length) return;
    const fading = svg("g", { class: "lifting" }, lifted.map((cell) => inCell(cell, stamp(stamps.fog))));
    this.#board.layer("lifting").append(fading);
    setTimeout(() => fading.remove(), LIFTING);
  }

  /** Redraw a cell's part of a layer, if what it shows has changed. */
  #keep(layer, cell, content, draw) {
    const [place, signature] = [`${layer} ${cell}`, JSON.stringify(content)];
    const before = this.#drawn.get(place);
    if (before && before.signature === signature) return;
    before?.element?.remove();
    const children = draw().flat(Infinity).filter(Boolean);
    const element = children.length ? this.#board.layer(layer).appendChild(inCell(cell, children)) : null;
    this.#drawn.set(place, { signature, element });
  }

  #paintCell(position, cell, hints) {
    const puzzle = this.#puzzle;
    const { stamps } = puzzle;
    const fogged = puzzle.hidden.has(cell);
    const own = (layer) => (puzzle.given(layer, cell) === undefined ? position.get(entryKey(layer, cell)) : undefined);
    const isVoid = shown(puzzle, position, "digits", cell) === VOID;
    const ground = `${shown(puzzle, position, "shading", cell) ?? "-"} ${Number(isVoid)} ${Number(fogged)}`;
    this.#keep("grounds", cell, ground, () => (fogged ? [] : stamp(stamps.grounds[ground])));
    this.#keep("fogged-grounds", cell, ground, () => (fogged ? stamp(stamps.grounds[ground]) : []));

    const filled = holdsDigit(puzzle, position, cell) || shown(puzzle, position, "numbers", cell) !== undefined;
    const marks = (kind) => (filled ? [] : (position.get(noteKey(kind, cell)) ?? []));
    const writing = {
      entries: ["digits", "numbers", ...puzzle.others.map(({ layer }) => layer)].map((layer) => [layer, own(layer)]).filter(([, value]) => value !== undefined),
      inBox: position.has(inBoxKey(cell)) && !filled && !boxesOver(puzzle, position, cell).length,
      corner: marks("corner"),
      centre: marks("centre"),
      out: (hints && !filled && !isVoid && position.get(outKey("digits", cell))) || [],
      fogged,
      noBox: hints && !filled && !isVoid && position.has(outKey("boxes", cell)),
    };
    this.#keep("writing", cell, writing, () => [
      writing.inBox && stamp(stamps.in_box),
      writing.entries.map(([layer, value]) => svg("g", { class: fogged && "over-fog" }, stamp(stamps.entries[layer][value]))),
      cornerMarks(writing.corner),
      centreMarks(writing.centre),
      ruledOut(writing.out),
      writing.noBox && noBox(),
    ]);

    const bare = !(ground in stamps.grounds) && !writing.entries.length && !writing.centre.length && !writing.corner.length;
    this.#keep("fog", cell, [fogged, bare], () => (fogged ? stamp(bare ? stamps.mist : stamps.fog) : []));
    const colours = position.get(noteKey("colour", cell)) ?? [];
    this.#keep("colours", cell, colours, () => colourSlices(colours));
    const box = position.has(entryKey("boxes", cell));
    this.#keep("boxes", cell, box, () => (box ? stamp(stamps.entries.boxes[1]) : []));
  }

  #paintPen(position) {
    const paths = { line: "", cross: "" };
    for (const [key, ink] of position) {
      const { kind, which, cell } = partsOf(key);
      if (kind !== "pen") continue;
      const { row, column } = parseCell(cell);
      const [across, down] = which === "top" ? [1, 0] : [0, 1];
      paths[ink] +=
        ink === "line"
          ? `M${column - 1} ${row - 1}l${across} ${down}`
          : `M${column - 1.08 + across / 2} ${row - 1.08 + down / 2}l.16 .16m0 -.16l-.16 .16`;
    }
    const drawn = Object.entries(paths).filter(([, d]) => d);
    this.#board.layer("pen").replaceChildren(...drawn.map(([ink, d]) => svg("path", { d, class: `pen-${ink}` })));
  }
}
