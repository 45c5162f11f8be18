// Gives the page's modules a document and storage. Each test file has a process, and so a page, of its own.

import { GlobalRegistrator } from "@happy-dom/global-registrator";
import { after } from "node:test";

GlobalRegistrator.register({ url: "http://127.0.0.1/" });
// The page's timers would otherwise keep the process alive.
after(() => GlobalRegistrator.unregister());
