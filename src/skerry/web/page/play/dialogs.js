// The dialogs: keys and settings, the rules on a small screen, starting again, and the finish.

import { el } from "../shared/dom.js";
import { clockFace } from "./game.js";
import { keyList } from "./keys.js";
import { rulesOf } from "./panels.js";

function open(title, content, actions = [], close = "Close") {
  if (document.querySelector("dialog[open]")) return;
  const heading = el("h2", { id: "dialog-title", tabindex: -1, autofocus: true }, title);
  const buttons = el("form", { method: "dialog", class: "actions" }, el("button", {}, close), actions);
  const dialog = el("dialog", { "aria-labelledby": "dialog-title", onclose: () => dialog.remove() }, heading, content, buttons);
  document.body.appendChild(dialog).showModal();
}

function codeBox(puzzle, code) {
  const text = el("code", {}, code);
  async function copy({ target }) {
    try {
      await navigator.clipboard.writeText(code);
      target.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(text);
    }
  }
  return [
    el("p", { class: "faint" }, `The solution code (${puzzle.code}):`),
    el("p", { class: "code" }, text, el("button", { type: "button", onclick: copy }, "Copy")),
  ];
}

export function makeDialogs(puzzle, game, settings) {
  return {
    keys() {
      const row = ([keys, does]) =>
        el("tr", {}, el("th", { scope: "row" }, keys.split("|").map((key) => [el("kbd", {}, key), " "])), el("td", {}, does));
      const onchange = ({ target }) => settings.set("conflicts", target.checked);
      open("Keys and settings", [
        el("label", { class: "setting" }, el("input", { type: "checkbox", checked: settings.conflicts, onchange }), "Mark conflicts as I enter them"),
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
      open("Start again?", el("p", {}, "This clears the board and the clock. Undo brings the entries back."), again, "Cancel");
    },
    solved(code) {
      const time = el("p", { class: "final-time" }, clockFace(game.seconds));
      open("Solved!", [time, code && codeBox(puzzle, code)], el("a", { href: "/gallery", class: "button primary" }, "Another puzzle"));
    },
  };
}
