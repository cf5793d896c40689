// Rectangles that are square to the screen.

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {Point & { width: number, height: number }} Box its corner and its size
 */

/**
 * @param {Box} box
 * @param {Point} by
 * @returns {Box}
 */
export function moved(box, by) {
  return { x: box.x + by.x, y: box.y + by.y, width: box.width, height: box.height };
}

/**
 * @param {Box} box
 * @param {number} by on every side
 * @returns {Box}
 */
export function grown(box, by) {
  return { x: box.x - by, y: box.y - by, width: box.width + 2 * by, height: box.height + 2 * by };
}

/**
 * @param {Box} box
 * @returns {Point}
 */
export function middle(box) {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * Boxes that only touch do not overlap.
 * @param {Box} one
 * @param {Box} other
 */
export function overlaps(one, other) {
  const hair = 0.01;
  return (
    one.x + hair < other.x + other.width &&
    other.x + hair < one.x + one.width &&
    one.y + hair < other.y + other.height &&
    other.y + hair < one.y + one.height
  );
}

/**
 * If there is no room between the limits, it is half-way between them.
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return least > most ? (least + most) / 2 : Math.max(least, Math.min(value, most));
}

/**
 * The point of a box that is nearest to some other.
 * @param {Box} box
 * @param {Point} point
 * @returns {Point}
 */
export function nearest(box, point) {
  return { x: clamp(point.x, box.x, box.x + box.width), y: clamp(point.y, box.y, box.y + box.height) };
}

/**
 * @param {Point} one
 * @param {Point} other
 */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/**
 * @param {Box} box
 * @param {Point} point
 */
export function holds(box, { x, y }) {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

/**
 * @param {Point} point
 * @param {number} scale
 * @returns {Point}
 */
export function scaled({ x, y }, scale) {
  return { x: x * scale, y: y * scale };
}
