"use strict";
const byId = (id) => document.getElementById(id);
const { shapes, edits } = JSON.parse(byId("boards").textContent);
const svg = document.querySelector(".board svg");
const list = document.querySelector(".steps");
const bars = document.querySelectorAll(".bars a");
const last = edits.length - 1;

const frames = [];
for (const splices of edits) {
  const frame = [...(frames.at(-1) ?? [])];
  for (const splice of splices) frame.splice(...splice);
  frames.push(frame);
}

let place = 0;

function show(wanted) {
  place = Math.max(0, Math.min(last, wanted));
  svg.innerHTML = frames[place].map((shape) => shapes[shape]).join("");
  svg.parentNode.setAttribute("aria-label", place ? `The board at step ${place}` : "The board at the start");

  const item = byId(`item-${place}`);
  const link = item.querySelector("a");
  const sentence = document.createElement("p");
  sentence.textContent = place ? link.lastChild.textContent : "The puzzle as a solver first sees it.";
  byId("now").replaceChildren(sentence, ...(item.querySelector(".why")?.cloneNode(true).children ?? []));
  byId("place").textContent = place ? `Step ${place} of ${last}` : `${last} ${last > 1 ? "steps" : "step"}`;
  // A disabled button would lose the keyboard's focus.
  byId("previous").setAttribute("aria-disabled", place === 0);
  byId("next").setAttribute("aria-disabled", place === last);

  const focused = list.contains(document.activeElement);
  for (const marked of document.querySelectorAll("[aria-current]")) marked.removeAttribute("aria-current");
  for (const current of [link, bars[place - 1]]) current?.setAttribute("aria-current", "step");
  // The list is one stop for the Tab key.
  for (const other of list.querySelectorAll("a")) other.tabIndex = other === link ? 0 : -1;
  if (focused) link.focus({ preventScroll: true });
  list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
}

function go(wanted) {
  show(wanted);
  try {
    history.replaceState(null, "", `#step-${place}`);
  } catch {
    // Some browsers limit how often this may be done.
  }
}

const stepOf = (hash) => Number(/^#step-(\d+)$/.exec(hash)?.[1] ?? 0);

byId("previous").onclick = () => go(place - 1);
byId("next").onclick = () => go(place + 1);
addEventListener("hashchange", () => show(stepOf(location.hash)));
addEventListener("keydown", (event) => {
  const moves = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: last };
  if (list.contains(event.target)) Object.assign(moves, { ArrowUp: place - 1, ArrowDown: place + 1 });
  if (event.key in moves && !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    go(moves[event.key]);
  }
});

document.body.classList.add("live");
show(stepOf(location.hash));
