// The gallery: the examples, the puzzles under way, and the ways to another.

import { topBar } from "../shared/chrome.js";
import { el } from "../shared/dom.js";
import { ask } from "../shared/server.js";
import { card, playedPuzzles } from "./cards.js";
import { newPuzzleDialog } from "./making.js";
import { openDialog } from "./opening.js";

function shelf(title, about, cards) {
  return el("section", {}, el("h2", {}, title), about, el("ul", { class: "cards" }, cards));
}

function rulesetShelf({ title, setter, summary, examples }) {
  const about = el("p", { class: "faint" }, `${summary} In the rules of the puzzle by ${setter}.`);
  return shelf(title, about, examples.map(({ id, difficulty }) => card(id, difficulty)));
}

function show({ rulesets, difficulties, first }) {
  const examples = rulesets.flatMap((ruleset) => ruleset.examples.map((example) => example.id));
  const own = [...new Set([first, ...playedPuzzles()])].filter((id) => id && !examples.includes(id));
  const making = newPuzzleDialog(rulesets, difficulties);
  const opening = openDialog(rulesets);
  main.append(
    el(
      "div",
      { class: "welcome" },
      el("h1", {}, "Choose a puzzle"),
      el("button", { type: "button", class: "primary", onclick: () => making.showModal() }, "A new puzzle"),
      el("button", { type: "button", onclick: () => opening.showModal() }, "Open a file or link"),
    ),
    ...(own.length ? [shelf("Your puzzles", null, own.map((id) => card(id)))] : []),
    ...rulesets.map(rulesetShelf),
    making,
    opening,
  );
}

const main = el("main");
document.body.append(topBar(), main);
ask("/_/gallery").then(show, (error) => main.append(el("p", { class: "notice bad", role: "alert" }, error.message)));
// The Back button would otherwise bring back old badges and an open dialog.
addEventListener("pageshow", (event) => event.persisted && location.reload());
