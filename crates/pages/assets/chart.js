// Pans and zooms a campaign's map: by a drag, a pinch, the wheel or its two buttons.

import { placeNames } from "./names.js";

/** The chart's units in a pixel: the fewest, and those past which pins shrink and lesser names go. */
const CLOSEST = 1.5;
const FAR = 4.8;
/** A finger that moves further than this is dragging, and not tapping. */
const SLOP = 8;
/** Names find their places once the map has been still for so many milliseconds. */
const STILL = 120;

/** The middle of what is shown, and the chart's units in a pixel. */
const view = { x: 0, y: 0, scale: 4 };
/** What the page last asked to be shown. While that stays the same, the player's own view is kept. */
let focus = "";
/** @type {Map<number, { x: number, y: number }>} */
const fingers = new Map();
let dragged = 0;
let naming = 0;

/** @returns {SVGSVGElement | null} */
function chart() {
  return document.querySelector(".atlas .chart");
}

/** @param {string | undefined} list */
function numbers(list) {
  return (list ?? "").split(" ").map(Number);
}

/** @param {SVGSVGElement} map */
function draw(map) {
  const { width, height } = map.getBoundingClientRect();
  const [across = 0, down = 0] = numbers(map.dataset.size);
  view.scale = Math.max(CLOSEST, Math.min(view.scale, Math.max(across / width, down / height)));
  const [wide, high] = [width * view.scale, height * view.scale];
  view.x = within(view.x, wide, across);
  view.y = within(view.y, high, down);
  map.setAttribute("viewBox", `${view.x - wide / 2} ${view.y - high / 2} ${wide} ${high}`);
  map.style.setProperty("--pin", String(Math.min(view.scale, FAR + 0.62 * (view.scale - FAR))));
  map.classList.toggle("far", view.scale > FAR);
  map.classList.toggle("farther", view.scale > 1.55 * FAR);
  clearTimeout(naming);
  naming = setTimeout(settleNames, STILL);
}

function settleNames() {
  clearTimeout(naming);
  document.querySelectorAll(".atlas").forEach(placeNames);
}

/**
 * A middle that keeps what is shown on the chart.
 * @param {number} middle
 * @param {number} shown
 * @param {number} whole
 */
function within(middle, shown, whole) {
  return shown >= whole ? whole / 2 : Math.max(shown / 2, Math.min(middle, whole - shown / 2));
}

/**
 * Zooms about a point of the window, which stays over the same spot.
 * @param {SVGSVGElement} map
 * @param {number} factor
 * @param {{ x: number, y: number }} [about]
 */
function zoom(map, factor, about) {
  const { left, top, width, height } = map.getBoundingClientRect();
  const before = view.scale;
  view.scale *= factor;
  draw(map);
  if (!about) return;
  view.x += (about.x - left - width / 2) * (before - view.scale);
  view.y += (about.y - top - height / 2) * (before - view.scale);
  draw(map);
}

/** Is called for each new screen. */
export function settleChart() {
  const map = chart();
  const { width = 0, height = 0 } = map?.getBoundingClientRect() ?? {};
  if (!map || width === 0) return;
  if (map.dataset.focus !== focus) {
    focus = map.dataset.focus ?? "";
    const [left = 0, top = 0, wide = 0, high = 0] = numbers(focus);
    // A large window shows more of the map, and not the same part larger.
    const scale = Math.max(wide / width, high / height, 3);
    Object.assign(view, { x: left + wide / 2, y: top + high / 2, scale });
  }
  draw(map);
  settleNames();
}

/** @param {Event} event */
function chartUnder({ target }) {
  return target instanceof Element && target.closest(".atlas .chart") ? chart() : null;
}

document.addEventListener("pointerdown", (event) => {
  if (event.isPrimary) {
    fingers.clear();
    dragged = 0;
  }
  if (chartUnder(event)) fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
});

document.addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
  const [map, was] = [chart(), fingers.get(pointerId)];
  if (!map || !was) return;
  const other = [...fingers.values()].find((it) => it !== was);
  fingers.set(pointerId, { x, y });
  dragged += Math.hypot(x - was.x, y - was.y);
  if (other) {
    const [before, after] = [Math.hypot(was.x - other.x, was.y - other.y), Math.hypot(x - other.x, y - other.y)];
    if (before > 0 && after > 0) zoom(map, before / after, other);
  } else {
    view.x -= (x - was.x) * view.scale;
    view.y -= (y - was.y) * view.scale;
    draw(map);
  }
});

for (const lifted of ["pointerup", "pointercancel"]) {
  document.addEventListener(lifted, (event) => event instanceof PointerEvent && fingers.delete(event.pointerId));
}

document.addEventListener(
  "wheel",
  (event) => {
    const map = chartUnder(event);
    if (!map) return;
    event.preventDefault();
    zoom(map, Math.exp(Math.max(-100, Math.min(event.deltaY, 100)) / 400), { x: event.clientX, y: event.clientY });
  },
  { passive: false },
);

// A drag that ends on a zone does not choose it, and a link is not carried off the map.
document.addEventListener(
  "click",
  (event) => {
    const [map, { target }] = [chart(), event];
    const way = target instanceof Element ? target.closest("[data-zoom]")?.getAttribute("data-zoom") : null;
    if (map && way) zoom(map, way === "in" ? 1 / 1.6 : 1.6);
    if (chartUnder(event) && event.detail > 0 && dragged > SLOP) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);
document.addEventListener("dragstart", (event) => chartUnder(event) && event.preventDefault());

addEventListener("resize", settleChart);
settleChart();
