// Does for the Tables and Balance pages what would otherwise take a tap on a button.

const NO_ANSWER = "Foeman isn’t answering, so the run has stopped here. Start Foeman again, then reload.";

/** Asks for one slice of games after another, and shows the results so far. */
async function carryOn() {
  for (;;) {
    const form = document.querySelector("form.carry-on");
    if (!(form instanceof HTMLFormElement)) return;
    const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    const results = await fetch(form.action, { method: "POST", body: new URLSearchParams(fields) })
      .then((response) => response.text())
      .then((text) => new DOMParser().parseFromString(text, "text/html").querySelector("#results"))
      .catch(() => null);
    if (!results) {
      form.replaceChildren(Object.assign(document.createElement("p"), { className: "alert", textContent: NO_ANSWER }));
      return;
    }
    document.querySelector("#results")?.replaceWith(results);
  }
}

document.addEventListener("change", ({ target }) => {
  const form = target instanceof Element ? target.closest("form[data-live]") : null;
  if (form instanceof HTMLFormElement) form.submit();
});

carryOn();
