// The page's side of working offline: it installs the service worker, and says when there is a new version.

import { ROOT } from "../shared/addresses.js";
import { button, iconButton } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { SITE } from "../shared/site.js";

function offerReload() {
  document.querySelector(".update")?.remove();
  const dismiss = iconButton("close", "Dismiss", () => strip.remove(), { class: "quiet icon" });
  const reload = button("Reload", () => location.reload(), { class: "small" });
  const strip = el("div", { class: "update notice", role: "status" }, el("span", {}, "A new version of Skerry is ready."), reload, dismiss);
  // The player replaces the body's children as a puzzle opens.
  document.body.after(strip);
}

/** A page that is neither on HTTPS nor on this machine has no service worker, and works only online. */
export async function keepOffline() {
  const workers = navigator.serviceWorker;
  if (!SITE || !workers) return;
  const greet = () => workers.controller?.postMessage(SITE.version);
  workers.addEventListener("message", ({ data }) => data !== SITE.version && offerReload());
  workers.addEventListener("controllerchange", greet);
  greet();
  // Once it is installed, ask the browser not to clear its storage. In a tab, Firefox would put that to the visitor.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
  try {
    await (await workers.register(new URL("service-worker.js", ROOT), { updateViaCache: "none" })).update();
  } catch {
    // There is no network, or no storage. The next visit tries again.
  }
}
