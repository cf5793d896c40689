// What each page does on a phone that has no server: keeps the screen awake, keeps the games, and saves files.

import { host } from "./host.js";
import { ask, sendOnLeaving, startRunner } from "./running.js";

Object.assign(host, { ask, sendOnLeaving });
if (document.querySelector("form.play")) startRunner();

const MAY_BE_CLEARED =
  "Your games are only in this browser, which may clear them if it runs short of room or you stay away for long. " +
  "Add Foeman to your home screen, and make a backup under Library now and then.";

/** @type {Promise<WakeLockSentinel | null> | null} */
let awake = null;

/** The browser lets go whenever the page is hidden, and may refuse until it has been touched. */
async function keepAwake() {
  const held = await awake;
  if (!document.querySelector("form.play")) await held?.release();
  else if (!document.hidden && (held?.released ?? true)) awake = navigator.wakeLock?.request("screen").catch(() => null) ?? null;
}

/** It is asked once there is a game to lose, since some browsers put the question to the player. */
async function keepGames() {
  if (!document.querySelector(".home .games, form.play") || (await navigator.storage?.persist?.())) return;
  const hint = Object.assign(document.createElement("p"), { className: "hint", textContent: MAY_BE_CLEARED });
  document.querySelector(".home .games")?.after(hint);
}

/**
 * A browser sends a download link past the service worker, to a host that does not have the file.
 * @param {string} address
 */
async function save(address) {
  const response = await fetch(address);
  const name = response.headers.get("content-disposition")?.split('"')[1];
  if (!response.ok || !name) return location.assign(address);
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(await response.blob()), download: name }).click();
}

// It listens on the window, so that a page's own scripts have their turn first.
addEventListener("click", (event) => {
  keepAwake();
  const link = event.target instanceof Element ? event.target.closest("a[download]") : null;
  if (event.defaultPrevented || !(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  save(link.href);
});

// An installed app has no address bar to show that the next page is on its way.
addEventListener("submit", (event) => {
  if (!event.defaultPrevented) document.body.setAttribute("aria-busy", "true");
});
addEventListener("pageshow", () => document.body.removeAttribute("aria-busy"));

document.addEventListener("visibilitychange", keepAwake);
keepAwake();
keepGames();
