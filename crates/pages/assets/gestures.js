// Turns fingers, the mouse and keys on a map into pans and zooms.

/**
 * Points and distances are in the window's pixels.
 * @import { Point } from "./boxes.js"
 * @typedef {{ pan(by: Point): void, zoom(factor: number, about?: Point): void }} Moves
 */

const MAP = ".viewport > .map";
/** What a finger carries across the map, in place of the map itself. */
export const DRAGGABLE = ".map [data-drags]";
/** A finger that moves further than this is dragging, and not tapping. */
const SLOP = 8;
/** @type {Record<string, Point | undefined>} */
const ARROW_KEYS = { ArrowLeft: { x: 60, y: 0 }, ArrowRight: { x: -60, y: 0 }, ArrowUp: { x: 0, y: 60 }, ArrowDown: { x: 0, y: -60 } };

/** @param {Event} event */
export function isOnTheMap({ target }) {
  return target instanceof Element && target.closest(MAP) !== null;
}

/** @param {Moves} moves */
export function followGestures({ pan, zoom }) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  let [isDragging, isCarrying] = [false, false];

  document.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) fingers.clear();
    isDragging = fingers.size > 0;
    isCarrying = !isDragging && event.target instanceof Element && event.target.closest(DRAGGABLE) !== null;
    if (isOnTheMap(event) && event.button === 0) fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  });

  document.addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    const was = fingers.get(pointerId);
    if (!was || isCarrying) return;
    isDragging ||= Math.hypot(x - was.x, y - was.y) > SLOP;
    if (!isDragging) return;
    const other = [...fingers.values()].find((it) => it !== was);
    fingers.set(pointerId, { x, y });
    if (!other) return pan({ x: x - was.x, y: y - was.y });
    const [before, after] = [Math.hypot(was.x - other.x, was.y - other.y), Math.hypot(x - other.x, y - other.y)];
    if (before > 0 && after > 0) zoom(after / before, other);
  });

  for (const lifted of ["pointerup", "pointercancel"]) {
    document.addEventListener(lifted, (event) => event instanceof PointerEvent && fingers.delete(event.pointerId));
  }

  document.addEventListener(
    "wheel",
    (event) => {
      if (!isOnTheMap(event)) return;
      event.preventDefault();
      zoom(Math.exp(-Math.max(-100, Math.min(event.deltaY, 100)) / 400), { x: event.clientX, y: event.clientY });
    },
    { passive: false },
  );

  document.addEventListener("keydown", (event) => {
    const by = ARROW_KEYS[event.key];
    if (!by || !(event.target instanceof Element && event.target.closest(".viewport"))) return;
    event.preventDefault();
    pan(by);
  });

  // A drag that ends on a counter does not tap it, and a link is not carried off the map.
  addEventListener(
    "click",
    (event) => {
      if (!isOnTheMap(event) || event.detail === 0 || !isDragging) return;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );
  document.addEventListener("dragstart", (event) => isOnTheMap(event) && event.preventDefault());
}
