// Chooses what a map shows: all that the screen is about, as widely as it can still be read and tapped.

import { DRAWN_IN, shows } from "./arrange.js";
import { clamp, distance, middle, scaled } from "./boxes.js";
import { MOST, MUCH, SOME } from "./sites.js";

/**
 * @import { View } from "./arrange.js"
 * @import { Site } from "./sites.js"
 * @typedef {{ width: number, height: number }} Size
 */

/** Pixels to one of the ground's units: the most by hand, the most that framing chooses, and enough to read at ease. */
const [CLOSEST, CLOSEST_FRAMED, AMPLE] = [4, 2.4, 1.3];
const STEP = 1.2;
/** Against a view: each site that it leaves out, and each pixel that a block is too far from home. A pile costs 1 or 2. */
const COST = { picked: 500, wanted: 10, strain: 0.2 };
/** The room that a site's block is likely to need, to each side and above and below. */
const MARGIN = { x: 32, y: 36 };
/** How far past the ground a view may go. Below, that lets the near edge clear the buttons. */
const BEYOND = { side: 6, above: 18, below: 46 };

/**
 * The scale at which all of the ground is shown.
 * @param {Size} view
 * @param {Size} ground
 */
export function widest(view, ground) {
  return Math.min((view.width - 2 * BEYOND.side) / ground.width, (view.height - 2 * BEYOND.above) / ground.height);
}

/**
 * The nearest view that is neither too close nor off the ground.
 * @param {View} view
 * @param {Size} ground
 * @returns {View}
 */
export function bounded(view, ground) {
  const least = widest(view, ground);
  const scale = clamp(view.scale, least, Math.max(CLOSEST, least));
  const centre = scaled(middle(view), scale / view.scale);
  const x = clamp(centre.x - view.width / 2, -BEYOND.side, ground.width * scale + BEYOND.side - view.width);
  const y = clamp(centre.y - view.height / 2, -BEYOND.above, ground.height * scale + BEYOND.below - view.height);
  return { ...view, x, y, scale };
}

/**
 * Those that the screen is about, the most important first and then the nearest to that.
 * @param {Site[]} sites
 */
export function wantedOf(sites) {
  return inOrder(sites, sites.some((it) => it.interest >= MUCH) ? MUCH : SOME);
}

/**
 * @param {Site[]} sites
 * @param {number} least
 */
function inOrder(sites, least) {
  const some = sites.filter((it) => it.interest >= least);
  const top = Math.max(...some.map((it) => it.interest));
  const chief = some.filter((it) => it.interest === top).map((it) => it.at);
  const centre = scaled(chief.reduce((sum, it) => ({ x: sum.x + it.x, y: sum.y + it.y }), { x: 0, y: 0 }), 1 / chief.length);
  return some.sort((one, other) => other.interest - one.interest || distance(one.at, centre) - distance(other.at, centre));
}

/**
 * A view at some scale that shows as many of the sites as it can, in their order.
 * @param {Site[]} sites
 * @param {View} view its size and scale
 * @param {Size} ground
 * @param {boolean} staysPut whether to move as little as will do, and not put them in the middle
 */
export function covering(sites, view, ground, staysPut) {
  const [across, down] = [view.width / 2 - MARGIN.x, view.height / 2 - MARGIN.y];
  let [left, right, top, bottom] = [-Infinity, Infinity, -Infinity, Infinity];
  // The picked site has ground all round it, before any lesser site is brought in at its expense.
  const [aside, above] = [across / 2 / view.scale, down / 2 / view.scale];
  const around = sites.filter((it) => it.interest === MOST).slice(0, 1).flatMap(({ at }) => [-1, 1].map((way) => ({ at: { x: at.x + way * aside, y: at.y + way * above }, interest: SOME })));
  for (const { at, interest } of [...sites.filter((it) => it.interest >= MUCH), ...around, ...sites.filter((it) => it.interest < MUCH)]) {
    const { x, y } = scaled(at, view.scale);
    // One that is wanted may have the margins' room, and more.
    const [wider, taller] = interest >= MUCH ? [2 * (MARGIN.x + DRAWN_IN), 2 * (MARGIN.y + DRAWN_IN)] : [0, 0];
    if (x - across > right + wider || x + across < left - wider || y - down > bottom + taller || y + down < top - taller) continue;
    if (interest < MUCH && (left > right || top > bottom)) break;
    [left, right, top, bottom] = [Math.max(left, x - across), Math.min(right, x + across), Math.max(top, y - down), Math.min(bottom, y + down)];
  }
  const now = middle(view);
  const centre = staysPut || sites.length === 0 ? { x: clamp(now.x, left, right), y: clamp(now.y, top, bottom) } : { x: (left + right) / 2, y: (top + bottom) / 2 };
  return bounded({ ...view, x: centre.x - view.width / 2, y: centre.y - view.height / 2 }, ground);
}

/**
 * @param {Site[]} sites
 * @param {View} view the last one, or any of the right size
 * @param {Size} ground
 * @param {(view: View) => { loss: number, strain: number }} arranged what `arrange` makes of a view
 * @param {boolean} mayStay whether the player has seen that view, and so would rather keep it
 * @returns {View}
 */
export function frame(sites, view, ground, arranged, mayStay) {
  const [wanted, all] = [wantedOf(sites), inOrder(sites, SOME)];
  const judged = (/** @type {View} */ it) => {
    const missing = wanted.filter((site) => !shows(it, site)).reduce((sum, site) => sum + (site.interest === MOST ? COST.picked : COST.wanted), 0);
    const { loss, strain } = arranged(it);
    return { view: it, missing, cost: missing + loss + COST.strain * strain };
  };
  const stayed = wanted.every((site) => shows(view, { ...site, interest: SOME })) ? bounded(view, ground) : covering(wanted, view, ground, true);
  let best = mayStay ? judged(stayed) : undefined;
  for (let scale = firstScale(all, view, ground); best?.cost !== 0; scale *= STEP) {
    const next = judged(covering(all, { ...view, scale }, ground, false));
    if (!best || next.cost < best.cost) best = next;
    // Any closer view would miss at least as much.
    if (scale >= CLOSEST_FRAMED || next.missing >= best.cost) break;
  }
  return best?.view ?? view;
}

/**
 * The widest that is worth trying. It always fills the view from side to side.
 * @param {Site[]} all
 * @param {Size} view
 * @param {Size} ground
 */
function firstScale(all, view, ground) {
  const span = (/** @type {number[]} */ values) => Math.max(1, Math.max(...values) - Math.min(...values));
  const fitting = Math.min((view.width - 2 * MARGIN.x) / span(all.map((it) => it.at.x)), (view.height - 2 * MARGIN.y) / span(all.map((it) => it.at.y)));
  const filling = (view.width - 2 * BEYOND.side) / ground.width;
  return Math.max(widest(view, ground), Math.min(AMPLE, Math.max(filling, fitting)));
}
