// Gives the page's modules a document and storage. Each test file has a process, and so a page, of its own.

import { GlobalRegistrator } from "@happy-dom/global-registrator";
import { after } from "node:test";

GlobalRegistrator.register({ url: "http://127.0.0.1/" });
// The page's timers would otherwise keep the process alive.
after(() => GlobalRegistrator.unregister());

// Browsers have these, and Node.js has them only from version 21.
Map.groupBy ??= (items, keyOf) => {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
};
Object.groupBy ??= (items, keyOf) => Object.fromEntries(Map.groupBy(items, keyOf));
