// The first visit: installs the service worker, which then answers this same address.
// It is a plain script in older words, so that a browser which is too old can still be told so.

const TOO_OLD = "This browser is too old for Foeman. It needs iOS 16.5, Firefox 140, Chrome 120 or later. Update it, then come back.";
const NO_WORKER = "This browser cannot keep Foeman. Open it at an https address, in an ordinary window and not a private one. On an iPhone, Lockdown Mode must be off for this site.";
const NOT_FETCHED = "Foeman could not be fetched whole. Check your signal, then reload.";
const NOT_STARTED = "Foeman is installed, but this browser has not started it. Your games are safe. Close the browser, open it and try again.";
/** It is set while Foeman's page is being asked for, and `device.js` clears it on arrival. */
const STARTING = "foeman starting";

/** To reload would send again any form that had led here, so the page is asked for afresh. It is asked for only once. */
function start() {
  const hasTried = localStorage.getItem(STARTING) !== null;
  if (hasTried) {
    localStorage.removeItem(STARTING);
    return NOT_STARTED;
  }
  localStorage.setItem(STARTING, "true");
  // A form's address has no fragment, and to go to one that has would only scroll this page.
  if (location.hash) location.reload();
  else location.replace(location.href);
  return "Ready.";
}

async function install() {
  if (!(window.CSS && CSS.supports("selector(&) and selector(:has(a))"))) return TOO_OLD;
  if (!navigator.serviceWorker || !navigator.locks || !window.WebAssembly) return NO_WORKER;
  const registration = await navigator.serviceWorker.register("sw.js").catch(() => null);
  if (!registration) return navigator.onLine ? NO_WORKER : NOT_FETCHED;
  const coming = registration.installing;
  const failed = new Promise((resolve) => coming && coming.addEventListener("statechange", () => coming.state === "redundant" && resolve(false)));
  return (await Promise.race([navigator.serviceWorker.ready, failed])) ? start() : NOT_FETCHED;
}

install()
  .catch(() => NO_WORKER)
  .then((words) => document.querySelectorAll("[role=status]").forEach((it) => (it.textContent = words)));
