// Does for the Tables, Balance, Surprise me and scenario pages what would otherwise take a tap on a button.

import { alertLine } from "./dialogs.js";
import { fetchPage, formFields } from "./pages.js";

const NO_ANSWER = "Foeman isn’t answering, so the run has stopped here. Start Foeman again, then reload.";

/** Asks for one slice of games after another, and shows the results so far. */
async function carryOn() {
  for (;;) {
    const form = document.querySelector("form.carry-on");
    if (!(form instanceof HTMLFormElement)) return;
    const answer = await fetchPage(form.action, formFields(form)).catch(() => null);
    const results = answer?.page.querySelector("#results");
    // A battle that has been made has a page of its own, and Back must not come to the making of it.
    if (answer && !results) return answer.isTaken ? location.replace(answer.address) : form.submit();
    if (!results) {
      form.replaceChildren(alertLine(NO_ANSWER));
      return;
    }
    document.querySelector("#results")?.replaceWith(results);
  }
}

/** Counts previews, so that a slow one cannot replace a later. */
let previews = 0;

/**
 * Shows what a scenario's odds would be if its form were saved. While it could not be, there are no
 * odds to show, and the reason stands under the field that was last changed.
 * @param {HTMLFormElement} form
 * @param {Element} field
 */
async function previewOdds(form, field) {
  const [fields, asked] = [formFields(form), (previews += 1)];
  fields.set("preview", "1");
  const answer = await fetchPage(form.action, fields).catch(() => null);
  if (asked !== previews) return;
  const boxes = [...form.querySelectorAll(".odds")];
  for (const odds of boxes) odds.replaceChildren(...((answer?.isTaken && answer.page.getElementById(odds.id)?.childNodes) || []));
  const itsOwn = boxes.find((odds) => field.compareDocumentPosition(odds) & Node.DOCUMENT_POSITION_FOLLOWING);
  if (answer && !answer.isTaken) itsOwn?.replaceChildren(...answer.page.querySelectorAll(".alert"));
}

document.addEventListener("input", ({ target }) => {
  const form = target instanceof Element ? target.closest("form:has(.odds)") : null;
  if (form instanceof HTMLFormElement && target instanceof Element) previewOdds(form, target);
});

document.addEventListener("change", ({ target }) => {
  const form = target instanceof Element ? target.closest("form[data-live]") : null;
  if (form instanceof HTMLFormElement) form.submit();
});

// Back must come to the address that names the copy, which a bundled scenario's first change will make.
const here = document.querySelector("[data-address]")?.getAttribute("data-address");
if (here) history.replaceState(null, "", here);

carryOn();
