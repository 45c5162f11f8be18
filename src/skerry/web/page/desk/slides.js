// Stages of the fog, or steps of a solve, to go through on the board.

import { button, iconButton } from "../shared/controls.js";
import { el, fill } from "../shared/dom.js";
import { capital } from "../shared/words.js";

/** Heights go by the square root, so that one wall does not flatten the rest. */
function plot(slides, go) {
  const top = Math.max(6, ...slides.map(({ effort }) => effort));
  const bars = slides.map(({ title, note, effort, grade }, place) => {
    const bar = el("i", { class: grade });
    bar.style.height = `${100 * Math.sqrt(effort / top)}%`;
    return el("span", { title: `${title}: ${note}`, onclick: () => go(place) }, bar);
  });
  return el("div", { class: "plot", role: "img", "aria-label": "Effort along the solve" }, bars);
}

export function slideShow({ slides, shapes, first, hardest }, draft, sheet) {
  const caption = el("div", { class: "caption", "aria-live": "polite" });
  const count = el("output", { class: "faint" });
  const slider = el("input", { type: "range", min: 0, max: slides.length - 1, "aria-label": "Place", oninput: () => go(slider.valueAsNumber) });
  const efforts = "effort" in slides[0] && plot(slides, go);

  function go(wanted) {
    const place = Math.max(0, Math.min(wanted, slides.length - 1));
    const { title, words, note, key } = slides[place];
    slider.value = place;
    slider.setAttribute("aria-valuetext", title);
    count.textContent = `${place + 1} / ${slides.length}`;
    if (efforts) [...efforts.children].forEach((bar, index) => bar.classList.toggle("now", index === place));
    const legend = Object.entries(key).map(([role, meaning]) => el("span", {}, el("i", { class: `swatch ${role}` }), meaning));
    fill(caption, el("p", {}, el("strong", {}, `${title}. `), capital(words)), el("p", { class: "row faint legend" }, note && el("span", {}, capital(note)), legend));
    sheet.show("panel", { page: { ...draft.view.page, shapes: slides[place].shapes.map((index) => shapes[index]) }, asPlayer: true });
  }

  const step = (by) => () => go(slider.valueAsNumber + by);
  go(first);
  return el(
    "div",
    { class: "slides" },
    el(
      "div",
      { class: "row stepper" },
      iconButton("previous", "Previous", step(-1)),
      iconButton("next", "Next", step(1)),
      slider,
      count,
      efforts && button("Hardest", () => go(hardest), { class: "small" }),
    ),
    efforts,
    caption,
  );
}
