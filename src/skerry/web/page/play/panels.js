// The words beside the board: the rules, what is being said about the position, and notices.

import { el } from "../shared/dom.js";
import { clockFace } from "./game.js";
import { capital } from "./helper.js";
import { icon } from "./icons.js";

const MOST_CONFLICTS = 3;

export function rulesOf(puzzle) {
  const { rules, warnings } = puzzle.scene;
  const owed = [puzzle.voids && "Cells that you leave empty count as void.", puzzle.tool("shading") && "It is enough to mark one of the two shades."];
  const finish = [puzzle.code && `The solution code is ${puzzle.code}.`, ...owed].filter(Boolean).join(" ");
  return [
    ...rules.map((paragraph) => el("p", {}, paragraph)),
    ...(finish ? [el("p", { class: "faint" }, finish)] : []),
    ...warnings.map((warning) => el("p", { class: "notice warn" }, warning)),
  ];
}

function card({ tone, title, lines = [], busy }, dismiss) {
  return el(
    "div",
    { class: `card ${tone ?? "plain"}` },
    dismiss && el("button", { type: "button", class: "quiet icon", "aria-label": "Dismiss", onclick: dismiss }, icon("close")),
    el("strong", {}, busy && el("span", { class: "spinner" }), title),
    lines.map((line) => el("p", {}, line)),
  );
}

function finishCard(finish, game) {
  if (finish.status !== "solved") {
    return { tone: finish.status === "wrong" ? "bad" : "warn", title: finish.status === "unknown" ? "Not known" : "Not yet", lines: [finish.message] };
  }
  return { tone: "good", title: `Solved in ${clockFace(game.seconds)}`, lines: finish.code ? [`Solution code: ${finish.code}`] : [] };
}

export class Messages {
  #said = null;
  element = el("section", { class: "messages", "aria-label": "Messages", "aria-live": "polite", tabindex: 0, "data-scrolls": true });

  show({ puzzle, game, helper, referee, selection }, conflicts, clues) {
    const here = conflicts.filter((conflict) => conflict.cells.some((cell) => selection.has(cell)));
    const told = (here.length ? here : conflicts).slice(0, MOST_CONFLICTS).map((conflict) => `${capital(conflict.message)}.`);
    const meanings = Map.groupBy(clues, (clue) => clue.words);
    const conflict = told.length && { tone: "bad", title: conflicts.length > 1 ? "Conflicts" : "Conflict", lines: told };
    const cards = [
      helper.advice,
      referee.finish && finishCard(referee.finish, game),
      here.length && conflict,
      ...[...meanings].map(([words, alike]) => ({ tone: "clue", title: capital(alike.map((clue) => clue.name).join(", ")), lines: [words] })),
      !here.length && conflict,
    ].filter((content) => content && !game.paused);
    // A live region speaks whatever is put in it, so it is left alone while it says the same.
    const said = JSON.stringify([cards, puzzle.scene.clues.length > 0]);
    if (said === this.#said) return;
    this.#said = said;
    const idle = el("p", { class: "idle", "aria-hidden": "true" }, puzzle.scene.clues.length > 0 && "Point at a clue to see what it means.");
    const drawn = cards.map((content) => card(content, content === helper.advice && (() => helper.dismiss())));
    this.element.replaceChildren(...(drawn.length ? drawn : [idle]));
    this.element.scrollTop = 0;
  }
}

/** One notice for each topic. One that was dismissed stays away until it has something else to say. */
export class Notices {
  #topics = new Map();
  element = el("div", { class: "notices", role: "status" });

  say = (topic, message) => {
    const before = this.#topics.get(topic);
    if ((before?.message ?? null) === message) return;
    before?.element.remove();
    this.#topics.delete(topic);
    if (message === null) return;
    const dismiss = el("button", { type: "button", class: "quiet icon", "aria-label": "Dismiss", onclick: () => element.remove() }, icon("close"));
    const element = el("p", { class: "notice warn" }, el("span", {}, capital(message)), dismiss);
    this.#topics.set(topic, { message, element: this.element.appendChild(element) });
  };
}
