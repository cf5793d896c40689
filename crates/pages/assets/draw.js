// The table editor: dragging fills in the page's own form, and each change swaps the page in place.

import { formFields, fetchPage, showAlert } from "./pages.js";

const NO_ANSWER = "Foeman isn’t answering, so that change may not have been saved. Start Foeman again, then reload.";
const NO_PHOTO = "That picture cannot be opened. Choose a JPEG or a PNG.";
/** A finger that has moved less than this many pixels has only tapped. */
const SLOP = 6;
/** A point dropped this near its neighbour, in the map's own units, is taken out. */
const MERGING = 10;
/** A photo's longer side, in pixels. */
const PHOTO_SIDE = 1280;

/** @typedef {[number, number]} Pair centimetres across, and away */

/**
 * What a drag does with how far it has gone: it shows itself, and gives the fields to save.
 * @typedef {(by: Pair) => Record<string, string>} Follow
 */

/** Changes go one at a time, since each must carry the version that the last one left. */
let queue = Promise.resolve();
let hasDragged = false;

/** @returns {HTMLFormElement | null} */
function editor() {
  return document.querySelector("form.draw");
}

/** @param {(form: HTMLFormElement) => Promise<{ page: Document, address: string }>} ask */
function load(ask) {
  queue = queue.then(async () => {
    const form = editor();
    if (!form) return;
    form.setAttribute("aria-busy", "true");
    try {
      const { page, address } = await ask(form);
      swap(form, page, address);
    } catch (fault) {
      form.removeAttribute("aria-busy");
      showAlert(form, fault instanceof DOMException ? NO_PHOTO : NO_ANSWER);
    }
  });
}

/**
 * @param {HTMLFormElement} old
 * @param {Document} page
 * @param {string} address
 */
function swap(old, page, address) {
  const scrollers = [".scroll", ".page", ".palette"];
  const scrolled = scrollers.map((part) => old.querySelector(part)).map((it) => [it?.scrollLeft ?? 0, it?.scrollTop ?? 0]);
  const focused = document.activeElement?.matches("input, select") ? document.activeElement.getAttribute("name") : null;
  document.body.replaceChildren(...page.body.childNodes);
  history.replaceState(null, "", address);
  scrollers.forEach((part, index) => document.querySelector(part)?.scrollTo(scrolled[index]?.[0] ?? 0, scrolled[index]?.[1] ?? 0));
  const again = editor()?.elements.namedItem(focused ?? "");
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/** @param {Record<string, string>} changes to the form as it stands now */
function save(changes) {
  const form = editor();
  if (!form) return;
  const fields = formFields(form);
  for (const [name, value] of Object.entries(changes)) fields.set(name, value);
  load((now) => {
    fields.set("seen", formFields(now).get("seen") ?? "");
    return fetchPage(now.action, fields);
  });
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
    const { name = "", terrain = "" } = oval.dataset;
    const thing = oval.parentElement?.dataset.thing ?? "";
    return { thing, name, terrain, across: `${centre[0]}`, away: `${centre[1]}`, width: `${size[0]}`, depth: `${size[1]}` };
  };
}

/**
 * Moves a point of the river or road in hand, or pulls a new one out of it.
 * @param {SVGSVGElement} map
 * @param {SVGGElement} handle
 * @param {string} through its points, as they are typed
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
 * @param {Element} target
 * @param {SVGSVGElement} map
 * @param {HTMLFormElement} form
 * @returns {Follow | null}
 */
function follower(target, map, form) {
  const handle = target.closest(".handle");
  const oval = handle ? map.querySelector(".held ellipse") : target;
  if (oval instanceof SVGEllipseElement) return followPiece(map, oval, handle instanceof SVGGElement ? handle : null);
  return handle instanceof SVGGElement ? followPoint(map, handle, formFields(form).get("through") ?? "") : null;
}

document.addEventListener("pointerdown", (down) => {
  const [form, target] = [editor(), down.target];
  const map = target instanceof Element ? target.closest("svg.easel") : null;
  hasDragged = false;
  if (!form || !(target instanceof Element) || !(map instanceof SVGSVGElement) || !down.isPrimary) return;
  const follow = follower(target, map, form);
  if (!follow) return;
  const pixels = (map.getScreenCTM()?.a ?? 1) * number(map, "scale");
  const drag = new AbortController();
  let changes = {};
  /** @param {PointerEvent} move */
  const onMove = (move) => {
    const [x, y] = [move.clientX - down.clientX, down.clientY - move.clientY];
    hasDragged ||= Math.hypot(x, y) > SLOP;
    if (!hasDragged || !move.isPrimary) return;
    map.classList.add("dragging");
    target.closest(".grip")?.classList.add("moving");
    changes = follow([x / pixels, y / pixels]);
  };
  const onEnd = () => {
    drag.abort();
    if (hasDragged) save({ act: "change", ...changes });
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
    const picture = await createImageBitmap(await file);
    const scale = Math.min(1, PHOTO_SIDE / Math.max(picture.width, picture.height));
    const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
    const canvas = isTurned ? new OffscreenCanvas(height, width) : new OffscreenCanvas(width, height);
    const pen = canvas.getContext("2d");
    if (isTurned) pen?.setTransform(0, 1, -1, 0, height, 0);
    pen?.drawImage(picture, 0, 0, width, height);
    const body = new FormData();
    body.set("file", await canvas.convertToBlob({ type: "image/jpeg", quality: 0.8 }), "table.jpg");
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
  else queue = queue.then(() => location.assign(here(editor() ?? document.createElement("form"))));
});

document.addEventListener("change", ({ target }) => {
  if (!editor() || !(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  const file = target instanceof HTMLInputElement ? target.files?.[0] : null;
  if (file) keepPhoto(Promise.resolve(file), false);
  else if (target.name && target.isConnected) save({ act: target.name === "size" ? "resize" : "change" });
});

document.addEventListener("submit", (event) => {
  if (event.target !== editor() || !(event.submitter instanceof HTMLButtonElement)) return;
  event.preventDefault();
  // Enter presses the hidden button, and the field's own change has saved it already.
  if (!event.submitter.hidden) save({ act: event.submitter.value });
});
