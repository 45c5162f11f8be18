// Opening a file or a link: chosen in the dialog, dropped on the page, or pasted into it.

import { el } from "../shared/dom.js";
import { ask, base64Of } from "../shared/server.js";
import { askingDialog, choice } from "./asking.js";
import { playAddress } from "./cards.js";

export function openDialog(rulesets) {
  const file = el("input", { type: "file", onchange: () => (text.value = "") });
  const hint = "A SudokuPad, f-puzzles, SudokuMaker or ISS link, or a puzzle file's text";
  const text = el("textarea", { rows: 3, placeholder: hint, spellcheck: "false", oninput: () => (file.value = "") });
  const lenient = el("input", { type: "checkbox" });
  const toDesk = el("input", { type: "checkbox" });
  const dialog = askingDialog({
    title: "Open a puzzle",
    fields: [
      el("label", { class: "field" }, "Link or text", text),
      el("label", { class: "field" }, "Or a file", file),
      choice("Read its marks", "ruleset", [["", "As the link says"], ...rulesets.map((each) => [each.name, `As ${each.title}`])], ""),
      el(
        "fieldset",
        {},
        el("legend", {}, "Options"),
        el("label", {}, lenient, "Leave out rules that cannot be read"),
        el("label", {}, toDesk, "Edit it at the desk (shows the solution)"),
      ),
    ],
    action: "Open",
    waiting: () => "Reading it.",
    async send(form, signal) {
      if (!file.files.length && !text.value.trim()) throw new Error("Paste a link or choose a file first.");
      const content = file.files.length ? { base64: await base64Of(file.files[0]) } : { content: text.value };
      const reading = { ruleset: form.elements.ruleset.value || null, ignoreUnsupported: lenient.checked };
      const { id, warnings } = await ask("/_/open", { ...content, ...reading }, { signal });
      const address = toDesk.checked ? `/desk?puzzle=${id}` : playAddress(id);
      if (warnings.length) {
        const notices = warnings.map((warning) => el("p", { class: "notice warn" }, warning));
        return [...notices, el("a", { class: "button", href: address }, "Go on all the same")];
      }
      location.assign(address);
      return [];
    },
  });

  function take(event, data) {
    const typing = event.type === "paste" && event.target === text;
    if (typing || !(data.files.length || data.getData("text"))) return;
    event.preventDefault();
    text.value = data.files.length ? "" : data.getData("text");
    file.files = data.files;
    if (!document.querySelector("dialog[open]")) dialog.showModal();
  }

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
  return dialog;
}
