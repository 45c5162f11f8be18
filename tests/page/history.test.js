import assert from "node:assert/strict";
import { test } from "node:test";
import { History } from "../../src/skerry/web/page/play/history.js";

test("a move is undone and redone whole", () => {
  const history = new History();
  history.play([["a", 1], ["b", 2]]);
  history.undo();
  assert.equal(history.position.size, 0);
  history.redo();
  assert.deepEqual([...history.position], [["a", 1], ["b", 2]]);
});
