// A solve without a page or a referee, in which time passes only when a test says so.

import { Game } from "../../src/skerry/web/page/play/game.js";

let [now, made] = [0, 0];
performance.now = () => now;

export const wait = (seconds) => (now += 1000 * seconds);

const CELLS = ["r1c1", "r1c2", "r1c3", "r1c4"];
const DIGITS = { domain: [1, 2, 3, 4], values: [1, 2, 3, 4], places: CELLS };

/** Games of earlier tests go on listening to the window, so each test has a puzzle of its own. */
export function newPuzzle({ kept = true } = {}) {
  const id = kept ? String(++made).padStart(12, "0") : `example-${++made}`;
  return { id, fingerprint: "print", cells: CELLS, digits: DIGITS, tool: () => DIGITS };
}

/** Another call for the same puzzle is a reload, or a second tab. Its notices are in `said`. */
export function open(puzzle) {
  const said = {};
  return Object.assign(new Game(puzzle, (topic, message) => (said[topic] = message)), { said });
}

export const enter = (game, column, digit) => game.play(() => [[`entry/digits/r1c${column}`, digit]]);

export const stored = ({ id }) => JSON.parse(localStorage.getItem(`skerry.play.${id}`));

export const store = ({ id }, record) => localStorage.setItem(`skerry.play.${id}`, JSON.stringify(record));

/** A browser sends this to every other tab. */
export const tellTabs = () => dispatchEvent(new Event("storage"));

/** Three entries in a minute, which the referee calls solved. */
export function solved(puzzle) {
  const game = open(puzzle);
  wait(60);
  for (const column of [1, 2, 3]) enter(game, column, column);
  if (!game.judge(true)) throw new Error("the finish was not told");
  return game;
}
