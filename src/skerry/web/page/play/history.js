// A position and the moves that led to it. A move is a list of [key, before, after], with null for nothing.

import { same } from "./position.js";

function apply(position, move, side) {
  for (const change of move) {
    if (change[side] === null) position.delete(change[0]);
    else position.set(change[0], change[side]);
  }
}

export class History {
  position = new Map();
  done = [];
  undone = [];

  /** Make one move of these [key, value] pairs. Says whether it changed anything. */
  play(changes) {
    const move = [...new Map(changes)]
      .map(([key, value]) => [key, this.position.get(key) ?? null, value ?? null])
      .filter(([, before, after]) => !same(before, after));
    if (!move.length) return false;
    apply(this.position, move, 2);
    this.done.push(move);
    this.undone = [];
    return true;
  }

  /** The changes that lead to another position. */
  towards(position) {
    return [...[...this.position.keys()].map((key) => [key, null]), ...position];
  }

  undo() {
    return this.#step(this.done, this.undone, 1);
  }

  redo() {
    return this.#step(this.undone, this.done, 2);
  }

  #step(from, to, side) {
    if (!from.length) return false;
    apply(this.position, from.at(-1), side);
    to.push(from.pop());
    return true;
  }

  /** The positions before this one, the latest first. */
  *earlier() {
    const position = new Map(this.position);
    for (const move of this.done.toReversed()) {
      apply(position, move, 1);
      yield new Map(position);
    }
  }
}
