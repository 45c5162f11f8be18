// What is being said about the position: advice, the finish, conflicts and the meaning of a clue.

import { button, iconButton, progress } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { capital } from "../shared/words.js";
import { clockFace } from "./game.js";

const MOST_CONFLICTS = 3;

function card({ tone, title, lines = [], busy }, dismiss) {
  return el(
    "div",
    { class: `card ${tone ?? "plain"}` },
    dismiss && iconButton("close", busy ? "Cancel" : "Dismiss", dismiss, { class: "quiet icon" }),
    el("strong", {}, busy ? progress(title, busy) : title),
    lines.map((line) => el("p", {}, line)),
  );
}

function finishCard(finish, game) {
  if (finish.status !== "solved") {
    return { tone: finish.status === "wrong" ? "bad" : "warn", title: finish.status === "unknown" ? "Not known" : "Not yet", lines: [finish.message] };
  }
  return { tone: "good", title: `Solved in ${clockFace(game.seconds)}`, lines: [finish.code && `Solution code: ${finish.code}`, finish.message].filter(Boolean) };
}

export class Messages {
  #said = null;
  #cards = el("section", { class: "cards", "aria-label": "Messages", "aria-live": "polite", tabindex: 0, "data-scrolls": true });
  #more = button("More", () => this.#unfold(!this.#unfolded), { class: "more small", hidden: true });
  #unfolded = false;
  element = el("div", { class: "messages" }, this.#cards, this.#more);

  constructor() {
    new ResizeObserver(() => this.#unfold(this.#unfolded)).observe(this.element);
  }

  /** Where there is too little room, the messages can be laid over the keypad. */
  #unfold(unfolded) {
    this.#unfolded = unfolded;
    this.element.classList.toggle("unfolded", unfolded);
    this.#more.hidden = !unfolded && this.#cards.scrollHeight <= this.#cards.clientHeight + 1;
    this.#more.textContent = unfolded ? "Less" : "More";
  }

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
    this.#cards.replaceChildren(...(drawn.length ? drawn : [idle]));
    this.#cards.scrollTop = 0;
    this.#unfold(false);
  }
}
