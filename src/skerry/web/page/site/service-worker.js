// Keeps the site for use offline. The build copies this to the site's root, after a line that sets BUILD.
//
// Only the three pages have fixed addresses. Every other file lies in a folder named after its content, so an open
// tab goes on with the files of its own version, and a page that is loaded later gets only the new ones.

/* global BUILD */

const ROOT = registration.scope;
// Several sites can share one origin.
const PREFIX = `skerry ${ROOT} `;
const CACHE = PREFIX + BUILD.version;

async function fetched(file, integrity) {
  const url = new URL(file, ROOT).href;
  const neverChanges = file.includes("/");
  const kept = neverChanges && (await caches.match(url));
  // A file that is not this build's fails its checksum, as it would halfway through an upload.
  const get = (cache) => fetch(url, { integrity, cache });
  const response = kept || (await (neverChanges ? get("force-cache").catch(() => get("reload")) : get("reload")));
  if (!response.ok) throw new Error(`${file} could not be fetched`);
  // A page may not be answered with a response that was redirected.
  return [url, response.redirected ? new Response(response.body, { headers: response.headers }) : response];
}

/** If any file fails, so does the whole installation, and the old version stays. */
async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.entries(BUILD.files).map(async ([file, integrity]) => cache.put(...(await fetched(file, integrity)))));
  await skipWaiting();
}

async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname === ROOT ? `${ROOT}index.html` : origin + pathname;
  const isOlder = () => url.slice(ROOT.length).includes("/") && caches.match(url);
  return (await caches.match(url, { cacheName: CACHE })) || (await isOlder()) || fetch(request);
}

/** Old versions go once the only open page is of this one. */
async function greeted({ data: version, source }) {
  source.postMessage(BUILD.version);
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const pages = (await clients.matchAll({ includeUncontrolled: true })).filter((page) => page.url.startsWith(ROOT));
  if (version !== BUILD.version || pages.length > 1 || registration.installing || registration.waiting) return;
  await Promise.all(old.map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(greeted(event)));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(ROOT)) event.respondWith(respond(event.request));
});
