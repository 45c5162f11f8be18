// A solve's clock, and how its time is written.

export function clockFace(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const two = (number) => String(number).padStart(2, "0");
  return hours ? `${hours}:${two(minutes)}:${two(rest)}` : `${minutes}:${two(rest)}`;
}

export class Clock {
  #seconds = 0;
  #since = null;

  get running() {
    return this.#since !== null;
  }

  set running(running) {
    [this.#seconds, this.#since] = [this.seconds, running ? performance.now() : null];
  }

  get seconds() {
    return this.#seconds + (this.running ? (performance.now() - this.#since) / 1000 : 0);
  }

  set seconds(seconds) {
    [this.#seconds, this.#since] = [seconds, this.running ? performance.now() : null];
  }
}
