// Opening a file or a link, to play it or to edit it.

import { deskAddress, playAddress } from "../shared/addresses.js";
import { checkbox } from "../shared/controls.js";
import { markUsed } from "../shared/listing.js";
import { openingDialog } from "../shared/opening.js";

export function openPuzzle(rulesets, brought) {
  const toDesk = checkbox("Edit it at the desk (can show the solution)");
  function then({ id }) {
    if (!toDesk.control.checked) markUsed(id);
    location.assign(toDesk.control.checked ? deskAddress(id) : playAddress(id));
  }
  openingDialog({ route: "/_/open", rulesets, options: toDesk, brought, then });
}
