// A draft leaves the desk: as a file, a picture, a link or a test play.

import { playAddress } from "../shared/addresses.js";
import { button, checkbox, copyButton, refusalNotice, spinner, warnings } from "../shared/controls.js";
import { dialog } from "../shared/dialog.js";
import { el, fill } from "../shared/dom.js";
import { ask } from "../shared/server.js";
import { capital } from "../shared/words.js";
import { download } from "./download.js";

const SECONDS = 60;

/** A dialog's place for one job at a time: its progress, with a way to cancel, and then its outcome. */
class Job {
  element = el("div", { class: "outcome", "aria-live": "polite" });
  #asking = new AbortController();

  cancel() {
    this.#asking.abort();
    fill(this.element);
  }

  async run(draft, doing, work) {
    this.cancel();
    const { signal } = (this.#asking = new AbortController());
    fill(this.element, el("div", { class: "row" }, spinner(doing), button("Cancel", () => this.cancel(), { class: "small" })));
    const request = async (path, body) => {
      const reply = await ask(path, { text: draft.text, seconds: SECONDS, ...body }, { signal });
      signal.throwIfAborted();
      return reply;
    };
    try {
      await draft.settled();
      fill(this.element, await work(request));
    } catch (refusal) {
      if (!signal.aborted) fill(this.element, refusalNotice(refusal));
    }
  }
}

function done(words, notes) {
  return [el("p", { class: "notice good" }, words), warnings(notes)];
}

export function openSaving(draft) {
  const job = new Job();
  const solution = checkbox("With the solution", {});
  const fog = checkbox("Under its fog", { checked: true });
  fog.hidden = !draft.view?.lit;

  const saveText = () =>
    job.run(draft, "Checking the stored solution…", async (request) => {
      const { text, warnings: notes } = await request("/_/desk/file", { to_play: false }).catch((refusal) => {
        if (refusal.status === undefined) throw refusal;
        // Whatever is wrong, the setter's text must be able to leave the browser.
        return { text: draft.text, warnings: [`It is saved as it stands, unchecked. ${capital(refusal.message)}`] };
      });
      download(text, draft.title, "yaml");
      const waiting = draft.waiting ? ["It lacks your last edits on the board, which still wait for the server."] : [];
      return done("The file is saved.", [...waiting, ...notes]);
    });
  const savePicture = (suffix) =>
    job.run(draft, "Drawing…", async (request) => {
      const options = { suffix, solution: solution.control.checked, fog: fog.control.checked };
      const { base64, warnings: notes } = await request("/_/desk/picture", options);
      download(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)), draft.title, suffix);
      return done("The picture is saved.", notes);
    });
  const makeLink = () =>
    job.run(draft, "Solving it for the link’s solution check…", async (request) => {
      const { link, warnings: notes } = await request("/_/desk/link");
      const field = el("input", { readonly: true, value: link, "aria-label": "SudokuPad link", onfocus: () => field.select() });
      const copy = copyButton(link, () => field.select());
      const open = el("a", { class: "button", href: link, target: "_blank", rel: "noopener noreferrer" }, "Open");
      return [el("div", { class: "row link" }, field, copy, open), warnings(notes)];
    });

  const part = (title, words, ...controls) =>
    el("section", { class: "choice" }, el("div", {}, el("h3", {}, title), el("div", { class: "faint" }, words)), el("div", { class: "row" }, controls));
  const pictures = ["svg", "png", "pdf"].map((suffix) => button(suffix.toUpperCase(), () => savePicture(suffix)));
  dialog(
    "Save",
    {},
    part("Puzzle file", "With your comments and twists.", button("Save YAML", saveText, { class: "primary", autofocus: true })),
    part("Picture", el("div", { class: "row" }, solution, fog), pictures),
    part("SudokuPad", "A link that anyone can play.", button("Make a link", makeLink)),
    job.element,
  ).addEventListener("close", () => job.cancel());
}

/** A draft that is sound opens at once. With warnings, or a blocked tab, the dialog stays and has the link. */
export function testPlay(draft) {
  const job = new Job();
  const modal = dialog("Test play", {}, job.element);
  modal.addEventListener("close", () => job.cancel());
  job.element.addEventListener("click", (event) => event.target.closest("a, button") && modal.close());
  job.run(draft, "Checking the draft…", async (request) => {
    const { text, warnings: notes } = await request("/_/desk/file", { to_play: true });
    const { id } = await request("/_/open", { content: text, text: undefined });
    const href = playAddress(id);
    if (!notes.length && window.open(href, "_blank")) modal.close();
    return [warnings(notes), el("div", { class: "actions" }, el("a", { class: "button primary", href, target: "_blank" }, "Play in a new tab"))];
  });
}
