// One solve: its history and its clock, kept in step with storage and so with other tabs.

import { History } from "./history.js";
import { Progress } from "./progress.js";

const SAVE_EVERY = 5000;

export function clockFace(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const two = (number) => String(number).padStart(2, "0");
  return hours ? `${hours}:${two(minutes)}:${two(rest)}` : `${minutes}:${two(rest)}`;
}

/** Sends a `change` event after anything that may alter the position, the pause or the finish. */
export class Game extends EventTarget {
  history = new History();
  paused = false;
  solved = false;
  #progress;
  #seconds = 0;
  #since = null;

  constructor(puzzle, say) {
    super();
    this.#progress = new Progress(puzzle, say);
    this.#adopt(this.#progress.load());
    this.#wind();
    addEventListener("storage", () => this.#catchUp());
    addEventListener("pagehide", () => this.#saveClock());
    document.addEventListener("visibilitychange", () => this.#saveClock());
    addEventListener("beforeunload", (event) => this.#progress.unsaved && this.position.size && event.preventDefault());
    // Only the focused window saves its clock, so that two windows do not overwrite each other.
    setInterval(() => this.#since !== null && document.hasFocus() && this.#saveClock(), SAVE_EVERY);
  }

  get position() {
    return this.history.position;
  }

  get seconds() {
    return this.#seconds + (this.#since === null ? 0 : (performance.now() - this.#since) / 1000);
  }

  /** `changes(position)` gives the move. With `instead` it takes the place of the last one. */
  play(changes, { instead = false } = {}) {
    return this.#act(() => {
      const undone = instead && this.history.undo();
      if (undone) this.history.undone.pop();
      return this.history.play(changes(this.position));
    });
  }

  undo() {
    this.#act(() => this.history.undo());
  }

  redo() {
    this.#act(() => this.history.redo());
  }

  pause(paused) {
    this.#act(() => (this.paused = paused && !this.solved));
  }

  finish() {
    this.#act(() => Object.assign(this, { solved: true, paused: false }));
  }

  /** Clears the board in one move, so that undoing brings the entries back. */
  restart() {
    this.#act(() => {
      this.history.play(this.history.towards([]));
      Object.assign(this, { solved: false, paused: false });
      [this.#seconds, this.#since] = [0, null];
    });
  }

  get aside() {
    return this.#progress.aside();
  }

  /** Takes up progress that was set aside, and sets the present one aside. False if storage has no room for that. */
  restore(aside) {
    return this.#act(() => {
      const { position, done, undone } = this.history;
      const isSafe = !(position.size || done.length || undone.length) || this.#progress.setAside(this.#state(), aside);
      if (isSafe) this.#adopt({ ...aside.record, paused: false });
      return isSafe;
    });
  }

  #act(action) {
    this.#catchUp();
    const outcome = action();
    this.#wind();
    this.dispatchEvent(new Event("change"));
    this.#save();
    return outcome;
  }

  /** The clock runs only while the page is in sight and the solve is on. */
  #wind() {
    this.#seconds = this.seconds;
    this.#since = this.paused || this.solved || document.hidden ? null : performance.now();
  }

  #saveClock() {
    this.#catchUp();
    this.#wind();
    this.#save();
  }

  #catchUp() {
    const news = this.#progress.news();
    if (!news) return;
    this.#adopt(news);
    this.#wind();
    this.dispatchEvent(new Event("change"));
  }

  #adopt(record) {
    if (!record) return;
    Object.assign(this.history, { position: new Map(Object.entries(record.position)), done: record.undo, undone: record.redo });
    Object.assign(this, { solved: record.solved === true, paused: record.paused === true });
    [this.#seconds, this.#since] = [record.seconds, null];
  }

  #save() {
    this.#progress.save(this.#state());
  }

  #state() {
    const { position, done, undone } = this.history;
    return {
      started: position.size > 0,
      solved: this.solved,
      paused: this.paused,
      seconds: Math.round(this.seconds * 10) / 10,
      position: Object.fromEntries(position),
      undo: done,
      redo: undone,
    };
  }
}
