// A puzzle's card: its picture as it starts, and how far the player has come.

import { playAddress } from "../shared/addresses.js";
import { Board } from "../shared/board.js";
import { el } from "../shared/dom.js";
import { ask } from "../shared/server.js";
import { SITE } from "../shared/site.js";
import { LISTED, PROGRESS, parsed, storedText, storedUnder } from "../shared/stored.js";

// The server is asked for one picture at a time, so that a single worker draws them all.
let queue = Promise.resolve();

export const ownPuzzles = () => [PROGRESS, LISTED].flatMap(storedUnder).filter((id) => /^[\w-]+$/.test(id));

export function card(id, difficulty) {
  const { solved, started } = parsed(storedText(PROGRESS + id)) ?? {};
  const board = new Board({ "aria-hidden": "true" });
  const title = el("strong", {}, "…");
  const facts = el("span", { class: "faint" }, difficulty);
  const badge = (solved || started) && el("span", { class: solved ? "badge solved" : "badge" }, solved ? "✓ Solved" : "Started");
  const item = el("li", {}, el("a", { href: playAddress(id), class: "card" }, board.element, title, facts, badge));
  queue = (SITE ? Promise.resolve() : queue).then(async () => {
    try {
      const about = await ask("/_/card", { puzzle: id });
      board.draw(about.page);
      title.textContent = about.title || "Untitled";
      facts.textContent = [about.size.replace("x", "×"), difficulty ?? about.author].filter(Boolean).join(" · ");
    } catch (error) {
      // The browser may hold progress for a puzzle that is not on this shelf.
      if (error.status === 400) item.remove();
      else title.textContent = id;
    }
  });
  return item;
}
