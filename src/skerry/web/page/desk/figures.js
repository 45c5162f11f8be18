// The small form, beside a clue, in which its figures are typed.

import { button } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { capital } from "../shared/words.js";

const GAP = 6;

/** `done` gets the figures by name; `remove`, if given, is for a clue that is there already. */
export function askFigures(sheet, spot, { label, figures }, { values = {}, typed, done, remove }) {
  const inputs = figures.map(({ name, kind, required }) => {
    const attributes = { name, value: values[name], autocomplete: "off", placeholder: !required && "none" };
    return el("input", { ...attributes, required: required && !remove, inputmode: kind !== "text" && "numeric", class: kind });
  });
  let open = true;
  const close = (then) => {
    if (!open) return;
    open = false;
    if (form.contains(document.activeElement)) sheet.board.element.focus({ preventScroll: true });
    form.remove();
    then?.();
  };
  const finish = () => {
    const lacking = inputs.some((input, index) => figures[index].required && !input.value.trim());
    close(lacking ? remove : () => done(Object.fromEntries(inputs.map((input) => [input.name, input.value]))));
  };
  const form = el(
    "form",
    {
      class: "figures",
      "aria-label": label,
      onsubmit: (event) => {
        event.preventDefault();
        finish();
      },
      onkeydown: (event) => event.key === "Escape" && close(),
      // Some browsers give a button no focus, and the form would close before its click.
      onmousedown: (event) => event.target.tagName !== "INPUT" && event.preventDefault(),
      // Going on to the next clue keeps what was typed for this one.
      onfocusout: (event) => document.hasFocus() && !form.contains(event.relatedTarget) && setTimeout(finish),
    },
    el("strong", {}, label),
    el(
      "div",
      {},
      inputs.map((input) => el("label", {}, capital(input.name), input)),
      el("button", { class: "primary" }, "Set"),
      remove && button("Remove", () => close(remove)),
    ),
  );
  sheet.element.append(form);
  const [{ x, y, cell }, { clientWidth, clientHeight }] = [sheet.pixels(spot), sheet.element];
  const [width, height, clear] = [form.offsetWidth, form.offsetHeight, cell / 2 + GAP];
  let [left, top] = [x - width / 2, y + clear + height < clientHeight ? y + clear : y - clear - height];
  // Beside a row it must not cover the place of the next row's clue.
  if (/left|right/.test(sheet.place(spot))) [left, top] = [spot[1] ? x - clear - width : x + clear, y - height / 2];
  form.style.left = `${Math.max(GAP, Math.min(left, clientWidth - width - GAP))}px`;
  form.style.top = `${Math.max(GAP, top)}px`;
  inputs[0].focus({ preventScroll: true });
  if (typed) inputs[0].value = typed;
  else inputs[0].select();
  return { finish, close };
}
