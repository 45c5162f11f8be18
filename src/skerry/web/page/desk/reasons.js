// A list of clues or rules, beside the board.

import { button } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { capital } from "../shared/words.js";

/** Pointing at one shows it on the board, and `remove` takes its key. */
export function reasonList(reasons, sheet, remove) {
  const item = ({ words, spots, key }) => {
    const [point, leave] = [() => sheet.pointOut(spots), () => sheet.pointOut([])];
    return el(
      "li",
      { onpointerenter: point, onpointerleave: leave, onfocusin: point, onfocusout: leave },
      el("span", {}, capital(words)),
      key && remove && button("Remove", () => remove(key), { class: "small", "aria-label": `Remove ${words}` }),
    );
  };
  return reasons.length ? el("ul", { class: "reasons" }, reasons.map(item)) : null;
}
