// What each page does on a phone that has no server.

import { host } from "./host.js";
import { backUp, keepGames, noteAnyChange } from "./keeping.js";
import { remember } from "./memory.js";
import { ask, sendOnLeaving, startRunner, stopRunner } from "./running.js";
import { download, upload } from "./transfers.js";
import { keepAwake } from "./wake.js";

// These listen on the window, so that a page's own scripts have their turn first.
addEventListener("click", (event) => {
  keepAwake();
  const link = event.target instanceof Element ? event.target.closest("a[download], a[href^=backup]") : null;
  if (event.defaultPrevented || !(link instanceof HTMLAnchorElement)) return;
  // A browser sends a download link past the service worker, to a host that does not have the file.
  event.preventDefault();
  if (link.matches("[href=backup]")) backUp();
  else download(link.href);
});

addEventListener("submit", (event) => {
  if (event.defaultPrevented || !(event.target instanceof HTMLFormElement)) return;
  if (event.target.method === "post") noteAnyChange(event.target.action);
  if (event.target.enctype === "multipart/form-data") {
    event.preventDefault();
    upload(event.target, event.submitter);
  } else {
    // An installed app has no address bar to show that the next page is on its way.
    document.body.setAttribute("aria-busy", "true");
  }
});
addEventListener("pageshow", () => document.body.removeAttribute("aria-busy"));
// A page that is put by for Back is frozen, and its runner might be holding the lock.
addEventListener("pagehide", stopRunner);
document.addEventListener("visibilitychange", keepAwake);

host.sendOnLeaving = sendOnLeaving;
host.ask = (address, fields) => {
  if (fields) noteAnyChange(address);
  return ask(address, fields);
};
if (document.querySelector("form.play")) startRunner();
// `install.js` notes each time that it has asked for a page.
remember("starting", null);
keepAwake();
keepGames();
