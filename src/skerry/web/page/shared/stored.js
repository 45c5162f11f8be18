// The browser's storage, which may be full, turned off or hold anything.

/** Followed by a puzzle's id. The player writes it, and the gallery reads it. */
export const PROGRESS = "skerry.play.";

export function attempt(action, otherwise = null) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

export const parsed = (raw) => attempt(() => JSON.parse(raw));

export const storedText = (key) => attempt(() => localStorage.getItem(key));

/** Says whether it was stored. */
export const storeText = (key, text) => attempt(() => localStorage.setItem(key, text) ?? true, false);

/** What follows the prefix in each key that has it. */
export function storedUnder(prefix) {
  const keys = attempt(() => Object.keys(localStorage), []);
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}
