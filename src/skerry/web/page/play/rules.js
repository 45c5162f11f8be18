// The rules in words, with what the finish asks for.

import { warnings } from "../shared/controls.js";
import { el } from "../shared/dom.js";

export function rulesOf(puzzle) {
  const { scene } = puzzle;
  const owed = puzzle.tools.map((tool) => tool.rest_note);
  const finish = [puzzle.code && `The solution code is ${puzzle.code}.`, ...owed].filter(Boolean).join(" ");
  return [
    ...scene.rules.map((paragraph) => el("p", {}, paragraph)),
    ...(finish ? [el("p", { class: "faint" }, finish)] : []),
    ...warnings(scene.warnings),
  ];
}
