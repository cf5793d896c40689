// The map of a battle or a campaign: frames the action, keeps its place between taps, and lets the player move it.

import { arrange, shows } from "./arrange.js";
import { distance, holds, middle, moved, nearest, scaled } from "./boxes.js";
import { draw, set } from "./drawing.js";
import { bounded, covering, frame, wantedOf, widest } from "./framing.js";
import { followGestures, isOnTheMap } from "./gestures.js";
import { numbers, readSites } from "./sites.js";

/**
 * @import { Block, View } from "./arrange.js"
 * @import { Point } from "./boxes.js"
 * @import { Site } from "./sites.js"
 */

/** The three buttons in the bottom right-hand corner, as `viewport.css` has them. */
const BUTTONS = { width: 132, height: 44 };
const ZOOM = 1.5;
/** Names find their places once a dragged map has been still for so many milliseconds. */
const STILL = 100;
/** A tap on bare ground goes to the nearest site, if that is within so many of the ground's units. */
const NEAR = 80;

/** @type {SVGSVGElement | null} */
let map = null;
/** @type {View} */
let view = { x: 0, y: 0, width: 0, height: 0, scale: 1 };
/** @type {Site[]} */
let sites = [];
/** @type {Block[]} */
let blocks = [];
let ground = { width: 1, height: 1 };
/** The ground that the view is of. On any other, it starts afresh. */
let groundShown = "";
/** How far down the screen the map began, and the window's pixels to one of the view's, which is more than 1 with large text. */
let [top, enlargement] = [0, 1];
/** Whether the player has moved the map since it last framed itself. */
let isTheirs = false;
/** @type {Set<string>} */
let wantedBefore = new Set();
let waiting = 0;

/** @param {View} within */
function buttonsIn(within) {
  return { x: within.x + within.width - BUTTONS.width, y: within.y + within.height - BUTTONS.height, ...BUTTONS };
}

function show() {
  clearTimeout(waiting);
  if (!map) return;
  ({ blocks } = arrange(sites, view, buttonsIn(view), isTheirs));
  draw(map, view, sites, blocks, buttonsIn(view));
  showWindow();
}

function showWindow() {
  set(map?.querySelector(".world"), "transform", `scale(${enlargement}) translate(${-view.x} ${-view.y})`);
}

/**
 * Lets the eye follow the ground from one view to the next.
 * @param {View} from
 */
function glide(from) {
  if ((from.scale === view.scale && distance(from, view) < 1) || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const at = (/** @type {View} */ it) => `scale(${enlargement}) translate(${-it.x}px, ${-it.y}px) scale(${it.scale / view.scale})`;
  map?.querySelector(".world")?.animate({ transform: [at(from), at(view)] }, { duration: 220, easing: "ease-out" });
}

/** @param {boolean} mayStay */
function frameTheAction(mayStay) {
  view = frame(sites, view, ground, (it) => arrange(sites, it, buttonsIn(it), false), mayStay);
  isTheirs = false;
}

/** Is called for each new screen, and whenever what the screen is about has changed. */
export function settleMap() {
  const last = map;
  map = document.querySelector(".viewport > .map");
  // With a view box, each change of the map's size would have all its lettering laid out again.
  map?.removeAttribute("viewBox");
  const { clientWidth: width = 0, clientHeight: height = 0 } = map?.parentElement ?? {};
  if (map !== last && map) sizes.observe(/** @type {Element} */ (map.parentElement));
  if (!map || width === 0 || height === 0) return;
  enlargement = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  const [across = 1, down = 1] = numbers(map.dataset.size);
  const [shown, figure] = [map.querySelector(".ground > *")?.getAttribute("data-part") ?? "", map.closest("figure")];
  const begins = figure && !figure.matches(".map-beside *") ? figure.offsetTop : top;
  const isSame = shown === groundShown;
  // The ground stays where it was on the glass, though the words above it have grown or shrunk.
  const before = { ...view, y: view.y + (begins - top) / enlargement, width: width / enlargement, height: height / enlargement };
  [view, ground, groundShown, top] = [before, { width: across, height: down }, shown, begins];
  sites = readSites(map);
  // A view that the player chose stands until something that it does not show comes to matter.
  const wanted = new Map(wantedOf(sites).map((it) => [`${it.element.dataset.at} ${it.interest}`, it]));
  const showsTheNews = [...wanted].every(([key, site]) => wantedBefore.has(key) || shows(view, site));
  wantedBefore = new Set(wanted.keys());
  if (isSame && isTheirs && showsTheNews) view = bounded(view, ground);
  else frameTheAction(isSame);
  show();
  if (isSame) glide(before);
}

/**
 * @param {Point} point in the window
 * @returns {Point} on the ground, at the view's scale
 */
function onTheGround({ x, y }) {
  const corner = map?.getBoundingClientRect() ?? { x: 0, y: 0 };
  return { x: view.x + (x - corner.x) / enlargement, y: view.y + (y - corner.y) / enlargement };
}

/**
 * @param {Point} point in the window
 * @returns {Point | undefined} in the ground's own units, if it is on the map
 */
export function groundUnder(point) {
  const box = map?.parentElement?.getBoundingClientRect();
  return box && holds(box, point) ? scaled(onTheGround(point), 1 / view.scale) : undefined;
}

/** @param {Point} by */
function pan(by) {
  view = bounded({ ...view, ...moved(view, scaled(by, -1 / enlargement)) }, ground);
  isTheirs = true;
  showWindow();
  clearTimeout(waiting);
  waiting = setTimeout(show, STILL);
}

/**
 * @param {number} factor
 * @param {Point} [about] a point of the window, which stays over the same spot
 */
function zoom(factor, about) {
  const { scale } = bounded({ ...view, scale: view.scale * factor }, ground);
  const fixed = about ? onTheGround(about) : middle(view);
  view = bounded({ ...moved(view, scaled(fixed, scale / view.scale - 1)), scale }, ground);
  isTheirs = true;
  show();
}

/** @param {string} way */
function press(way) {
  const before = view;
  if (way !== "fit") zoom(way === "in" ? ZOOM : 1 / ZOOM);
  else if (view.scale > 1.01 * widest(view, ground) && !isTheirs) zoom(0);
  else {
    frameTheAction(false);
    show();
  }
  glide(before);
}

/**
 * Spreads out a pile until the next screen, and brings all of it into view.
 * @param {Element} site
 */
function open(site) {
  const before = view;
  sites = map ? readSites(map, site) : [];
  frameTheAction(true);
  show();
  glide(before);
}

/**
 * A tap that misses everything is meant for the place that it is nearest.
 * @param {Point} point
 */
function spotNear(point) {
  const away = (/** @type {Site} */ site) => {
    const box = blocks.find((it) => it.site === site)?.box;
    return box && holds(box, point) ? 0 : distance(point, box ? nearest(box, point) : scaled(site.at, view.scale));
  };
  const [closest] = sites.filter((it) => it.isPlace).sort((one, other) => away(one) - away(other));
  return closest && away(closest) < NEAR * view.scale ? closest.element.querySelector(".spot") : null;
}

const sizes = new ResizeObserver(() => {
  const { clientWidth: width = 0, clientHeight: height = 0 } = map?.parentElement ?? {};
  if (Math.abs(width / enlargement - view.width) + Math.abs(height / enlargement - view.height) > 0.5) settleMap();
});

document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  const [way, pile] = [event.target.closest("[data-zoom]")?.getAttribute("data-zoom"), event.target.closest(".pile")?.closest(".site")];
  if (way) press(way);
  else if (pile) open(pile);
  else if (isOnTheMap(event) && event.detail > 0 && !event.target.closest("a, .piece")) {
    const { clientX, clientY } = event;
    spotNear(onTheGround({ x: clientX, y: clientY }))?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
  }
});

document.addEventListener("keydown", ({ key, target }) => {
  const pile = target instanceof Element && target.matches(".pile") ? target.closest(".site") : null;
  if (!pile || (key !== "Enter" && key !== " ")) return;
  open(pile);
  /** @type {SVGElement | null} */ (pile.querySelector("a.piece"))?.focus();
});

// The keyboard can reach a counter that is out of view.
document.addEventListener("focusin", ({ target }) => {
  const site = sites.find((it) => target instanceof Element && target.matches(":focus-visible") && it.element.contains(target));
  if (!site || shows(view, site)) return;
  view = covering([site], view, ground, true);
  show();
});

followGestures({ pan, zoom });
