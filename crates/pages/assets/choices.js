// Keeps the choices for a new game as they are made, so that leaving its page by any way loses none.

import { host } from "./host.js";
import { fetchPage, formFields } from "./pages.js";

/** In milliseconds: the pause in typing after which it is kept. */
const PAUSE = 400;

const found = document.querySelector("form[data-choices]");
const form = found instanceof HTMLFormElement ? found : null;
/** The timer of a change that has not been sent yet, or 0. */
let unsent = 0;
/** Sendings go one at a time, so that an earlier one cannot replace a later. */
let queue = Promise.resolve();
let onTheirWay = 0;

/** What the form held when Foeman last had it. */
let sent = form && formFields(form);

/**
 * Only what has changed is sent, so that a page which was left open takes back nothing chosen on another.
 * @param {HTMLFormElement} form
 */
function changes(form) {
  const fields = [...formFields(form)].filter(([name, value]) => name === "scenario" || sent?.get(name) !== value);
  return new URLSearchParams([...fields, ["then", "stay"]]);
}

/**
 * Sends the form, and shows afresh each part of the page that depends on its choices.
 * @param {HTMLFormElement} form
 */
function send(form) {
  clearTimeout(unsent);
  unsent = 0;
  onTheirWay += 1;
  queue = queue.then(async () => {
    const held = formFields(form);
    const answer = await fetchPage(form.action, changes(form)).catch(() => null);
    if (answer) sent = held;
    onTheirWay -= 1;
    if (!answer?.page.querySelector("form[data-choices]") || onTheirWay > 0 || unsent) return;
    history.replaceState(null, "", answer.address);
    for (const part of form.querySelectorAll("[data-afresh]")) {
      const fresh = answer.page.getElementById(part.id);
      const isInUse = part.contains(document.activeElement) || part.querySelector("[open]");
      if (fresh && !isInUse && !fresh.isEqualNode(part)) part.replaceWith(fresh);
    }
  });
}

/**
 * Keeps what the address adds to the choices, such as an earlier throw that Back has come to.
 * @param {HTMLFormElement} form
 */
function keepTheAddress(form) {
  const added = new URLSearchParams(location.search);
  if ([...added].length < 2) return;
  if (added.has("seed")) added.set("kept", "1");
  added.set("then", "stay");
  onTheirWay += 1;
  queue = queue.then(async () => {
    await fetch(form.action, { method: "POST", body: added, redirect: "manual" }).catch(() => null);
    onTheirWay -= 1;
  });
}

if (form) {
  addEventListener("pageshow", () => keepTheAddress(form));

  form.addEventListener("input", ({ target }) => {
    clearTimeout(unsent);
    const isTyped = target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === "text");
    // Even with no pause, a list that is picked from the library has filled its field by then.
    unsent = setTimeout(send, isTyped ? PAUSE : 0, form);
  });

  // One that arrived after the game had started would bring the choices back.
  form.addEventListener("submit", (event) => {
    clearTimeout(unsent);
    unsent = 0;
    if (onTheirWay === 0) return;
    event.preventDefault();
    const { submitter } = event;
    queue.then(() => form.requestSubmit(submitter));
  });

  form.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || (!unsent && onTheirWay === 0)) return;
    event.preventDefault();
    if (unsent) send(form);
    link.blur();
    // The link may have been replaced by one to the new choices.
    const same = `a[href^="${link.getAttribute("href")?.split("?")[0]}?"]`;
    queue.then(() => location.assign((link.isConnected ? link : form.querySelector(same))?.getAttribute("href") ?? link.href));
  });

  addEventListener("pagehide", () => {
    if (unsent || onTheirWay > 0) host.sendOnLeaving(form.action, changes(form));
  });
}
