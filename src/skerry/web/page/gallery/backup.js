// All that a browser holds, as one file. Importing adds to what is here and writes over none of it.

import { listingOf, readListing, relist } from "../shared/listing.js";
import { ask } from "../shared/server.js";
import { ASIDE, DRAFT, FACTS, LISTED, parsed, partsOfKey, putAside, storeText, storedText, storedUnder } from "../shared/stored.js";

const [KIND, FORMAT] = ["skerry backup", 1];
const PREFIX = "skerry.";
export const MOST_BYTES = 50e6;

const isRemoved = (id) => Boolean(id && listingOf(id)?.removed);

/** The file's `text`. Without Python it lacks the kept puzzles, and the `fault` says why. What was removed is left out. */
export async function backup(signal) {
  const { puzzles, fault } = await ask("/_/shelf/kept", {}, { signal }).catch((refusal) => ({ puzzles: {}, fault: refusal.message }));
  signal.throwIfAborted();
  const keys = storedUnder(PREFIX).map((name) => PREFIX + name).filter((key) => !key.startsWith(FACTS) && !isRemoved(partsOfKey(key).id));
  const storage = Object.fromEntries(keys.map((key) => [key, storedText(key)]));
  const kept = Object.fromEntries(Object.entries(puzzles).filter(([id]) => !isRemoved(id)));
  return { text: JSON.stringify({ kind: KIND, format: FORMAT, puzzles: kept, storage }, null, 1), fault };
}

function read(text) {
  const data = parsed(text);
  if (data === null && text.includes(KIND)) throw new Error("This backup is cut short or damaged, so nothing was imported.");
  if (data?.kind !== KIND) throw new Error("This is not a Skerry backup. To open a puzzle, use “Open a file or link”.");
  if (data.format > FORMAT) throw new Error("A later version of Skerry wrote this backup, so nothing was imported.");
  for (const part of ["puzzles", "storage"]) {
    const whole = data[part]?.constructor === Object && Object.values(data[part]).every((value) => typeof value === "string");
    if (!whole) throw new Error(`The backup's “${part}” is damaged, so nothing was imported.`);
  }
  return data;
}

function put(key, text) {
  if (!storeText(key, text)) throw new Error("the browser's storage is full or blocked");
}

const isBegun = (record) => record?.started !== false || record.undo?.length > 0 || record.redo?.length > 0;
const entries = (record) => Object.keys(record?.position ?? {}).filter((key) => key.startsWith("entry/")).length;
const rank = (record) => [record?.solved === true, entries(record), record?.started === true, record?.seconds];

/** Of two solves the one that is further on is kept in play, and the other is set aside. */
function takeProgress(key, id, raw) {
  const own = storedText(key);
  if (own === raw) return null;
  const [theirs, ours] = [parsed(raw), parsed(own)];
  if (own === null || !isBegun(ours)) return put(key, raw) ?? "solves";
  if (!isBegun(theirs)) return null;
  const place = rank(theirs).findIndex((value, index) => value !== rank(ours)[index]);
  const isFurther = rank(theirs)[place] > rank(ours)[place];
  const isNew = putAside(id, isFurther ? own : raw);
  if (isFurther) put(key, raw);
  return isFurther || isNew ? "aside" : null;
}

/** A draft that differs from its namesake here comes in beside it. */
function takeDraft(key, raw) {
  const textOf = (record) => parsed(record)?.text ?? record;
  if (storedUnder(DRAFT).some((id) => textOf(storedText(DRAFT + id)) === textOf(raw))) return null;
  let free = key;
  for (let copy = 2; storedText(free) !== null; copy++) free = `${key}-${copy}`;
  return put(free, raw) ?? "drafts";
}

/** A puzzle keeps its place in the gallery's order, and comes back if it was removed here. Says whether it was. */
function takeListing(id, raw) {
  const [theirs, ours] = [readListing(raw), listingOf(id)];
  relist(id, { used: Math.max(theirs.used ?? 0, ours?.used ?? 0) || undefined, draft: (ours ?? theirs).draft, removed: undefined });
  return Boolean(ours?.removed);
}

/** What the item counts as, or null if it is nothing new. `ids` has the id here of each of the backup's puzzles. */
function take(key, raw, ids) {
  if (key.startsWith(DRAFT)) return takeDraft(key, raw);
  const { prefix, id: theirs } = partsOfKey(key);
  if ([LISTED, FACTS].includes(prefix)) return null;
  const id = ids.get(theirs) ?? theirs;
  if (prefix === ASIDE) return putAside(id, raw) ? "aside" : null;
  if (prefix) return takeProgress(prefix + id, id, raw);
  if (key.startsWith(PREFIX) && storedText(key) === null) put(key, raw);
  return null;
}

/** Resolves to how many `puzzles`, `solves`, `drafts` and solves set `aside` came in, and to the `faults`. */
export async function restore(text, signal) {
  const { puzzles, storage } = read(text);
  const here = (await ask("/_/shelf/kept", {}, { signal })).puzzles;
  const [ids, counts, faults] = [new Map(), { puzzles: 0, solves: 0, drafts: 0, aside: 0 }, []];
  for (const [puzzle, content] of Object.entries(puzzles)) {
    try {
      const { id } = await ask("/_/shelf/restore", { puzzle, text: content }, { signal });
      ids.set(puzzle, id);
      counts.puzzles += takeListing(id, storage[LISTED + puzzle]) || !Object.hasOwn(here, id);
    } catch (refusal) {
      if (![400, 413].includes(refusal.status)) throw refusal;
      faults.push(`The puzzle ${puzzle} was left out: ${refusal.message}.`);
    }
  }
  // The examples are in no backup, but their listings and their progress are.
  for (const id of new Set(Object.keys(storage).map((key) => partsOfKey(key).id))) {
    if (id && !ids.has(id)) counts.solves += takeListing(id, storage[LISTED + id]);
  }
  for (const [key, raw] of Object.entries(storage)) {
    try {
      const kind = take(key, raw, ids);
      if (kind) counts[kind] += 1;
    } catch {
      faults.push(`${key} was left out: the browser's storage is full or blocked.`);
    }
  }
  return { ...counts, faults };
}
