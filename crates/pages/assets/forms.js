// Does for the Tables, Balance and scenario pages what would otherwise take a tap on a button.

import { fetchPage, formFields } from "./pages.js";

const NO_ANSWER = "Foeman isn’t answering, so the run has stopped here. Start Foeman again, then reload.";

/** Asks for one slice of games after another, and shows the results so far. */
async function carryOn() {
  for (;;) {
    const form = document.querySelector("form.carry-on");
    if (!(form instanceof HTMLFormElement)) return;
    const results = await fetchPage(form.action, formFields(form))
      .then(({ page }) => page.querySelector("#results"))
      .catch(() => null);
    if (!results) {
      form.replaceChildren(Object.assign(document.createElement("p"), { className: "alert", textContent: NO_ANSWER }));
      return;
    }
    document.querySelector("#results")?.replaceWith(results);
  }
}

/** Counts previews, so that a slow one cannot replace a later. */
let previews = 0;

/**
 * Shows what a scenario's odds would be if its form were saved. With no answer, they stay as they are.
 * @param {HTMLFormElement} form
 */
async function previewOdds(form) {
  const [fields, asked] = [formFields(form), (previews += 1)];
  fields.set("preview", "1");
  const answer = await fetchPage(form.action, fields).catch(() => null);
  if (!answer?.isTaken || asked !== previews) return;
  for (const odds of answer.page.querySelectorAll(".odds")) document.getElementById(odds.id)?.replaceChildren(...odds.childNodes);
}

document.addEventListener("input", ({ target }) => {
  const form = target instanceof Element ? target.closest("form:has(.odds)") : null;
  if (form instanceof HTMLFormElement) previewOdds(form);
});

document.addEventListener("change", ({ target }) => {
  const form = target instanceof Element ? target.closest("form[data-live]") : null;
  if (form instanceof HTMLFormElement) form.submit();
});

carryOn();
