// Makes the play screen quick: a tap swaps the screen in place and keeps its scroll, and places on
// the map can be tapped. Without this, the same links and forms work a page at a time.

import { graft, partsHeld } from "./graft.js";
import { countUnseenOrders, followTheSheet, showTheOrderInHand } from "./orders.js";
import { fetchText, formFields, showAlert, showTrouble } from "./pages.js";
import { replayIfNew } from "./replay.js";
import { DOUBLE_TAP } from "./shield.js";
import { settleMap } from "./viewport.js";

/** Nobody plays a whole screen in less than this, so a second tap on the main button is a slip. */
const SLOW_DOUBLE_TAP = 900;

/** A tap that is answered within this shows no sign of waiting. */
const AT_ONCE = 300;

const NO_ANSWER =
  "Foeman isn’t answering, so that tap may not have been saved. Start Foeman again, then reload.";

let waiting = false;
/** How many screens have been swapped in. */
let swaps = 0;
/** A tap that came while the last one was still on its way. */
let queued = { name: "", value: "" };
/** Where the last tap landed. */
let finger = { x: -1, y: -1 };

/** @returns {HTMLFormElement | null} */
function playScreen() {
  return document.querySelector("form.play");
}

/**
 * Fetches those parts of a screen that are not on this one.
 * @param {string} address
 * @param {URLSearchParams} [tap]
 */
async function fetchScreen(address, tap, held = partsHeld()) {
  const asked = new URL(address, location.href);
  (tap ?? asked.searchParams).set("has", held);
  const { text, isTaken } = await fetchText(asked.href, tap);
  // Only a screen comes with no head. Any other page is a refusal, of which the body is shown.
  const body = document.createElement("body");
  body.innerHTML = text.split("</head>").at(-1) ?? "";
  return { body, isTaken };
}

/**
 * Fetches the next screen and shows it. A screen that refuses a tap is shown like any other.
 * @param {string} address
 * @param {URLSearchParams} [tap] the form to post, if this is not just a link
 */
async function load(address, tap) {
  const screen = playScreen();
  if (waiting || !screen) return;
  waiting = true;
  const slow = setTimeout(() => screen.setAttribute("aria-busy", "true"), AT_ONCE);
  const [began, spot] = [performance.now(), finger];
  let taken = false;
  try {
    const answer = await fetchScreen(address, tap);
    restButtonUnder(spot, began, !swap(screen, answer.body, address, (answer.isTaken && (tap?.get("choice") ?? tap?.get("go"))) || ""));
    taken = answer.isTaken;
  } catch {
    showAlert(screen, NO_ANSWER);
  } finally {
    clearTimeout(slow);
    screen.removeAttribute("aria-busy");
    waiting = false;
  }
  const { name, value } = queued;
  queued = { name: "", value: "" };
  const stillOffered = buttonFor(value);
  if (taken && stillOffered && value !== (tap?.get(name) ?? "")) stillOffered.click();
}

/**
 * Shows what another device has done, unless the player is in the middle of a tap or of typing.
 * @param {HTMLFormElement} screen
 */
export async function catchUp(screen) {
  const swapsBefore = swaps;
  const answer = await fetchScreen(location.href).catch(() => null);
  const isTyping = document.activeElement instanceof HTMLInputElement;
  if (!answer?.isTaken || waiting || isTyping || swaps !== swapsBefore || !screen.isConnected) return;
  const alert = screen.querySelector(".alerts .alert");
  const sameScene = swap(screen, answer.body, location.href);
  // Word of a refused tap is not swept away unread, and a finger on its way must not land on a new main button.
  if (alert && sameScene) document.querySelector(".alerts")?.replaceChildren(alert);
  const main = document.querySelector(".foot .main")?.getBoundingClientRect();
  if (main && !sameScene) {
    restButtonUnder({ x: main.x + main.width / 2, y: main.y + main.height / 2 }, performance.now(), true);
  }
}

/**
 * Makes a choice that another screen of the game offers, without showing that screen.
 * @param {string} address
 * @param {(screen: Element) => string | null | undefined} pick
 */
export async function chooseFrom(address, pick) {
  const [screen, swapsBefore] = [playScreen(), swaps];
  if (!screen || waiting) return;
  const answer = await fetchScreen(address, undefined, "").catch(() => showAlert(screen, NO_ANSWER));
  const choice = answer && swaps === swapsBefore && pick(answer.body);
  if (choice) post(screen, "choice", choice);
}

/** @param {string} value */
function buttonFor(value) {
  return [...document.querySelectorAll("button")].find((it) => value !== "" && !it.hidden && it.value === value);
}

/**
 * @param {HTMLFormElement} old
 * @param {Element} body
 * @param {string} address
 * @param {string} choice the one that led to it if it was taken, or else undo or redo
 * @returns {boolean} whether it is the same scene
 */
function swap(old, body, address, choice = "") {
  const scrollers = [".scroll", ".panel"];
  const scrolled = scrollers.map((part) => old.querySelector(part)?.scrollTop ?? 0);
  const focused = document.activeElement;
  const { scene, panel } = old.dataset;
  // To take away what has the focus would have the browser work out the half-changed screen.
  if (focused instanceof HTMLElement) focused.blur();
  graft(body);
  swaps += 1;

  const screen = playScreen();
  if (screen?.querySelector(".alert.unsaved")) showTrouble("Not saved");
  const kept = new URL(screen?.dataset.here ?? address, location.href);
  for (const news of ["repeat", "noted", "went"]) kept.searchParams.delete(news);
  // The browser's Back button closes a panel, but does not wade through every tap.
  if (panel === "play" && screen?.dataset.panel !== "play" && kept.href !== location.href) {
    history.pushState(null, "", kept);
  } else if (kept.href !== location.href) {
    history.replaceState(null, "", kept);
  }
  if (!screen) return false;

  const sameScene = screen.dataset.scene === scene;
  followTheSheet(choice);
  scrollers.forEach((part, index) => {
    if (scrolled[index]) screen.querySelector(part)?.scrollTo(0, sameScene ? scrolled[index] : 0);
  });
  if (sameScene && choice) showTheOrderInHand();
  const again = focused instanceof HTMLButtonElement ? buttonFor(focused.value) : undefined;
  (again?.offsetParent ? again : screen.querySelector("h1"))?.focus({ preventScroll: true });
  settle();
  return sameScene;
}

function settle() {
  settleMap();
  // It measures the screen, which by then has been laid out anyway.
  requestAnimationFrame(countUnseenOrders);
  replayIfNew();
}

/**
 * Rests the button that has come up under the finger, and no other. Otherwise a double tap on
 * "End my turn" would land on the "Done" that takes its place.
 * @param {{ x: number, y: number }} spot
 * @param {number} tappedAt
 * @param {boolean} newScene
 */
function restButtonUnder({ x, y }, tappedAt, newScene) {
  const button = x < 0 ? null : document.elementFromPoint(x, y)?.closest("button");
  if (!button || button.disabled) return;
  const pause = newScene && button.matches(".main") ? SLOW_DOUBLE_TAP : DOUBLE_TAP;
  button.disabled = true;
  button.classList.add("resting");
  const wake = () => {
    button.disabled = false;
    button.classList.remove("resting");
  };
  setTimeout(wake, tappedAt + pause - performance.now());
}

/**
 * @param {HTMLFormElement} screen
 * @param {string} name
 * @param {string} value
 */
function post(screen, name, value) {
  if (waiting) {
    queued = { name, value };
    return;
  }
  const tap = formFields(screen);
  tap.set(name, value);
  load(screen.action, tap);
}

document.addEventListener("submit", (event) => {
  const screen = playScreen();
  if (screen && event.target === screen && event.submitter instanceof HTMLButtonElement) {
    event.preventDefault();
    post(screen, event.submitter.name, event.submitter.value);
  }
});

document.addEventListener("click", (event) => {
  const screen = playScreen();
  if (!screen || !(event.target instanceof Element)) return;
  // A click from the keyboard has no detail, and no finger.
  finger = event.detail > 0 ? { x: event.clientX, y: event.clientY } : { x: -1, y: -1 };
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  const link = event.target.closest("a");
  const choice = link?.getAttribute("data-choice");
  const address = link?.getAttribute("href");
  if (choice) {
    event.preventDefault();
    post(screen, "choice", choice);
  } else if (address?.startsWith("play?")) {
    event.preventDefault();
    load(address);
  }
});

// "Why?" unfolds at the foot of its card, which may be out of sight, and so does a question before an ending.
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target instanceof HTMLDetailsElement && target.open && target.matches(".why, .sure")) {
      target.scrollIntoView({ block: "nearest" });
    }
  },
  true,
);

addEventListener("popstate", ({ state }) => {
  // Whichever script gave it a state will bring that page back.
  if (state) return;
  if (playScreen()) load(location.href);
  else location.reload();
});

followTheSheet("");
settle();
