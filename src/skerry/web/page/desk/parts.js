// Small pieces that the desk's panels share.

import { el } from "../shared/dom.js";
import { icon } from "./icons.js";

export function button(label, onclick, attributes = {}) {
  return el("button", { type: "button", onclick, ...attributes }, label);
}

export function iconButton(name, label, onclick, attributes = {}) {
  return button(icon(name), onclick, { class: "icon", "aria-label": label, title: label, ...attributes });
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

/** Focus goes to the control of the same name, or else to the element, so that it does not fall out of the page. */
export function fillKeepingFocus(element, ...children) {
  const name = (control) => control.ariaLabel ?? control.textContent;
  const focused = element.contains(document.activeElement) && name(document.activeElement);
  fill(element, children);
  if (focused === false) return;
  const again = [...element.querySelectorAll("button, summary")].find((control) => name(control) === focused);
  (again ?? element).focus({ preventScroll: true });
}

/** A cell's name keeps its small letters. */
export function capital(words) {
  return /^r\d+c\d/.test(words) ? words : words.charAt(0).toUpperCase() + words.slice(1);
}

export function warnings(list) {
  return (list ?? []).map((words) => el("p", { class: "notice warn" }, words));
}

export function spinner(words) {
  return el("span", { class: "busy" }, el("span", { class: "spinner" }), words);
}

export function checkbox(label, attributes) {
  return el("label", { class: "check" }, el("input", { type: "checkbox", ...attributes }), label);
}

/** Clues in words. Pointing at one shows it on the board, and `remove` takes its key. */
export function reasonList(reasons, sheet, remove) {
  const item = ({ words, spots, key }) => {
    const [point, leave] = [() => sheet.pointOut(spots), () => sheet.pointOut([])];
    return el(
      "li",
      { onpointerenter: point, onpointerleave: leave, onfocusin: point, onfocusout: leave },
      el("span", {}, capital(words)),
      key && remove && button("Remove", () => remove(key), { class: "small", "aria-label": `Remove ${words}` }),
    );
  };
  return reasons.length ? el("ul", { class: "reasons" }, reasons.map(item)) : null;
}

/** A modal dialog that leaves the page when it closes. */
export function dialog(title, attributes, ...children) {
  const close = iconButton("close", "Close", () => made.close(), { class: "quiet icon" });
  const made = el(
    "dialog",
    { "aria-label": title, onclose: () => made.remove(), ...attributes },
    el("div", { class: "dialog-head" }, el("h2", {}, title), close),
    children,
  );
  document.body.append(made);
  made.showModal();
  return made;
}

export function download(content, title, suffix) {
  const name = title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "").slice(0, 60).toLowerCase() || "puzzle";
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  el("a", { href, download: `${name}.${suffix}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
