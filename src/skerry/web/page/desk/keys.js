// The keyboard: on the board, and undo anywhere.

import { historyKey } from "../shared/input.js";

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function listenToKeys(draft, sheet, hand, toolbox) {
  const { board } = sheet;

  function move([down, across], extending) {
    const within = (place, last) => Math.max(0, Math.min(place, last + 1));
    const spot = [within(hand.cursor[0] + down, board.rows), within(hand.cursor[1] + across, board.columns)];
    if (extending && !["outside", "corner"].includes(hand.tool.gesture)) {
      hand.reach(hand.cursor);
      hand.reach(spot);
      return;
    }
    if (!hand.growing) hand.drop();
    hand.moveTo(spot);
  }

  function act({ key, shiftKey }) {
    if (key in STEPS) move(STEPS[key], shiftKey);
    else if (key === "Enter" && hand.stroke.length) hand.finish();
    else if (key === " " && hand.stroke.length && !hand.growing) hand.finish();
    else if (key === "Enter" || key === " ") hand.tap(hand.cursor);
    else if (key === "Escape") hand.drop();
    else if (key === "Backspace" && hand.growing) hand.back();
    else if (key === "Backspace" || key === "Delete") hand.erase(hand.cursor);
    else if (key === "[" || key === "]") toolbox.cycle(key === "]" ? 1 : -1);
    else if (/^[\d-]$/.test(key)) hand.write(key);
    else return false;
    return true;
  }

  board.element.addEventListener("focus", () => hand.cursor ?? hand.moveTo([1, 1]));
  board.element.addEventListener("keydown", (event) => {
    // Many layouts type a bracket with AltGr, which counts as Ctrl and Alt.
    const command = (event.ctrlKey || event.metaKey || event.altKey) && !"[]".includes(event.key);
    if (!draft.view || command) return;
    if (!hand.cursor) hand.moveTo([1, 1]);
    if (act(event)) event.preventDefault();
  });
  document.addEventListener("keydown", (event) => {
    const way = (event.ctrlKey || event.metaKey) && !event.altKey && historyKey(event);
    if (!way || event.target.closest("dialog, .figures")) return;
    event.preventDefault();
    draft[way]();
  });
}
