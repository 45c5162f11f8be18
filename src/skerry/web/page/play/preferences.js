// The dialog of settings and keys.

import { checkbox } from "../shared/controls.js";
import { aDialogIsOpen, dialog } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { keyList } from "./keylist.js";

export function openPreferences(puzzle, settings) {
  if (aDialogIsOpen()) return;
  const row = ([keys, does]) =>
    el("tr", {}, el("th", { scope: "row" }, keys.split("|").map((key) => [el("kbd", {}, key), " "])), el("td", {}, does));
  const onchange = ({ target }) => settings.set("conflicts", target.checked);
  dialog("Keys and settings", {}, [
    checkbox("Mark conflicts as I enter them", { checked: settings.conflicts, onchange }),
    el("p", { class: "faint" }, "Drag or Ctrl-click to select several cells, and double-click for all that are alike. Marks, colours and the pen are only notes."),
    el("table", { class: "key-list" }, el("tbody", {}, keyList(puzzle).map(row))),
    el("p", { class: "faint" }, "Letters stand for their place on a QWERTY keyboard."),
  ]);
}
