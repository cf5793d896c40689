// A key taps whatever names it in `aria-keyshortcuts`, so the pages alone say what each key does.

document.addEventListener("keydown", (event) => {
  const isElsewhere = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
  if (isElsewhere || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  const named = [...document.querySelectorAll("[aria-keyshortcuts]")];
  const control = named.find((it) => it.getAttribute("aria-keyshortcuts")?.toLowerCase() === key);
  if (!(control instanceof HTMLElement)) return;
  event.preventDefault();
  control.click();
});
