// The dialogs: keys and settings, the rules on a small screen, starting again, and the finish.

import { checkbox, copyButton, warnings } from "../shared/controls.js";
import { aDialogIsOpen, dialog } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { clockFace } from "./game.js";
import { keyList } from "./keylist.js";
import { rulesOf } from "./rules.js";

/** Any button among the `actions` closes it. */
function open(title, content, ...actions) {
  if (!aDialogIsOpen()) dialog(title, {}, content, actions.length > 0 && el("form", { method: "dialog", class: "actions" }, actions));
}

function codePanel(puzzle, code) {
  const text = el("code", {}, code);
  return [
    el("p", { class: "faint" }, `The solution code (${puzzle.code}):`),
    el("p", { class: "code" }, text, copyButton(code, () => getSelection().selectAllChildren(text))),
  ];
}

export function makeDialogs(puzzle, game, settings) {
  return {
    keys() {
      const row = ([keys, does]) =>
        el("tr", {}, el("th", { scope: "row" }, keys.split("|").map((key) => [el("kbd", {}, key), " "])), el("td", {}, does));
      const onchange = ({ target }) => settings.set("conflicts", target.checked);
      open("Keys and settings", [
        checkbox("Mark conflicts as I enter them", { checked: settings.conflicts, onchange }),
        el("p", { class: "faint" }, "Drag or Ctrl-click to select several cells, and double-click for all that are alike. Marks, colours and the pen are only notes."),
        el("table", { class: "key-list" }, el("tbody", {}, keyList(puzzle).map(row))),
        el("p", { class: "faint" }, "Letters stand for their place on a QWERTY keyboard."),
      ]);
    },
    rules() {
      open("Rules", el("div", { class: "prose" }, rulesOf(puzzle)));
    },
    restart() {
      const again = el("button", { class: "primary", onclick: () => game.restart() }, "Start again");
      open("Start again?", el("p", {}, "This clears the board and the clock. Undo brings the entries back."), el("button", {}, "Cancel"), again);
    },
    solved({ code, message }) {
      const time = el("p", { class: "final-time" }, clockFace(game.seconds));
      open("Solved!", [time, message && warnings([message]), code && codePanel(puzzle, code)], el("a", { href: "/gallery", class: "button primary" }, "Another puzzle"));
    },
  };
}
