// Finds room round each site that is not a block for its name, and hides one that has none.
// So more names appear as the map is zoomed in.

import { grown, holds, moved, overlaps, scaled } from "./boxes.js";

/**
 * @import { View } from "./arrange.js"
 * @import { Box, Point } from "./boxes.js"
 * @import { Site } from "./sites.js"
 * @typedef {{ site: Site, point: Point, isCramped: boolean, name: Box | undefined }} Lone `name` is about its point
 */

/** A name keeps so far from a block and from another site's dot, so as not to be taken for the name of that place. */
const [ALOOF, ALOOF_FROM_DOTS] = [3, 7];
const DOT = { x: -5, y: -5, width: 10, height: 10 };
/** What takes a tap at a site that has no ring. */
const REACH = grown(DOT, 5);

/**
 * @param {Site[]} sites
 * @param {View} view
 * @param {Box[]} blocks and whatever else is in the way
 * @returns {Lone[]}
 */
export function placeNames(sites, view, blocks) {
  const lone = sites.map((site) => ({ site, point: scaled(site.at, view.scale) })).sort((one, other) => one.site.rank - other.site.rank);
  const dots = lone.map(({ point }) => moved(DOT, point));
  /** @type {Box[]} */
  const hearts = [];
  const cramped = lone.map(({ site, point }, index) => {
    const heart = moved(site.heart ?? DOT, point);
    const isCramped =
      blocks.some((it) => overlaps(it, moved(REACH, point))) ||
      [...blocks, ...hearts].some((it) => overlaps(it, heart)) ||
      dots.some((it, other) => other !== index && overlaps(it, heart));
    hearts.push(isCramped ? moved(DOT, point) : heart);
    return isCramped;
  });
  const taken = [...blocks.map((it) => grown(it, ALOOF)), ...hearts];
  return lone.map(({ site, point }, index) => {
    const isCramped = cramped[index] ?? false;
    const isBuried = site.rank > 0 && blocks.some((it) => holds(it, point));
    const isCutOff = (/** @type {Box} */ box) => holds(view, point) && !(holds(view, box) && holds(view, { x: box.x + box.width, y: box.y + box.height }));
    const isFree = (/** @type {Box} */ box) =>
      !isCutOff(box) && !taken.some((it) => overlaps(it, box)) && !dots.some((it, other) => other !== index && overlaps(grown(it, ALOOF_FROM_DOTS), box));
    const sides = site.name && !isBuried ? sidesOf(isCramped ? DOT : (site.heart ?? DOT), site.name.box) : [];
    const room = sides.find((side) => isFree(moved(side, point)));
    if (room) taken.push(moved(room, point));
    return { site, point, isCramped, name: room };
  });
}

/**
 * Below, above, right and left, and then the corners.
 * @param {Box} heart
 * @param {Box} name
 * @returns {Box[]}
 */
function sidesOf(heart, { width, height }) {
  const [left, centre, right] = [heart.x - width, -width / 2, heart.x + heart.width];
  const [above, level, below] = [heart.y - height, -height / 2, heart.y + heart.height];
  const [early, late] = [-width * 0.85, -width * 0.15];
  const corners = [[centre, below], [centre, above], [right, level], [left, level], [late, below], [early, below], [late, above], [early, above]];
  return corners.map(([x = 0, y = 0]) => ({ x, y, width, height }));
}
