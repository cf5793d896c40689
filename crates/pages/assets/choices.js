// Keeps the choices for a new game as they are made, so that leaving its page by any way loses none.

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

/** @param {HTMLFormElement} form */
function choices(form) {
  const fields = formFields(form);
  fields.set("then", "stay");
  fields.delete("once");
  return fields;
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
    const answer = await fetchPage(form.action, choices(form)).catch(() => null);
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

if (form) {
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
    const part = link.closest("[data-afresh]")?.id;
    link.blur();
    queue.then(() => {
      const fresh = part ? document.querySelector(`a#${part}, #${part} a`) : link;
      location.assign(fresh?.getAttribute("href") ?? link.href);
    });
  });

  addEventListener("pagehide", () => {
    if (unsent) navigator.sendBeacon(form.action, choices(form));
  });
}
