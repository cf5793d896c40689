// Keeps the blocks of a map's sites from covering one another, as near to their true points as will do.

import { clamp, distance, grown, holds, middle, moved, nearest, overlaps, scaled } from "./boxes.js";
import { MOST, MUCH } from "./sites.js";

/**
 * @import { Box, Point } from "./boxes.js"
 * @import { Site } from "./sites.js"
 * @typedef {Box & { scale: number }} View what is shown of the ground, in pixels at that scale
 */

/**
 * @typedef {object} Block
 * @property {Site} site
 * @property {Point} point where its site truly is
 * @property {Box} shape about its origin
 * @property {Box} home where it would stand if it were alone
 * @property {Box} box where it stands
 * @property {boolean} isInView
 * @property {number} spill how far it sticks out of the view, for want of room
 */

/** What may be given up for room, from the least to what never is. */
const [LESSER_PILED, WANTED_PILED, RING_SHRUNK, NOTHING_MORE] = [1, 2, 3, 4];

/** How far a ring or a town may stand from its true point, and the edge of any other block. */
const [FURTHEST_HEART, FURTHEST_EDGE] = [27, 20];
/** A site that is wanted has its block drawn into the view from so far outside it. */
export const DRAWN_IN = 16;
/** The clear space between blocks, and between one and the edge of the view. */
const GAP = 2;
const PASSES = 24;
/** Past so many tries, all that could give way do so at once. */
const PATIENCE = 4;

/**
 * @param {Site[]} sites
 * @param {View} view
 * @param {Box} buttons where they cover the ground
 * @param {boolean} mayShrink whether a ring that has no room may stop being a block, and so be too small to tap
 * @returns {{ blocks: Block[], loss: number, strain: number }} `loss` is the most that was given up for room, and
 *   `strain` how many pixels too far from home they stand in all
 */
export function arrange(sites, view, buttons, mayShrink) {
  const near = grown(view, view.width / 2);
  let blocks = sites
    .filter((site) => (site.needsRoom || site.interest >= MUCH) && holds(near, scaled(site.at, view.scale)))
    .map((site) => {
      const point = scaled(site.at, view.scale);
      return { site, point, shape: site.box, home: site.box, box: site.box, isInView: shows(view, site), spill: 0 };
    })
    .sort((one, other) => other.site.interest - one.site.interest || other.site.counters - one.site.counters);
  for (let [loss, tries] = [0, 0]; ; tries += 1) {
    separate(blocks, grown(view, -GAP), buttons);
    const strained = blocks.filter((it) => it.isInView && strainOn(it) > 0);
    const about = blocks.filter((it) => strained.some((other) => overlaps(grown(it.box, 3 * GAP), other.box) || overlaps(it.box, other.home)));
    const least = Math.min(...about.map(priceOfRoom));
    if (least > (mayShrink ? RING_SHRUNK : WANTED_PILED)) return { blocks, loss, strain: strained.reduce((sum, it) => sum + strainOn(it), 0) };
    const yielding = about.filter((it) => priceOfRoom(it) === least).sort((one, other) => other.site.counters - one.site.counters);
    if (least === RING_SHRUNK) blocks = blocks.filter((it) => !yielding.includes(it));
    else for (const block of tries < PATIENCE ? yielding.slice(0, 1) : yielding) block.shape = block.site.piled ?? block.shape;
    loss = Math.max(loss, least);
  }
}

/**
 * @param {View} view
 * @param {Site} site
 */
export function shows(view, site) {
  return holds(grown(view, site.interest >= MUCH ? DRAWN_IN : GAP), scaled(site.at, view.scale));
}

/**
 * Where a block's own origin stands.
 * @param {Block} block
 * @returns {Point}
 */
export function originOf({ box, shape }) {
  return { x: box.x - shape.x, y: box.y - shape.y };
}

/**
 * The point of a block that should be on its site's.
 * @param {Block} block
 */
export function footOf(block) {
  return block.site.heart ? originOf(block) : nearest(block.box, block.point);
}

/** @param {Block} block */
function strainOn({ site, home, box, spill }) {
  // A lone marker is well enough tied to its place from any distance.
  if (!site.isPlace) return 0;
  const stretch = site.heart ? distance(box, home) - FURTHEST_HEART : distance(nearest(box, middle(home)), middle(home)) - FURTHEST_EDGE;
  return Math.max(stretch, spill);
}

/**
 * What would be lost if a block took less room.
 * @param {Block} block
 */
function priceOfRoom({ site, shape }) {
  if (site.interest === MOST) return NOTHING_MORE;
  if (site.piled && shape !== site.piled) return site.interest < MUCH ? LESSER_PILED : WANTED_PILED;
  return site.heart && site.counters === 0 ? RING_SHRUNK : NOTHING_MORE;
}

/**
 * It is on its point, unless that would put some of it out of view or under the buttons.
 * @param {Block} block
 * @param {Box} room
 * @param {Box} buttons
 */
function homeOf({ site, shape, point, isInView }, room, buttons) {
  const { x, y } = site.heart ? { x: 0, y: 0 } : middle(shape);
  const box = moved(shape, { x: point.x - x, y: point.y - y });
  return isInView ? clearSpot({ ...box, ...within(box, room) }, [buttons], room) : box;
}

/**
 * They first shoulder each other aside, which keeps them in their order. Any that still overlap then
 * move to the nearest clear spot, the least important last.
 * @param {Block[]} blocks
 * @param {Box} room
 * @param {Box} buttons
 */
function separate(blocks, room, buttons) {
  const keepIn = (/** @type {Block} */ { box, isInView }) => {
    if (isInView) Object.assign(box, within(box, room));
  };
  for (const block of blocks) {
    block.home = homeOf(block, room, buttons);
    block.box = { ...block.home };
  }
  for (let [pass, isCrowded] = [0, true]; isCrowded && pass < PASSES; pass += 1) {
    isCrowded = false;
    blocks.forEach((block, index) => {
      keepIn(block);
      if (block.isInView && shove(block.box, { ...buttons }, 1)) isCrowded = true;
      for (let earlier = 0; earlier < index; earlier += 1) {
        const other = /** @type {Block} */ (blocks[earlier]);
        if (shove(block.box, other.box, weight(other) / (weight(other) + weight(block)))) isCrowded = true;
      }
    });
  }
  blocks.forEach(keepIn);
  const shouldered = new Map(blocks.map((it) => [it, it.box]));
  const settle = (/** @type {Block[]} */ inOrder) => {
    const taken = [buttons];
    for (const block of inOrder) {
      block.box = clearSpot(shouldered.get(block) ?? block.box, taken, block.isInView ? room : undefined);
      block.spill = block.isInView ? distance(within(block.box, room), block.box) - GAP : 0;
      taken.push(block.box);
    }
    return blocks.filter((it) => it.spill > 0);
  };
  // A large block may find no room left in the view, where the smaller would all have found some after it.
  const spilt = settle(blocks);
  if (spilt.length > 0 && settle([...spilt, ...blocks.filter((it) => !spilt.includes(it))]).length >= spilt.length) settle(blocks);
}

/**
 * How hard it is to push.
 * @param {Block} block
 */
function weight({ site, isInView }) {
  if (!site.isPlace || !isInView) return 0.1;
  return site.heart ? 2 : 1;
}

/**
 * Parts two boxes the shorter way, if they overlap.
 * @param {Box} one
 * @param {Box} other
 * @param {number} share how much of the moving the first does
 */
function shove(one, other, share) {
  const across = one.x + one.width / 2 - other.x - other.width / 2;
  const wide = (one.width + other.width) / 2 + GAP - Math.abs(across);
  if (wide <= GAP / 2) return false;
  const down = one.y + one.height / 2 - other.y - other.height / 2;
  const high = (one.height + other.height) / 2 + GAP - Math.abs(down);
  if (high <= GAP / 2) return false;
  const [axis, push] = wide < high ? /** @type {const} */ (["x", across < 0 ? -wide : wide]) : /** @type {const} */ (["y", down < 0 ? -high : high]);
  one[axis] += push * share;
  other[axis] -= push * (1 - share);
  return true;
}

/**
 * @param {Box} box
 * @param {Box} room
 * @returns {Point}
 */
function within(box, room) {
  return { x: clamp(box.x, room.x, room.x + room.width - box.width), y: clamp(box.y, room.y, room.y + room.height - box.height) };
}

/**
 * The nearest spot that overlaps nothing. It is against the side of something that is in the way.
 * @param {Box} box
 * @param {Box[]} taken
 * @param {Box | undefined} room where it would rather stay
 * @returns {Box}
 */
function clearSpot(box, taken, room) {
  const isClear = (/** @type {Box} */ spot) => !taken.some((it) => overlaps(it, spot));
  if (isClear(box)) return box;
  for (let reach = box.width; ; reach *= 3) {
    const close = taken.filter((it) => overlaps(it, grown(box, reach)));
    const columns = [box.x, ...close.flatMap((it) => [it.x - box.width - GAP, it.x + it.width + GAP])];
    const rows = [box.y, ...close.flatMap((it) => [it.y - box.height - GAP, it.y + it.height + GAP])];
    const spots = columns.flatMap((x) => rows.map((y) => ({ ...box, x, y })));
    const costed = spots.map((spot) => ({ spot, cost: distance(spot, box) + (room && distance(within(spot, room), spot) > GAP ? 1e4 : 0) }));
    const best = costed.sort((one, other) => one.cost - other.cost).find((it) => isClear(it.spot));
    if (best && (best.cost < 1e4 || close.length === taken.length)) return best.spot;
  }
}
