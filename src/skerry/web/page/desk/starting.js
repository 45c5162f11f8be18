// The dialog in which a draft is started, opened, or taken up again.

import { el } from "../shared/dom.js";
import { ask, base64Of } from "../shared/server.js";
import { button, capital, checkbox, dialog, download, fill, iconButton, spinner } from "./parts.js";
import * as store from "./store.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function keptDraft(record, draft, box, refresh) {
  const { id, title, changed, fault, raw, text, unsaved } = record;
  const name = fault ? "A draft that cannot be opened" : title || "Untitled";
  const here = id === draft.id;
  const lines = `${text?.trimEnd().split("\n").length} lines`;
  const when = Math.abs(changed) < 8e15 && WHEN.format(changed);
  const about = fault ?? [when, lines, here && "open here", unsaved && "not saved"].filter(Boolean).join(" · ");
  const open = () => (here || draft.open(id) ? box.close() : refresh());
  const remove = () => {
    store.remove(id);
    refresh();
  };
  const confirm = () => {
    const keep = button("Keep", refresh, { class: "small" });
    fill(row, el("span", { class: "name" }, `Delete “${name}” for good?`), button("Delete", remove, { class: "small" }), keep);
    keep.focus();
  };
  const words = [el("strong", {}, name), el("span", { class: "faint" }, about)];
  const row = el(
    "li",
    {},
    fault ? el("span", { class: "name" }, words) : button(words, open, { class: "quiet name" }),
    fault && iconButton("save", "Save its content", () => download(raw, "draft", "txt"), { class: "quiet icon" }),
    !here && iconButton("bin", `Delete ${name}`, confirm, { class: "quiet icon" }),
  );
  return row;
}

function opener(rulesets, begin, outcome, signal) {
  const options = Object.entries(rulesets).map(([value, title]) => el("option", { value }, `Open it as ${title}`));
  const ruleset = el("select", { "aria-label": "Read it" }, el("option", { value: "" }, "Open it as it is"), options);
  const lenient = checkbox("Leave out rules that Skerry lacks", {});
  const link = el("input", { placeholder: "Paste a link", "aria-label": "A link", required: true, autocomplete: "off" });
  const open = async (read) => {
    fill(outcome, spinner("Opening…"));
    try {
      const how = { ruleset: ruleset.value || null, ignoreUnsupported: lenient.control.checked };
      const { text, warnings } = await ask("/_/desk/open", { ...(await read()), ...how }, { signal });
      begin(text, warnings);
    } catch (refusal) {
      const place = refusal.line ? `Line ${refusal.line}: ` : "";
      fill(outcome, el("p", { class: "notice bad" }, capital(place + refusal.message)));
    }
  };
  const onchange = () => file.files[0] && open(async () => ({ base64: await base64Of(file.files[0]) })).then(() => (file.value = ""));
  const file = el("input", { type: "file", hidden: true, onchange });
  const onsubmit = (event) => {
    event.preventDefault();
    open(() => ({ content: link.value }));
  };
  return el(
    "form",
    { onsubmit },
    el("div", { class: "row link" }, link, el("button", {}, "Open"), button("A file…", () => file.click()), file),
    el("div", { class: "row faint" }, ruleset, lenient),
  );
}

export async function openStarting(draft, notify, problem = "") {
  const [fresh, kept] = [el("div", { class: "fresh" }), el("section", {})];
  const outcome = el("div", { class: "outcome", role: "alert" }, problem && el("p", { class: "notice bad" }, problem));
  const box = dialog("Start a draft", { class: "starting" }, fresh, outcome, kept);
  const asking = new AbortController();
  box.addEventListener("close", () => asking.abort());
  const refresh = () => {
    const rows = store.drafts().map((record) => keptDraft(record, draft, box, refresh));
    fill(kept, rows.length && [el("h3", {}, "Or go on with one"), el("ul", { class: "kept" }, rows)]);
  };
  const begin = (text, warnings = []) => {
    draft.start(text);
    box.close();
    if (warnings.length) notify(warnings.join(" "), { stays: true });
  };
  refresh();
  try {
    const { starters, rulesets } = await ask("/_/desk/starters");
    const starter = ([title, sizes]) => {
      const size = ([side, text]) => button(`${side}×${side}`, () => begin(text), { "aria-label": `${title} ${side}×${side}` });
      return el("section", { class: "choice" }, el("h3", {}, title), el("div", { class: "row" }, Object.entries(sizes).map(size)));
    };
    fill(fresh, Object.entries(starters).map(starter), opener(rulesets, begin, outcome, asking.signal));
    fresh.querySelector("button").focus();
  } catch (refusal) {
    fill(outcome, el("p", { class: "notice bad" }, refusal.message));
  }
}
