// The site's shelf. Python keeps puzzles in a folder, as on the server, and this mirrors the folder in IndexedDB.

const [DATABASE, FORMAT, STORE] = ["skerry", 1, "puzzles"];
const ENDING = ".yaml";

function outcomeOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function completion({ transaction }) {
  return new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }));
}

/** Each is a file's text under its id. A kept puzzle never changes, so only new ones pass either way. */
export class Kept {
  #files;
  #folder;
  #known = new Set();
  #database = null;

  constructor(files, folder) {
    [this.#files, this.#folder] = [files, folder];
    files.mkdir(folder);
  }

  async #store(mode) {
    if (!this.#database) {
      const request = indexedDB.open(DATABASE, FORMAT);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      this.#database = await outcomeOf(request);
      this.#database.onclose = this.#database.onversionchange = ({ target }) => {
        target.close();
        this.#database = null;
      };
    }
    return this.#database.transaction(STORE, mode).objectStore(STORE);
  }

  #path(id) {
    return `${this.#folder}/${id}${ENDING}`;
  }

  /** Without storage the examples and the desk still work. */
  async fetchNew() {
    try {
      const store = await this.#store("readonly");
      const stored = await outcomeOf(store.getAllKeys());
      const ids = stored.filter((id) => !this.#known.has(id));
      // If storage was cleared under an open tab, its puzzles count as new again, as its progress does.
      this.#known = new Set(stored.filter((id) => this.#known.has(id)));
      for (const [id, text] of await Promise.all(ids.map(async (id) => [id, await outcomeOf(store.get(id))]))) {
        this.#files.writeFile(this.#path(id), text);
        this.#known.add(id);
      }
      // Or it would stay open through the search that follows, and no other tab could keep a puzzle.
      await completion(store);
    } catch {
      this.#database = null;
    }
  }

  /** Resolves to "stored", to "refused", or to "taken" if another tab was first with the same id. */
  async storeNew() {
    const names = this.#files.readdir(this.#folder).filter((name) => name.endsWith(ENDING));
    for (const id of names.map((name) => name.slice(0, -ENDING.length)).filter((id) => !this.#known.has(id))) {
      try {
        const store = await this.#store("readwrite");
        store.add(this.#files.readFile(this.#path(id), { encoding: "utf8" }), id);
        await completion(store);
        this.#known.add(id);
      } catch (error) {
        this.#files.unlink(this.#path(id));
        return error?.name === "ConstraintError" ? "taken" : "refused";
      }
    }
    return "stored";
  }
}
