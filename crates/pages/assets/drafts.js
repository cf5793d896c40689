// Keeps a note as it is typed, and puts it back when its page is next opened. An iPhone closes a page with no warning.

import { element } from "./dialogs.js";
import { recall, remember } from "./memory.js";

/** @typedef {{ name: string, text: string, was: string | null }} Draft `was` is the version of a note that is being changed */

const PUT_BACK = "Here is what you were writing. It is not kept with the game yet.";
/** It holds the name of the drafts that were last sent to be kept. */
const SENT = "sent drafts";

/** Whether leaving the page would lose something: a photo, or words that the browser would not remember. */
let isAtRisk = false;

/** @returns {HTMLFormElement | null} */
function jotter() {
  return document.querySelector("form#jotter");
}

/** @param {HTMLFormElement} form */
function nameOf(form) {
  return `drafts of ${form.dataset.identity}`;
}

/**
 * @param {HTMLFormElement} form
 * @param {string} name that of a note's text
 */
function versionOf(form, name) {
  return /** @type {string | null} */ (new FormData(form).get(name.replace("text", "was")));
}

/** @param {HTMLFormElement} form */
function keep(form) {
  // A page that has been refused comes with what was typed as its fields' own text.
  const unkept = [...form.querySelectorAll("textarea")].filter((it) => it.value !== it.defaultValue || (it.value && it.closest("[data-unkept]")));
  /** @type {Draft[]} */
  const drafts = unkept.map(({ name, value }) => ({ name, text: value, was: versionOf(form, name) }));
  const isRemembered = remember(nameOf(form), drafts.length > 0 ? drafts : null);
  const hasPhoto = form.querySelector(".with-photo :checked") !== null || [...form.querySelectorAll("input")].some((it) => it.files?.length);
  isAtRisk = hasPhoto || (!isRemembered && drafts.length > 0);
  remember(SENT, null);
}

/**
 * A change to a note that has since been changed or removed comes back as a new one.
 * @param {HTMLFormElement} form
 */
function putBack(form) {
  /** @type {Draft[]} */
  const drafts = recall(nameOf(form)) ?? [];
  const fresh = /** @type {HTMLTextAreaElement} */ (form.elements.namedItem("text"));
  if (drafts.length > 0) fresh.value = "";
  for (const { name, text, was } of drafts) {
    const field = form.elements.namedItem(name);
    if (field instanceof HTMLTextAreaElement && versionOf(form, name) === was) {
      field.value = text;
      field.closest("details")?.setAttribute("open", "");
    } else {
      fresh.value = `${fresh.value}\n\n${text}`.trim();
    }
  }
  if (drafts.length > 0) form.querySelector("h1")?.after(element("p", { className: "news", role: "status" }, PUT_BACK));
}

document.addEventListener("input", ({ target }) => {
  const form = jotter();
  if (target instanceof Node && form?.contains(target)) keep(form);
});

document.addEventListener("submit", ({ target }) => {
  const form = jotter();
  if (!form || target !== form) return;
  isAtRisk = false;
  remember(SENT, nameOf(form));
});

addEventListener("beforeunload", (event) => {
  if (isAtRisk) event.preventDefault();
});

// Only this word in the address shows that what was sent has been kept. It must not be seen twice.
const here = new URL(location.href);
if (here.searchParams.has("noted")) {
  const sent = recall(SENT);
  if (sent) remember(sent, null);
  remember(SENT, null);
  here.searchParams.delete("noted");
  history.replaceState(null, "", here);
}

function begin() {
  const form = jotter();
  if (form?.querySelector(".alert")) keep(form);
  else if (form) putBack(form);
}

// With no server, a refusal is put in place of this page.
document.addEventListener("pageswapped", begin);
begin();
