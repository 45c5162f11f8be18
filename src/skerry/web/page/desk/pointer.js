// A mouse, a pen or a finger on the board.

import { along } from "../shared/input.js";
import { same } from "./sheet.js";

/** A line enters a cell only this near its middle, so that it can cut a corner. */
const NEAR = 0.44;

export function listenToPointer(draft, sheet, hand) {
  const { board } = sheet;
  let drag = null;

  function locate({ x, y }) {
    const spot = [Math.floor(y) + 1, Math.floor(x) + 1];
    const within = spot[0] >= 0 && spot[1] >= 0 && spot[0] <= board.rows + 1 && spot[1] <= board.columns + 1;
    return within ? { spot, lean: [y - spot[0] + 0.5, x - spot[1] + 0.5] } : null;
  }

  function pass(point) {
    const [at, { gesture }] = [locate(point), hand.tool];
    if (!at || same(at.spot, drag.last) || ["outside", "corner"].includes(gesture)) return;
    if (["path", "diagonal"].includes(gesture) && Math.hypot(...at.lean) > NEAR) return;
    if (gesture === "diagonal" && hand.stroke.length > 1) return;
    if (!drag.moved) {
      if (!hand.growing) hand.drop();
      hand.reach(drag.spot);
    }
    Object.assign(drag, { moved: true, last: at.spot });
    hand.reach(at.spot);
  }

  const on = (name, listener) => board.element.addEventListener(name, listener);
  on("contextmenu", (event) => event.preventDefault());
  // Focus is given below. The browser's own would take it back from a form that a touch has just opened.
  on("mousedown", (event) => event.preventDefault());
  on("touchend", (event) => event.cancelable && event.preventDefault());
  on("pointerdown", (event) => {
    if (!draft.view || !event.isPrimary) return;
    const [point, at] = [board.pointAt(event), locate(board.pointAt(event))];
    hand.settle();
    if (at) hand.moveTo(at.spot);
    board.element.focus({ preventScroll: true, focusVisible: false });
    if (at && event.button === 2) hand.erase(at.spot, at.lean);
    if (!at || event.button !== 0) return;
    drag = { ...at, point, last: at.spot, moved: false };
    board.element.setPointerCapture(event.pointerId);
  });
  on("pointermove", (event) => {
    if (!drag || !event.isPrimary) return;
    const to = board.pointAt(event);
    for (const passed of along(drag.point, to)) pass(passed);
    drag.point = to;
  });
  on("pointerup", (event) => {
    if (!drag || !event.isPrimary) return;
    const { moved, spot, lean } = drag;
    drag = null;
    if (moved) hand.finish();
    else hand.tap(spot, lean);
  });
  on("pointercancel", () => {
    drag = null;
    hand.drop();
  });
}
