// The player's choices, which hold for every puzzle.

const KEY = "skerry.player";

export class Settings extends EventTarget {
  conflicts = true;

  constructor() {
    super();
    this.conflicts = stored().conflicts !== false;
  }

  set(name, value) {
    this[name] = value;
    try {
      localStorage.setItem(KEY, JSON.stringify({ ...stored(), [name]: value }));
    } catch {
      // It still holds until the tab is closed.
    }
    this.dispatchEvent(new Event("change"));
  }
}

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY)) ?? {};
  } catch {
    return {};
  }
}
