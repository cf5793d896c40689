// The enemy's order sheet: one order is in hand, with its buttons out and its arrow picked out on the map.

import { settleMap } from "./viewport.js";

/** The sheet that is being played, and the first unit of the order in hand. */
let hand = { scene: "", unit: "" };

/** @param {Element} order */
function unitsOf(order) {
  return order.getAttribute("data-units")?.split(" ") ?? [];
}

/** @param {string | null | undefined} unit */
function orderOf(unit) {
  return [...document.querySelectorAll(".order")].find((it) => unit && unitsOf(it).includes(unit));
}

/**
 * Is called for each new screen, before its map is settled. Once an attack has its result, the next comes to hand.
 * @param {string} choice the one that led to the screen, if it was taken
 */
export function followTheSheet(choice) {
  if (choice.startsWith("result:")) passOn(choice.split(":")[1]);
  markTheOrderInHand();
}

export function showTheOrderInHand() {
  orderOf(hand.unit)?.scrollIntoView({ block: "nearest" });
}

/** @param {string | undefined} unit */
function passOn(unit) {
  const orders = [...document.querySelectorAll(".order")];
  const next = orders.slice(orders.findIndex((it) => it === orderOf(unit)) + 1).find((it) => it.querySelector(".replies .results"));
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
  for (const it of document.querySelectorAll(".map :is(.arrow, .piece)")) {
    it.classList.toggle("in-hand", units.includes(it.getAttribute("data-of") ?? it.getAttribute("data-unit") ?? ""));
  }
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
    if (isOver) passOn(hand.unit);
    take();
  },
  true,
);

document.addEventListener("scroll", countUnseenOrders, true);
