// Moves a counter, or a brigade's standard, by dragging it across the map. It comes to the same as a tap on it and a tap on the place.

import { distance } from "./boxes.js";
import { DRAGGABLE } from "./gestures.js";
import { chooseFrom } from "./play.js";
import { boxOf } from "./sites.js";
import { groundUnder } from "./viewport.js";

/** @import { Point } from "./boxes.js" */

/** A finger that has moved less than this is only tapping. */
const SLOP = 22;

/** @type {{ link: Element, finger: number, from: Point, line?: HTMLElement } | undefined} */
let drag;
let hasDragged = false;

/**
 * The choice for the place that is nearest a point, unless the place that was left is nearer.
 * @param {Element} screen as it would be with the dragged thing selected
 * @param {Point} point in the ground's own units
 * @param {Element} link
 */
function choiceAt(screen, point, link) {
  const away = (/** @type {Element} */ it) => distance(point, boxOf(it.closest(".site")?.getAttribute("data-at")));
  const [nearest] = [link, ...screen.querySelectorAll(".spot")].sort((one, other) => away(one) - away(other));
  return nearest?.getAttribute("data-choice");
}

function letGo() {
  drag?.line?.remove();
  drag = undefined;
}

document.addEventListener("pointerdown", ({ target, isPrimary, button, pointerId, clientX: x, clientY: y }) => {
  letGo();
  hasDragged = false;
  const link = target instanceof Element && isPrimary && button === 0 ? target.closest(DRAGGABLE) : null;
  if (link) drag = { link, finger: pointerId, from: { x, y } };
});

document.addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
  if (drag?.finger !== pointerId) return;
  const { from } = drag;
  if (!drag.line && distance(from, { x, y }) < SLOP) return;
  drag.line ??= document.body.appendChild(Object.assign(document.createElement("div"), { className: "dragging" }));
  Object.assign(drag.line.style, { left: `${from.x}px`, top: `${from.y}px`, width: `${distance(from, { x, y })}px`, rotate: `${Math.atan2(y - from.y, x - from.x)}rad` });
});

document.addEventListener("pointerup", ({ pointerId, clientX: x, clientY: y }) => {
  if (drag?.finger !== pointerId) return;
  const { link, from, line } = drag;
  const [point, address] = [groundUnder({ x, y }), link.getAttribute("href")];
  letGo();
  hasDragged = line !== undefined;
  if (hasDragged && point && address && distance(from, { x, y }) >= SLOP) chooseFrom(address, (screen) => choiceAt(screen, point, link));
});

document.addEventListener("pointercancel", letGo);

// The end of a drag is no tap on whatever is under it.
addEventListener(
  "click",
  (event) => {
    if (!hasDragged || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
