// The site's Python workers and the requests that wait for them. One worker is the board's, and never searches.

import { SITE } from "../shared/site.js";
import { showLoading } from "./loading.js";
import { Python } from "./python.js";

const NOT_LOADED = { status: 0, error: "The solver is not loaded." };
const MOST_ATTEMPTS = 2;

const lanes = {
  board: { most: 1, workers: [], queue: [] },
  search: { most: 2, workers: [], queue: [] },
};
let failure = null;
let hasLoaded = false;

/** Resolves to a status with its JSON `text` or with an `error`, and rejects only if `signal` aborts. */
export function perform(path, body, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    if (failure) return resolve(NOT_LOADED);
    const lane = SITE.searches.includes(path) ? lanes.search : lanes.board;
    const job = { path, body, signal, resolve, attempts: 0 };
    signal?.addEventListener("abort", () => {
      lane.queue = lane.queue.filter((other) => other !== job);
      reject(signal.reason);
    });
    lane.queue.push(job);
    advance();
  });
}

/** Keeps a worker loaded in each of these lanes, for requests that are likely to come. */
export function expect(...names) {
  if (!SITE) return;
  for (const name of names) lanes[name].expected = true;
  advance();
}

function advance() {
  if (failure) return;
  for (const lane of Object.values(lanes)) {
    lane.workers = lane.workers.filter((worker) => !worker.ended);
    for (const worker of lane.workers) if (worker.idle && lane.queue.length) run(worker, lane, lane.queue.shift());
    // A cancelled search ends sooner than another worker starts.
    const coming = lane.workers.filter((worker) => !worker.ready || worker.cancelled).length;
    const wanted = lane.queue.length > coming || (lane.expected && !lane.workers.length);
    if (wanted && lane.workers.length < lane.most && !isDownloading()) start(lane);
    // A second one costs much memory, and is seldom needed again.
    const spare = lane.workers.filter((worker) => worker.idle).slice(1);
    for (const worker of spare) worker.end();
  }
}

const everyWorker = () => Object.values(lanes).flatMap((lane) => lane.workers.filter((worker) => !worker.ended));

/** The first worker fetches the files, and the others then find them in the browser's cache. */
const isDownloading = () => everyWorker().some((worker) => worker.loaded < SITE.bytes);

async function start(lane) {
  const isFirst = !hasLoaded && !everyWorker().length;
  const show = () => {
    showLoading({ share: worker.loaded / SITE.bytes });
    if (worker.loaded >= SITE.bytes) advance();
  };
  // A service worker is in charge only once it has all the files.
  const worker = new Python(isFirst && !navigator.serviceWorker?.controller && show);
  lane.workers.push(worker);
  if (isFirst) showLoading({ share: worker.loaded / SITE.bytes });
  const cause = await worker.started;
  if (cause) return fail(cause);
  hasLoaded = true;
  if (!failure) showLoading(null);
  advance();
}

function fail(cause) {
  failure = cause;
  for (const lane of Object.values(lanes)) for (const job of lane.queue.splice(0)) job.resolve(NOT_LOADED);
  showLoading({ failure, retry });
  addEventListener("online", retry, { once: true });
}

function retry() {
  if (!failure) return;
  [failure, hasLoaded] = [null, everyWorker().some((worker) => worker.ready)];
  showLoading(null);
  expect("search");
}

async function run(worker, lane, job) {
  const reply = await worker.answer(job);
  // The worker may have been ended from outside, by no fault of this request.
  if (reply.again && !job.signal?.aborted && ++job.attempts < MOST_ATTEMPTS) lane.queue.unshift(job);
  else job.resolve(reply);
  if (failure) fail(failure);
  advance();
}
