// A dialog whose form asks the server for a puzzle. Closing it stops the request.

import { el } from "../shared/dom.js";

export function askingDialog({ title, fields, action, waiting, send }) {
  const status = el("div", { role: "status" });
  const submit = el("button", { class: "primary" }, action);
  const cancel = el("button", { type: "button", onclick: () => dialog.close() }, "Cancel");
  const form = el("form", { onsubmit: go }, el("h2", {}, title), fields, status, el("div", { class: "actions" }, cancel, submit));
  const dialog = el("dialog", { "aria-label": title, onclose: () => request?.abort() }, form);
  let request;

  async function go(event) {
    event.preventDefault();
    request?.abort();
    const { signal } = (request = new AbortController());
    const started = Date.now();
    const clock = el("span", { class: "clock", "aria-hidden": "true" });
    const ticking = setInterval(() => (clock.textContent = `${Math.round((Date.now() - started) / 1000)} s`), 1000);
    status.replaceChildren(el("p", { class: "notice waiting" }, el("span", { class: "spinner" }), waiting(form), clock));
    submit.disabled = true;
    try {
      status.replaceChildren(...(await send(form, signal)));
    } catch (error) {
      const cause = error.line ? `Line ${error.line}: ${error.message}` : error.message[0].toUpperCase() + error.message.slice(1);
      status.replaceChildren(...(signal.aborted ? [] : [el("p", { class: "notice bad" }, cause)]));
    } finally {
      clearInterval(ticking);
      submit.disabled = false;
    }
  }

  return dialog;
}

/** Radio buttons from pairs of a value and its words. */
export function choice(legend, name, options, chosen) {
  const buttons = options.map(([value, words]) =>
    el("label", {}, el("input", { type: "radio", name, value, checked: value === chosen }), words),
  );
  return el("fieldset", {}, el("legend", {}, legend), buttons);
}
