// Asking the generator for a puzzle.

import { playAddress } from "../shared/addresses.js";
import { askingDialog, choice } from "../shared/dialog.js";
import { markUsed } from "../shared/listing.js";
import { ask } from "../shared/server.js";
import { capital } from "../shared/words.js";

export function makePuzzle(rulesets, difficulties) {
  const kinds = rulesets.flatMap((ruleset) => ruleset.sizes.map((size) => ({ ruleset, size })));
  const named = kinds.map(({ ruleset, size }, place) => [place, `${ruleset.title}, ${size}×${size}`]);
  const chosen = (form) => kinds[form.elements.kind.value];
  askingDialog({
    title: "A new puzzle",
    fields: [
      choice("Rules and size", "kind", named, 0),
      choice("Difficulty", "difficulty", difficulties.map((word) => [word, capital(word)]), "medium"),
    ],
    action: "Make it",
    waiting(form) {
      const { ruleset, size } = chosen(form);
      return `Setting and test-solving it. This takes ${size === ruleset.sizes[0] ? "some seconds" : "a minute or two"}.`;
    },
    async send(form, signal) {
      const { ruleset, size } = chosen(form);
      const brief = { ruleset: ruleset.name, size, difficulty: form.elements.difficulty.value };
      const { id } = await ask("/_/generate", brief, { signal });
      markUsed(id);
      location.assign(playAddress(id));
    },
  });
}
