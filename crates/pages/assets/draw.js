// The table editor: dragging fills in the page's own form, and each change swaps the page in place.

import { formFields, fetchPage, showAlert } from "./pages.js";
import { scaledPhoto } from "./pictures.js";

const NO_ANSWER = "Foeman isn’t answering, so that change may not have been saved. Start Foeman again, then reload.";
const NO_PHOTO = "That picture cannot be opened. Choose a JPEG or a PNG.";
/** A finger that has moved less than this many pixels has only tapped. */
const SLOP = 6;
/** A point dropped this near its neighbour, in the map's own units, is taken out. */
const MERGING = 10;

/** @typedef {[number, number]} Pair centimetres across, and away */

/**
 * What a drag does with how far it has gone: it shows itself, and gives the fields to save.
 * @typedef {(by: Pair) => Record<string, string>} Follow
 */

/** Changes go one at a time, since each must carry the version that the last one left. */
let queue = Promise.resolve();
let upsets = 0;
/** A field that is swapped out says that it has changed, though it is only half typed. */
let isSwapping = false;
let hasDragged = false;

/** @returns {HTMLFormElement | null} */
function editor() {
  return document.querySelector("form.draw");
}

/**
 * @param {unknown} field
 * @returns {field is HTMLInputElement | HTMLTextAreaElement}
 */
function isTyped(field) {
  return field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
}

/**
 * Takes its turn, unless something before it has failed or has renumbered what is on the table.
 * @param {(form: HTMLFormElement) => Promise<void>} work
 * @param {boolean} [namesNothing] as Undo and Redo do not, which therefore always take their turn
 */
function inTurn(work, namesNothing) {
  const asked = upsets;
  queue = queue.then(async () => {
    const form = editor();
    if (!form || (asked !== upsets && !namesNothing)) return;
    form.setAttribute("aria-busy", "true");
    await work(form).catch((fault) => {
      upsets += 1;
      showAlert(form, fault instanceof DOMException ? NO_PHOTO : NO_ANSWER);
    });
    form.removeAttribute("aria-busy");
  });
}

/**
 * @param {(form: HTMLFormElement) => ReturnType<typeof fetchPage>} ask
 * @param {boolean} [renumbers]
 * @param {boolean} [namesNothing]
 */
function load(ask, renumbers, namesNothing) {
  inTurn(async (form) => {
    const { page, address, isTaken } = await ask(form);
    if (renumbers || !isTaken) upsets += 1;
    swap(form, page, address);
  }, namesNothing);
}

/**
 * @param {HTMLFormElement} old
 * @param {Document} page
 * @param {string} address
 */
function swap(old, page, address) {
  const scrollers = [".scroll", ".page", ".palette"];
  const scrolled = scrollers.map((part) => old.querySelector(part)).map((it) => [it?.scrollLeft ?? 0, it?.scrollTop ?? 0]);
  const focused = document.activeElement;
  const isSameThing = formFields(old).get("thing") === (page.querySelector("[name=thing]")?.getAttribute("value") ?? null);
  isSwapping = true;
  document.body.replaceChildren(...page.body.childNodes);
  isSwapping = false;
  history.replaceState(null, "", address);
  scrollers.forEach((part, index) => document.querySelector(part)?.scrollTo(scrolled[index]?.[0] ?? 0, scrolled[index]?.[1] ?? 0));
  const again = editor()?.elements.namedItem(focused?.getAttribute("name") ?? "");
  if (!(again instanceof HTMLElement) || !isSameThing) return;
  again.focus({ preventScroll: true });
  // What is being typed in the next field outlasts the saving of the last.
  if (isTyped(again) && isTyped(focused) && focused.value !== focused.defaultValue) {
    again.value = focused.value;
    again.dataset.unsaved = "";
  }
}

/**
 * Sends only what has changed, so that it cannot take back a change that is still on its way.
 * @param {Record<string, string>} changes to the thing in hand, unless they name another
 */
function save(changes) {
  const form = editor();
  const fields = new URLSearchParams({ thing: (form && formFields(form).get("thing")) ?? "", ...changes });
  const ask = (/** @type {HTMLFormElement} */ now) => {
    fields.set("seen", formFields(now).get("seen") ?? "");
    return fetchPage(now.action, fields);
  };
  const goes = ["undo", "redo"].includes(changes.act ?? "");
  load(ask, goes || ["remove", "clear"].includes(changes.act ?? ""), goes);
}

/**
 * @param {SVGElement} element
 * @param {string} key
 */
function number(element, key) {
  return Number(element.dataset[key]);
}

/**
 * @param {SVGSVGElement} map
 * @param {Pair} point
 * @returns {Pair}
 */
function onTable(map, [across, away]) {
  const within = (/** @type {number} */ it, /** @type {string} */ side) => Math.round(Math.min(Math.max(it, 0), number(map, side)));
  return [within(across, "width"), within(away, "depth")];
}

/**
 * @param {SVGSVGElement} map
 * @param {Pair} point
 * @returns {Pair} in the map's own units
 */
function drawnAt(map, [across, away]) {
  return [across * number(map, "scale"), (number(map, "depth") - away) * number(map, "scale")];
}

/**
 * Moves a piece or, by its corner, sizes it.
 * @param {SVGSVGElement} map
 * @param {SVGEllipseElement} oval
 * @param {SVGGElement | null} corner
 * @returns {Follow}
 */
function followPiece(map, oval, corner) {
  const [across, away, width, depth] = [number(oval, "across"), number(oval, "away"), number(oval, "width"), number(oval, "depth")];
  const grip = corner?.transform.baseVal.getItem(0).matrix;
  const outward = grip ? [Math.sign(grip.e - oval.cx.baseVal.value), -Math.sign(grip.f - oval.cy.baseVal.value)] : [0, 0];
  return ([x, y]) => {
    const centre = corner ? onTable(map, [across, away]) : onTable(map, [across + x, away + y]);
    const size = onTable(map, [Math.max(width + 2 * x * (outward[0] ?? 0), 1), Math.max(depth + 2 * y * (outward[1] ?? 0), 1)]);
    [oval.cx.baseVal.value, oval.cy.baseVal.value] = drawnAt(map, centre);
    oval.rx.baseVal.value = (size[0] * number(map, "scale")) / 2;
    oval.ry.baseVal.value = (size[1] * number(map, "scale")) / 2;
    const changes = corner ? { width: `${size[0]}`, depth: `${size[1]}` } : { across: `${centre[0]}`, away: `${centre[1]}` };
    Object.assign(oval.dataset, changes);
    return { thing: oval.parentElement?.dataset.thing ?? "", .../** @type {{}} */ (changes) };
  };
}

/**
 * Moves a point of the river or road in hand, or pulls a new one out of it.
 * @param {SVGSVGElement} map
 * @param {SVGGElement} handle
 * @param {string} through its points, in centimetres
 * @returns {Follow}
 */
function followPoint(map, handle, through) {
  const points = through.trim().split(/\s+/).map((it) => /** @type {Pair} */ (it.split(",").map(Number)));
  const index = number(handle, "index");
  const [before = [0, 0], own = before] = [points[index - 1], points[index]];
  /** @type {Pair} */
  const start = handle.matches(".bend") ? [(before[0] + own[0]) / 2, (before[1] + own[1]) / 2] : own;
  if (handle.matches(".bend")) points.splice(index, 0, start);
  return ([x, y]) => {
    const at = onTable(map, [start[0] + x, start[1] + y]);
    points[index] = at;
    handle.setAttribute("transform", `translate(${drawnAt(map, at)})`);
    map.querySelector(".held path")?.setAttribute("d", `M${points.map((it) => drawnAt(map, it)).join("L")}`);
    const isOnNeighbour = [points[index - 1], points[index + 1]].some(
      (it) => it && Math.hypot(it[0] - at[0], it[1] - at[1]) * number(map, "scale") < MERGING,
    );
    return { through: points.filter((_, other) => other !== index || !isOnNeighbour || points.length < 3).join(" ") };
  };
}

/**
 * Carries one of a mission's markers. Whatever is in hand stays so.
 * @param {SVGSVGElement} map
 * @param {SVGElement} marker
 * @param {string} held
 * @returns {Follow}
 */
function followMarker(map, marker, held) {
  return ([x, y]) => {
    const at = onTable(map, [number(marker, "across") + x, number(marker, "away") + y]);
    marker.setAttribute("transform", `translate(${drawnAt(map, at)})`);
    return { act: "drop", thing: marker.dataset.thing ?? "", held, across: `${at[0]}`, away: `${at[1]}` };
  };
}

/**
 * @param {Element} target
 * @param {SVGSVGElement} map
 * @param {HTMLFormElement} form
 * @returns {Follow | null}
 */
function follower(target, map, form) {
  const marker = target.closest(".marker");
  if (marker instanceof SVGElement) return followMarker(map, marker, formFields(form).get("thing") ?? "");
  const handle = target.closest(".handle");
  const oval = handle ? map.querySelector(".held ellipse") : target;
  if (oval instanceof SVGEllipseElement) return followPiece(map, oval, handle instanceof SVGGElement ? handle : null);
  return handle instanceof SVGGElement ? followPoint(map, handle, map.dataset.through ?? "") : null;
}

document.addEventListener("pointerdown", (down) => {
  const [form, target] = [editor(), down.target];
  const map = target instanceof Element ? target.closest("svg.editor") : null;
  hasDragged = false;
  if (!form || !(target instanceof Element) || !(map instanceof SVGSVGElement) || !down.isPrimary) return;
  const follow = follower(target, map, form);
  if (!follow) return;
  const pixels = (map.getScreenCTM()?.a ?? 1) * number(map, "scale");
  const drag = new AbortController();
  const thing = formFields(form).get("thing") ?? "";
  let changes = {};
  /** @param {PointerEvent} move */
  const onMove = (move) => {
    const [x, y] = [move.clientX - down.clientX, down.clientY - move.clientY];
    hasDragged ||= Math.hypot(x, y) > SLOP;
    if (!hasDragged || !move.isPrimary) return;
    map.classList.add("dragging");
    target.closest(".grip, .marker")?.classList.add("moving");
    changes = follow([x / pixels, y / pixels]);
  };
  /** @param {Event} end */
  const onEnd = (end) => {
    drag.abort();
    if (!hasDragged) return;
    if (end.type === "pointercancel") load(() => fetchPage(location.href));
    else save({ act: "change", thing, dragged: "1", ...changes });
  };
  document.addEventListener("pointermove", onMove, { signal: drag.signal });
  for (const end of ["pointerup", "pointercancel"]) document.addEventListener(end, onEnd, { signal: drag.signal });
});

// A mouse would otherwise drag a piece's link away, as it does any other.
document.addEventListener("dragstart", (event) => {
  if (editor()) event.preventDefault();
});

/**
 * Scales a photo down and sends it.
 * @param {Promise<Blob>} file
 * @param {boolean} isTurned a quarter, clockwise
 */
function keepPhoto(file, isTurned) {
  load(async (form) => {
    const body = new FormData();
    body.set("file", await scaledPhoto(await file, isTurned), "table.jpg");
    return fetchPage(form.querySelector("[data-photo]")?.getAttribute("data-photo") ?? "", body);
  });
}

document.addEventListener("click", (event) => {
  if (!editor() || !(event.target instanceof Element)) return;
  const address = event.target.closest("a")?.getAttribute("href");
  const photo = event.target.getAttribute("data-turns");
  if (photo) keepPhoto(fetch(photo).then((it) => it.blob()), true);
  if (!address) return;
  event.preventDefault();
  if (hasDragged && event.detail > 0) return;
  // A link waits its turn too, so that a name just typed is saved before the page is left.
  const query = new URLSearchParams(address.split("?")[1]);
  const here = (/** @type {HTMLFormElement} */ form) => {
    query.set("id", new URL(form.action).searchParams.get("id") ?? "");
    return `${address.split("?")[0]}?${query}`;
  };
  if (address.startsWith("draw?")) load((form) => fetchPage(here(form)));
  else inTurn(async (form) => location.assign(here(form)));
});

/** @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} field */
function saveField(field) {
  delete field.dataset.unsaved;
  if (isTyped(field)) field.defaultValue = field.value;
  save({ act: field.name === "size" ? "resize" : "change", [field.name]: field.value });
}

document.addEventListener("change", ({ target }) => {
  if (!editor() || isSwapping || !(isTyped(target) || target instanceof HTMLSelectElement)) return;
  const file = target instanceof HTMLInputElement ? target.files?.[0] : null;
  if (file) keepPhoto(Promise.resolve(file), false);
  else if (target.name) saveField(target);
});

// A value that was carried over a swap is no change in the browser's eyes.
document.addEventListener("focusout", ({ target }) => {
  if (!isSwapping && isTyped(target) && "unsaved" in target.dataset) saveField(target);
});

document.addEventListener("submit", (event) => {
  if (event.target !== editor() || !(event.submitter instanceof HTMLButtonElement)) return;
  event.preventDefault();
  // Enter presses the hidden button, and the field's own change has saved it already.
  if (!event.submitter.hidden) save({ act: event.submitter.value });
});
