// Puts a map's sites where `arrange` and `placeNames` say, and draws the arrows and ties between them.

import { footOf, originOf } from "./arrange.js";
import { distance, grown, holds, middle, moved, overlaps, scaled } from "./boxes.js";
import { placeNames } from "./names.js";
import { boxOf } from "./sites.js";

/**
 * @import { Block, View } from "./arrange.js"
 * @import { Box, Point } from "./boxes.js"
 * @import { Site } from "./sites.js"
 */

const COUNTER = { x: -18, y: -13, width: 36, height: 26 };
const DOT = { x: -3, y: -3, width: 6, height: 6 };
/** The room that a sector's number takes, from the sector's corner and in the ground's units. */
const SECTOR_NUMBER = { x: 1, y: 2, width: 18, height: 11 };
/** An arrow's line stops so far short, to leave room for its head. */
const HEAD = 10;
/** A block that stands further than this from its point is tied to it. */
const SLACK = 6;

/**
 * Changes nothing that is right already, since the browser would lay it out again.
 * @param {Element | null | undefined} element
 * @param {string} name
 * @param {string} value
 */
export function set(element, name, value) {
  if (element && element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @param {Point} point */
function pair({ x, y }) {
  return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
}

/**
 * @param {Site} site
 * @param {string} classes
 * @param {Point} origin
 * @param {Point | undefined} name
 */
function put(site, classes, origin, name) {
  set(site.element, "class", `site ${classes}${name ? "" : " nameless"}`);
  set(site.element, "transform", `translate(${pair(origin)})`);
  if (name && site.name) set(site.name.element, "transform", `translate(${pair(name)})`);
}

/**
 * @param {Element} map
 * @param {View} view
 * @param {Site[]} sites
 * @param {Block[]} blocks
 * @param {Box} buttons
 */
export function draw(map, view, sites, blocks, buttons) {
  set(map.querySelector(".ground"), "transform", `scale(${view.scale})`);
  for (const block of blocks) {
    const { site, shape } = block;
    put(site, shape === site.piled ? "firm piled" : "firm", originOf(block), site.name && middle(site.name.box));
  }
  const [near, firm] = [grown(view, view.width / 2), new Set(blocks.map((it) => it.site.element))];
  const others = sites.filter((site) => !firm.has(site.element));
  const isNear = (/** @type {Site} */ site) => holds(near, scaled(site.at, view.scale));
  for (const site of others) if (!isNear(site)) set(site.element, "class", "site far");
  const taken = blocks.map((it) => it.box);
  for (const { site, point, isCramped, name } of placeNames(others.filter(isNear), view, [buttons, ...taken])) {
    put(site, isCramped ? "cramped" : "", point, name && middle(name));
    if (name) taken.push(moved(name, point));
  }
  numberSectors(map, view.scale, taken);
  const shared = blocks.filter(({ site }) => site.counters > 1 || (site.counters > 0 && site.element.querySelector(".heart")));
  set(map.querySelector(".backing"), "d", shared.map(({ box }) => outline(grown(box, -5))).join(""));
  const strays = blocks.filter((it) => distance(footOf(it), it.point) > SLACK);
  set(map.querySelector(".tie"), "d", strays.map((it) => `M${pair(footOf(it))}L${pair(it.point)}m-2 0a2 2 0 104 0 2 2 0 10-4 0`).join(""));
  for (const arrow of map.querySelectorAll(".arrow")) set(arrow, "d", course(arrow, view.scale, blocks));
}

/**
 * A sector's number gives way to a name or a counter.
 * @param {Element} map
 * @param {number} scale
 * @param {Box[]} taken
 */
function numberSectors(map, scale, taken) {
  for (const number of /** @type {NodeListOf<SVGTextElement>} */ (map.querySelectorAll(".sector"))) {
    const { e: x, f: y } = number.transform.baseVal.getItem(0).matrix;
    const corner = scaled(moved(SECTOR_NUMBER, { x, y }), scale);
    const room = { ...corner, width: SECTOR_NUMBER.width * scale, height: SECTOR_NUMBER.height * scale };
    number.classList.toggle("covered", taken.some((it) => overlaps(it, room)));
  }
}

/** @param {Box} box */
function outline(box) {
  return `M${pair(box)}h${box.width}v${box.height}h${-box.width}z`;
}

/**
 * What an arrow starts or ends at: its unit's counter, or else the place's block, or else the bare point.
 * @param {string} stop
 * @param {string | null} unit
 * @param {number} scale
 * @param {Block[]} blocks
 * @returns {Box}
 */
function landing(stop, unit, scale, blocks) {
  const block = blocks.find(({ site }) => site.isPlace && site.element.dataset.at === stop);
  if (!block || block.site.counters === 0) return moved(DOT, block ? originOf(block) : scaled(boxOf(stop), scale));
  const counters = block.shape === block.site.piled ? [] : [...block.site.element.querySelectorAll("[data-unit]")];
  const cell = counters.find((it) => it.getAttribute("data-unit") === unit)?.closest("[data-middle]");
  return cell ? moved(moved(COUNTER, boxOf(cell.getAttribute("data-middle"))), originOf(block)) : grown(block.box, -4);
}

/**
 * Where a line from the middle of a box is some way clear of it, though never half-way to where it is going.
 * @param {Box} box
 * @param {Point} toward
 * @param {number} clear
 * @returns {Point}
 */
function leaving(box, toward, clear) {
  const from = middle(box);
  const [across, down] = [toward.x - from.x, toward.y - from.y];
  const edge = Math.min(box.width / 2 / Math.abs(across), box.height / 2 / Math.abs(down));
  const share = Math.min(edge + clear / distance(from, toward), clear === HEAD ? 0.62 : 0.36);
  return { x: from.x + across * share, y: from.y + down * share };
}

/**
 * @param {Element} arrow
 * @param {number} scale
 * @param {Block[]} blocks
 */
function course(arrow, scale, blocks) {
  const [first = "", ...rest] = arrow.getAttribute("data-stops")?.split(",") ?? [];
  const start = landing(first, arrow.getAttribute("data-of"), scale, blocks);
  const end = landing(rest.pop() ?? "", arrow.getAttribute("data-to"), scale, blocks);
  const between = rest.map((stop) => scaled(boxOf(stop), scale));
  if (between.length === 0 && distance(middle(start), middle(end)) < 1) return "";
  const points = [leaving(start, between[0] ?? middle(end), 1), ...between, leaving(end, between.at(-1) ?? middle(start), HEAD)];
  return `M${points.map(pair).join(" ")}`;
}
