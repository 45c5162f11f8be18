// Opening a file or a link, to play it or to edit it.

import { deskAddress, playAddress } from "../shared/addresses.js";
import { checkbox, warnings } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { openingDialog } from "../shared/opening.js";
import { LISTED, storeText } from "../shared/stored.js";

export function openPuzzle(rulesets, brought) {
  const toDesk = checkbox("Edit it at the desk (shows the solution)");
  function then({ id, warnings: notes }) {
    if (!toDesk.control.checked) storeText(LISTED + id, "");
    const address = toDesk.control.checked ? deskAddress(id) : playAddress(id);
    if (!notes.length) return location.assign(address);
    return [warnings(notes), el("a", { class: "button", href: address }, "Go on all the same")];
  }
  openingDialog({ route: "/_/open", rulesets, options: toDesk, brought, then });
}
