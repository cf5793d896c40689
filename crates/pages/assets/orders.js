// The enemy's order sheet: one order is in hand, with its buttons out and its arrow picked out on the map.

import { settleMap } from "./viewport.js";

/** The sheet that is being played, and the first unit of the order in hand. */
let hand = { scene: "", unit: "" };
/**
 * What each order said on the last screen.
 * @type {Map<string | undefined, string>}
 */
let states = new Map();
/** @type {Element | undefined} */
let justPlayed;
/** @type {(order: Element | undefined) => void} */
let watcher = () => {};

/** @param {Element} order */
function unitsOf(order) {
  return order.getAttribute("data-units")?.split(" ") ?? [];
}

/** @param {string | null | undefined} unit */
function orderOf(unit) {
  return [...document.querySelectorAll(".order")].find((it) => unit && unitsOf(it).includes(unit));
}

/**
 * Is called for each new screen, before its map is settled. Once an attack has its result, the next order comes to hand.
 * @param {string} choice the one that led to the screen, or else undo or redo
 */
export function followTheSheet(choice) {
  const orders = [...document.querySelectorAll(".order")];
  const stateOf = (/** @type {Element} */ order) => [...order.querySelectorAll(".deed, .chosen, .deeds")].map((it) => it.textContent).join();
  const changed = orders.find((it) => states.get(unitsOf(it)[0]) !== stateOf(it));
  states = new Map(orders.map((it) => [unitsOf(it)[0], stateOf(it)]));
  justPlayed = undefined;
  if (choice.startsWith("result:")) passOn(choice.split(":")[1]);
  else if (changed && ["undo", "redo"].includes(choice)) hand.unit = unitsOf(changed)[0] ?? "";
  markTheOrderInHand();
}

/** The order that has just been played is shown with it, if there is room for both. */
export function showTheOrderInHand() {
  for (const order of [orderOf(hand.unit), justPlayed, orderOf(hand.unit)]) order?.scrollIntoView({ block: "nearest" });
}

/** @param {string | undefined} unit */
function passOn(unit) {
  justPlayed = orderOf(unit);
  const next = justPlayed?.nextElementSibling ?? justPlayed;
  if (next) hand.unit = unitsOf(next)[0] ?? "";
}

function markTheOrderInHand() {
  const scene = document.querySelector("form.play")?.getAttribute("data-scene") ?? "";
  const order = (scene === hand.scene && orderOf(hand.unit)) || document.querySelector(".order:not(.played)") || document.querySelector(".order");
  const units = order ? unitsOf(order) : [];
  if (order) hand = { scene, unit: units[0] ?? "" };
  for (const it of document.querySelectorAll(".order")) {
    it.classList.toggle("folded", it !== order);
    it.querySelector(".take")?.setAttribute("aria-expanded", String(it === order));
  }
  for (const it of document.querySelectorAll(".arrow, .piece")) {
    it.classList.toggle("in-hand", units.includes(it.getAttribute("data-of") ?? it.getAttribute("data-unit") ?? ""));
  }
  watcher(order ?? undefined);
}

/** @param {(order: Element | undefined) => void} watch is told the order in hand now, and whenever that may have changed */
export function watchTheHand(watch) {
  watcher = watch;
  watch(orderOf(hand.unit));
}

export function takeTheNextOrder() {
  passOn(hand.unit);
  take();
}

/** Done is always under the thumb, so it says when there are orders below that it would apply. */
export function countUnseenOrders() {
  const done = document.querySelector('.foot [value="done"]');
  if (!(done instanceof HTMLElement)) return;
  const fold = done.getBoundingClientRect().top;
  const unseen = [...document.querySelectorAll(".order .deed")].filter((order) => order.getBoundingClientRect().bottom > fold).length;
  if (unseen === 0) delete done.dataset.unseen;
  else if (done.dataset.unseen !== `· ${unseen} more below`) done.dataset.unseen = `· ${unseen} more below`;
}

function take() {
  markTheOrderInHand();
  showTheOrderInHand();
  /** @type {HTMLElement | undefined} */ (orderOf(hand.unit))?.focus({ preventScroll: true });
  settleMap();
  countUnseenOrders();
}

// It listens before the play screen does, since a first tap on a counter that has an order is not for its link.
document.addEventListener(
  "click",
  (event) => {
    if (!(event.target instanceof Element)) return;
    const counter = event.target.closest(".map .piece");
    const order = counter ? orderOf(counter.getAttribute("data-unit")) : event.target.closest(".order");
    // The result that is chosen already changes nothing, but is a way to say that this attack is over.
    const isOver = order?.matches(":not(.folded)") && event.target.closest(".result.chosen");
    if (!order || !(isOver || order.matches(".folded")) || event.target.closest("button[name]")) return;
    event.preventDefault();
    event.stopPropagation();
    hand.unit = unitsOf(order)[0] ?? "";
    justPlayed = undefined;
    if (isOver) passOn(hand.unit);
    take();
  },
  true,
);

document.addEventListener("scroll", countUnseenOrders, true);
