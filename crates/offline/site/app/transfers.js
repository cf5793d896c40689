// Files on their way in and out. Each goes by the page's runner, so it may take as long as it needs, and never reaches the host.

import { askPlayer, button, element, showDialog } from "./dialogs.js";
import { askOnce, stopRunner } from "./running.js";
import { giveFile } from "./saving.js";
import { keepAwake } from "./wake.js";

/**
 * @import { Progress } from "./foeman.js"
 * @import { Answer } from "./host.js"
 */

/** In milliseconds. Work that is done within this shows no sign of waiting. */
const AT_ONCE = 400;

const KEEP_OPEN = "Keep Foeman open until this is done.";
const FAILED = "Foeman stopped before it had finished. Your games are safe, and nothing has left this device. Reload the page, and try again.";
const STOPPED = "If it had only just finished, all of it has been kept. Otherwise nothing has changed.";

/** While this holds, the second half of a double tap does nothing. */
let isWorking = false;
/**
 * The pages that have been shown here, with all that was typed on them, by the ids in the browser's history.
 * @type {Map<string, { title: string, nodes: Node[] }>}
 */
const shown = new Map();

/**
 * Gives nothing if it failed or was stopped.
 * @param {string} address
 * @param {FormData} [form]
 */
async function withProgress(address, form) {
  isWorking = true;
  const [bar, status] = [element("progress", { ariaLabel: "Progress" }), element("p", { role: "status" }, "Reading…")];
  const tell = (/** @type {Progress} */ { doing, done, of }) => {
    Object.assign(bar, { max: of, value: done });
    status.textContent = `${doing} game ${done + 1} of ${of}…`;
  };
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  const slow = setTimeout(() => {
    dialog = showDialog("Working on it", status, bar, element("p", { className: "hint" }, KEEP_OPEN), button("main plain", "Stop", () => dialog?.close()));
    dialog.addEventListener("close", stopRunner);
    keepAwake();
  }, AT_ONCE);
  const answer = await askOnce(address, form, tell).catch(() => undefined);
  const wasStopped = dialog?.open === false;
  clearTimeout(slow);
  dialog?.remove();
  // An answer that leads to another page leaves this one on the screen until that comes.
  isWorking = Boolean(answer?.next);
  keepAwake();
  if (!answer && !wasStopped) await askPlayer("That didn’t work", element("p", {}, FAILED), ["Close"]);
  else if (!answer && form) await askPlayer("Stopped", element("p", {}, STOPPED), ["Close"]);
  return answer;
}

/** Gives what to put in the browser's history, so that Back or Forward can bring this page out again. */
function keepThisPage() {
  const page = crypto.randomUUID();
  shown.set(page, { title: document.title, nodes: [...document.body.childNodes] });
  return { page };
}

/** @param {{ title: string, nodes: Node[] }} page */
function swapIn({ title, nodes }) {
  document.title = title;
  document.body.replaceChildren(...nodes);
}

/**
 * Shows an answer as the browser would have. Its address stays that of the page that asked for it.
 * @param {Answer & { next?: string }} answer
 */
function show({ next, body }) {
  if (next) return location.assign(next);
  const page = new DOMParser().parseFromString(new TextDecoder().decode(body), "text/html");
  history.replaceState(keepThisPage(), "");
  swapIn({ title: page.title, nodes: [...page.body.childNodes] });
  history.pushState(keepThisPage(), "");
  document.dispatchEvent(new Event("pageswapped"));
  scrollTo(0, 0);
  const heading = document.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 */
export async function upload(form, submitter) {
  if (isWorking) return;
  const answer = await withProgress(form.action, new FormData(form, submitter));
  if (answer) show(answer);
  // Whatever is in it is unsent again.
  else form.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Gives the file's name and what became of it, if there was a file. Otherwise the page that says why not is shown.
 * @param {string} address
 */
export async function download(address) {
  const answer = isWorking ? undefined : await withProgress(address);
  if (!answer?.fileName) return answer && void show(answer);
  const { body, fileName, type } = answer;
  return { fileName, outcome: await giveFile(new File([body], fileName, { type: type.split(";")[0] })) };
}

addEventListener("popstate", ({ state }) => {
  const page = shown.get(state?.page);
  if (page) swapIn(page);
  else if (state) location.reload();
});
addEventListener("pageshow", () => (isWorking = false));
