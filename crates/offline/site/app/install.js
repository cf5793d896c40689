// The first visit: installs the service worker, which then answers this same address.

const NO_WORKER =
  "This browser cannot keep Foeman. Open it at an https address, in an ordinary window and not a private one, with an up-to-date browser.";
const NOT_FETCHED = "Foeman could not be fetched whole. Check your signal, then reload.";

async function install() {
  if (!navigator.serviceWorker || !navigator.locks) return NO_WORKER;
  const registration = await navigator.serviceWorker.register("sw.js", { type: "module" }).catch(() => null);
  if (!registration) return navigator.onLine ? NO_WORKER : NOT_FETCHED;
  const coming = registration.installing;
  const failed = new Promise((resolve) => coming?.addEventListener("statechange", () => coming.state === "redundant" && resolve(false)));
  if (!(await Promise.race([navigator.serviceWorker.ready, failed]))) return NOT_FETCHED;
  location.reload();
  return "Ready.";
}

document.querySelector("[role=status]")?.replaceChildren(await install());
