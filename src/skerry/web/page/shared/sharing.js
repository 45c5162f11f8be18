// The address that carries a whole puzzle, for the player and the desk.

import { ROOT } from "./addresses.js";
import { copyButton } from "./controls.js";
import { el } from "./dom.js";
import { SITE } from "./site.js";
import { storeText, storedText } from "./stored.js";

const KEY = "skerry.site";

const isLocal = (address) => /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/i.test(address);

/** Where a link is to open. Only a copy on this machine asks, since nobody else could reach it. */
export function siteField() {
  const asks = !SITE || isLocal(ROOT.href);
  const value = (asks && storedText(KEY)) || ROOT.href;
  const input = el("input", { value, inputmode: "url", spellcheck: "false", onchange: () => storeText(KEY, input.value.trim()) });
  return el("label", { class: "field", hidden: !asks }, "The site that opens it", input);
}

export function linkRow(link, label) {
  const field = el("input", { readonly: true, value: link, "aria-label": label, onfocus: () => field.select() });
  const open = el("a", { class: "button", href: link, target: "_blank", rel: "noopener noreferrer" }, "Open");
  return el("div", { class: "row link" }, field, copyButton(link, () => field.select()), open);
}

export function sharedLink(link) {
  const local = "This address works only on this machine. To send the link to someone, name a published copy of the site.";
  return [linkRow(link, "Skerry link"), isLocal(link) && el("p", { class: "notice warn" }, local)];
}
