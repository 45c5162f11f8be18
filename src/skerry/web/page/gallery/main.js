// The gallery: the examples, the puzzles under way, and the ways to another.

import { PLAYER, ROOT, carried } from "../shared/addresses.js";
import { topBar } from "../shared/chrome.js";
import { button, refusalNotice } from "../shared/controls.js";
import { aDialogIsOpen } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { whenBrought } from "../shared/opening.js";
import { ask } from "../shared/server.js";
import { SITE } from "../shared/site.js";
import { card, ownPuzzles } from "./cards.js";
import { makePuzzle } from "./making.js";
import { openBackup } from "./moving.js";
import { openPuzzle } from "./opening.js";

function shelf(title, about, cards) {
  return el("section", {}, el("h2", {}, title), about, el("ul", { class: "cards" }, cards));
}

function rulesetShelf({ title, setter, summary, examples }) {
  const about = el("p", { class: "faint" }, `${summary} In the rules of the puzzle by ${setter}.`);
  return shelf(title, about, examples.map(({ id, difficulty }) => card(id, difficulty)));
}

function footer() {
  const offline = el("span");
  navigator.serviceWorker?.ready.then(() => offline.append("It is saved for use offline. "));
  const licences = el("a", { href: new URL(SITE.licences, ROOT) }, "Licences");
  return el("footer", { class: "faint" }, "Skerry runs in your browser, and sends no puzzle anywhere. ", offline, licences);
}

function show({ rulesets, others, difficulties, first }) {
  const examples = [...rulesets.flatMap((ruleset) => ruleset.examples), ...others].map((example) => example.id);
  const own = [...new Set([first, ...ownPuzzles()])].filter((id) => id && !examples.includes(id));
  whenBrought(window, (brought) => aDialogIsOpen() || openPuzzle(rulesets, brought));
  main.append(
    el(
      "div",
      { class: "welcome" },
      el("h1", {}, "Choose a puzzle"),
      button("A new puzzle", () => makePuzzle(rulesets, difficulties), { class: "primary" }),
      button("Open a file or link", () => openPuzzle(rulesets)),
      button("Backup", openBackup),
    ),
    ...(own.length ? [shelf("Your puzzles", null, own.map((id) => card(id)))] : []),
    ...rulesets.map(rulesetShelf),
    shelf("Other kinds of puzzle", null, others.map(({ id, difficulty }) => card(id, difficulty))),
    ...(SITE ? [footer()] : []),
  );
}

const main = el("main");
document.body.append(topBar(), main);
if (carried()) location.replace(PLAYER + location.hash);
else ask("/_/gallery").then(show, (error) => main.append(refusalNotice(error)));
// The Back button would otherwise bring back old badges and an open dialog.
addEventListener("pageshow", (event) => event.persisted && location.reload());
