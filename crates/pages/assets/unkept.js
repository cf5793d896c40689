// Remembers a new army list until it is kept, since a phone may close the page or load it afresh at any time.

import { element } from "./dialogs.js";
import { recall, remember } from "./memory.js";

const PUT_BACK = "Here is the list that you last typed or pasted. It has not been kept.";
const UNKEPT = "unkept army";
const NEW_LIST = "form.army-form:not(:has([name=replaces]))";

document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLTextAreaElement && target.closest(NEW_LIST)) remember(UNKEPT, target.value || null);
});

// Only this word in the address shows that the list has been kept. It must not be seen twice.
const here = new URL(location.href);
if (here.searchParams.has("army-kept")) {
  remember(UNKEPT, null);
  here.searchParams.delete("army-kept");
  history.replaceState(null, "", here);
}

const box = document.querySelector(`${NEW_LIST} textarea`);
if (box instanceof HTMLTextAreaElement && !box.value && recall(UNKEPT)) {
  box.value = recall(UNKEPT);
  document.querySelector("h1")?.after(element("p", { className: "news", role: "status" }, PUT_BACK));
}
