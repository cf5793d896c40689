// Reads the enemy's orders aloud in the browser's own voice, one by one, for a player whose hands are full.
//
// After a move it waits, and goes on by itself. After an attack it waits for the result, which passes on.

import { recall, remember } from "./memory.js";
import { takeTheNextOrder, watchTheHand } from "./orders.js";

/** Seconds between two orders, until the player chooses. */
const USUAL_PAUSE = 10;

const voice = "speechSynthesis" in window ? speechSynthesis : undefined;
/** @type {{ isOn: boolean, pause: number }} */
let wish = { isOn: false, pause: USUAL_PAUSE, ...recall("aloud") };
/** What was last read, so that a tap which changes nothing in it does not start it again. */
let lastRead = "";
/** @type {string | null | undefined} */
let lastStep;
/** @type {Element | undefined} */
let inHand;
/** @type {SpeechSynthesisUtterance | undefined} */
let saying;
let waiting = 0;

/** @param {Element} order */
function wordsOf(order) {
  const text = (/** @type {string} */ part) => [...order.querySelectorAll(part)].map((it) => it.textContent?.trim()).join(" ");
  const words = `${text(":scope > header .named > strong")}. ${text(":scope > :is(.deed, p.quiet), :scope > .free > span")}`;
  return words.replace(/(\d+) (in|cm)(?=,| (?:toward|straight|from|beyond|short|left|right|off) )/g, (_, number, measure) => {
    const [one, many] = measure === "in" ? ["inch", "inches"] : ["centimetre", "centimetres"];
    return `${number} ${number === "1" ? one : many}`;
  });
}

function hush() {
  clearTimeout(waiting);
  if (saying) voice?.cancel();
  saying = undefined;
}

/** @param {Element} order */
function read(order) {
  hush();
  const [isLast, wantsAResult] = [!order.nextElementSibling, order.querySelector(".results") !== null];
  const question = order.previousElementSibling ? undefined : document.querySelector(".news.doubt p")?.textContent;
  const utterance = new SpeechSynthesisUtterance([question, wordsOf(order), isLast && "That is the last order."].filter(Boolean).join(" "));
  utterance.lang = document.documentElement.lang;
  // One that is on the device works offline, and sends nothing anywhere.
  const own = voice?.getVoices().filter((it) => it.localService && it.lang.startsWith("en")) ?? [];
  utterance.voice = own.find((it) => it.default) ?? own[0] ?? null;
  utterance.addEventListener("end", () => {
    if (saying === utterance && wish.pause > 0 && !isLast && !wantsAResult) waiting = setTimeout(takeTheNextOrder, 1000 * wish.pause);
  });
  saying = utterance;
  voice?.speak(utterance);
}

function keepUp() {
  const controls = document.querySelector(".aloud");
  controls?.toggleAttribute("hidden", !voice);
  controls?.querySelector("[data-aloud=switch]")?.setAttribute("aria-pressed", String(wish.isOn));
  const pause = controls?.querySelector("select");
  if (pause) pause.value = String(wish.pause);
  const [scene, step] = ["data-scene", "data-step"].map((it) => document.querySelector("form.play")?.getAttribute(it));
  const due = wish.isOn && voice && inHand ? `${scene} ${wordsOf(inHand)}` : "";
  // Where orders come one at a time, the next may be in the very same words.
  const isAnother = step !== lastStep && inHand?.matches(":only-child:not(.played)");
  if (due === "") hush();
  else if ((due !== lastRead || isAnother) && inHand) read(inHand);
  [lastRead, lastStep] = [due, step];
}

/** @param {Partial<typeof wish>} change */
function choose(change) {
  wish = { ...wish, ...change };
  remember("aloud", wish);
  keepUp();
}

document.addEventListener("click", ({ target }) => {
  const control = target instanceof Element ? target.closest("[data-aloud]")?.getAttribute("data-aloud") : undefined;
  if (control === "switch") choose({ isOn: !wish.isOn });
  else if (control === "again" && inHand) read(inHand);
});

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && target.closest(".aloud")) choose({ pause: Number(target.value) });
});

addEventListener("pagehide", hush);

watchTheHand((order) => {
  inHand = order;
  keepUp();
});
