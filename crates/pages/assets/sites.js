// Reads what `site.rs` says of each site on a map, so that laying them out need measure nothing.

/** @import { Box, Point } from "./boxes.js" */

/**
 * Its boxes are in pixels, about its own origin.
 * @typedef {object} Site
 * @property {SVGGElement} element
 * @property {string | undefined} part its fingerprint when it was read
 * @property {Point} at in the ground's own units
 * @property {number} interest
 * @property {number} rank the lowest keep their names
 * @property {boolean} isPlace and not a lone marker, such as an ambush point's
 * @property {boolean} needsRoom
 * @property {number} counters
 * @property {Box} box all of it, with its counters spread out
 * @property {Box | undefined} piled the same with them in piles, if that is smaller
 * @property {Box | undefined} heart what marks its very point, if anything does
 * @property {{ element: Element, box: Box } | undefined} name
 */

/** The steps of `Interest` in `site.rs`. */
export const [SOME, MUCH, MOST] = [1, 2, 3];

/** @type {WeakMap<Element, Site>} */
const known = new WeakMap();

/** @param {string | null | undefined} list */
export function numbers(list) {
  return (list ?? "").split(" ").map(Number);
}

/**
 * @param {string | null | undefined} list
 * @returns {Box}
 */
export function boxOf(list) {
  const [x = 0, y = 0, width = 0, height = 0] = numbers(list);
  return { x, y, width, height };
}

/**
 * @param {SVGGElement} element
 * @returns {Site}
 */
function read(element) {
  const { part, at, interest, rank, firm, box, piled, heart } = element.dataset;
  const name = element.querySelector(".place");
  const counters = element.querySelector(".spread")?.childElementCount ?? 0;
  return {
    element,
    part,
    at: boxOf(at),
    interest: Number(interest),
    rank: Number(rank),
    // A cell of a grid may have no name.
    isPlace: name !== null || counters > 0 || element.querySelector(".heart, .spot") !== null,
    needsRoom: firm !== undefined,
    counters,
    box: boxOf(box),
    piled: piled ? boxOf(piled) : undefined,
    heart: heart ? boxOf(heart) : undefined,
    name: name ? { element: name, box: boxOf(name.getAttribute("data-box")) } : undefined,
  };
}

/**
 * Those that the order in hand concerns matter more than the page could say.
 * @param {Element} map
 * @param {Element} [opened] one whose pile the player has tapped
 * @returns {Site[]}
 */
export function readSites(map, opened) {
  const stops = [...map.querySelectorAll(".arrow.in-hand")].flatMap((it) => it.getAttribute("data-stops")?.split(","));
  const picked = [opened, ...[...map.querySelectorAll(".piece.in-hand")].map((it) => it.closest(".site"))];
  return [.../** @type {NodeListOf<SVGGElement>} */ (map.querySelectorAll(".site"))].map((element) => {
    const last = known.get(element);
    const site = last && last.part === element.getAttribute("data-part") ? last : read(element);
    known.set(element, site);
    if (picked.includes(element)) return { ...site, interest: MOST };
    return site.isPlace && stops.length > 0 && stops.includes(element.dataset.at) ? { ...site, interest: Math.max(site.interest, MUCH) } : site;
  });
}
