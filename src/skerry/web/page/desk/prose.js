// The rules text, sentence by sentence, and where it parts from the rules.

import { el } from "../shared/dom.js";

export class Prose {
  element = el("div", { class: "prose" });
  /** Goes beside the name of the tab, to call for the setter's attention. */
  badge = el("span", { class: "count", hidden: true });

  constructor(draft) {
    draft.on("view", () => (this.element.textContent = draft.view?.prose.text ?? ""));
  }
}
