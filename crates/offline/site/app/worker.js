// The service worker. It stands in for the server, and remembers nothing: the browser may stop it at any time.

import { respond } from "./foeman.js";
import { fetchProgram } from "./unpack.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** This file's folder is named for the whole site's contents, so each version has a cache of its own. */
const CACHE = new URL("./", import.meta.url).href;
const PROGRAM = "foeman.wasm";
/** What pages link to, beside their own assets. Each is kept in the same folder. */
const FILES = ["device.js", "manifest.webmanifest", "icon-180.png", "icon-192.png", "icon-512.png"];

const FAULT = "Foeman met a fault of its own. Your game is safe: reload it.";
const OTHER_SITE = "That came from another site, so it was refused. Use Foeman’s own pages.";

// If any file fails to come, the install fails, and the last version carries on.
worker.addEventListener("install", (event) => {
  // Pages hold no state and every version reads older saves, so there is nothing to wait for.
  event.waitUntil(Promise.all([PROGRAM, ...FILES].map(kept)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  // Other sites may share this origin, and another Foeman may be in a folder under this one.
  const isOld = (/** @type {string} */ name) => name !== CACHE && name.startsWith(scope) && /^app-\w+\/$/.test(name.slice(scope.length));
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

worker.addEventListener("fetch", (event) => {
  const address = new URL(event.request.url);
  const path = (address.origin + address.pathname).slice(scope.length);
  // Foeman's pages are all in one folder. Anything deeper is the host's.
  if (!event.request.url.startsWith(scope) || path.includes("/")) return;
  const answer = FILES.includes(path) ? kept(path) : page(event.request, path === "index.html" ? "" : path, address.search);
  event.respondWith(answer.catch(() => refusal(500, FAULT)));
});

/**
 * A file from the cache or, if it is not there yet or the browser has emptied that, from the host.
 * @param {string} name
 */
async function kept(name) {
  const [cache, address] = [await caches.open(CACHE), CACHE + name];
  const keep = async () => (name === PROGRAM ? cache.put(address, new Response(await fetchProgram())) : cache.add(address));
  const file = (await cache.match(address)) ?? (await keep().then(() => cache.match(address)));
  // A manifest's links go by the address that it was asked for at, and not the one that it is kept at.
  return new Response(file?.body, file);
}

/**
 * @param {Request} request
 * @param {string} path
 * @param {string} search
 */
async function page(request, path, search) {
  const { method, referrer, headers } = request;
  if (method === "POST" && !referrer.startsWith(`${location.origin}/`)) return refusal(403, OTHER_SITE);
  const body = new Uint8Array(await request.arrayBuffer());
  const asked = { method, path, query: search.slice(1), content_type: headers.get("content-type") ?? "" };
  const load = async () => (await kept(PROGRAM)).arrayBuffer();
  // The lock is shared with any older worker that is finishing a tap.
  const answer = await navigator.locks.request("foeman", () => respond(load, asked, body));
  const next = answer.headers.find(([name]) => name === "location");
  return next ? Response.redirect(new URL(next[1], scope), answer.status) : new Response(answer.body, answer);
}

/**
 * @param {number} status
 * @param {string} message
 */
function refusal(status, message) {
  const page = `<!DOCTYPE html><html lang="en-GB"><meta name="viewport" content="width=device-width"><title>Foeman</title><h1>${message}</h1><a href="./">Your games</a>`;
  return new Response(page, { status, headers: { "content-type": "text/html; charset=utf-8" } });
}
