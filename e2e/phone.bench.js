// How long a slow phone takes to answer a tap with no server, and how soon one phone sees another's tap.
//
// Chromium throttles a page but not its workers. So each time is given twice: as it was measured, and
// with all the wait for the worker, the disk's included, counted four times.

import { begin, install, startHost } from "./site.js";
import { startFoeman } from "./support.js";

const SLOWER = 4;

/** Has a page note how long it is from sending a request to its runner until it has the answer. */
function timeTheRunner() {
  globalThis.Worker = class extends Worker {
    constructor(address) {
      super(address);
      this.addEventListener("message", () => (globalThis.lastWait = performance.now() - this.sent));
    }

    postMessage(...message) {
      this.sent = performance.now();
      super.postMessage(...message);
    }
  };
}

/** From the tap until the next screen has been laid out, in milliseconds, both ways. */
async function timed({ page }, selector) {
  await page.waitForTimeout(100);
  return page.locator(`${selector}:not([disabled])`).first().evaluate(async (target, slower) => {
    const swapped = new Promise((resolve) => new MutationObserver(resolve).observe(document.body, { childList: true, subtree: true }));
    const began = performance.now();
    target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    await swapped;
    document.body.getBoundingClientRect();
    const onThePage = performance.now() - began;
    return [onThePage, onThePage + (slower - 1) * globalThis.lastWait];
  }, SLOWER);
}

function report(what, times) {
  const sorted = times.toSorted((one, other) => one - other).map(Math.round);
  console.log(`${what}: median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms, of ${sorted.length}`);
}

/** The times of five rounds' taps, by the button. */
async function rounds(player, address, fields) {
  const times = { "end-turn": [], done: [] };
  await begin(player, address, fields);
  await player.choose("ready");
  for (let round = 0; round < 5; round += 1) {
    for (const id in times) times[id].push(await timed(player, `button[value="${id}"]`));
  }
  return times;
}

const foeman = await startFoeman("--lan", "--address", "127.0.0.1");
const host = await startHost();
const player = await install(foeman.browser, host).finally(host.stop);
await (await player.page.context().newCDPSession(player.page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
await player.page.addInitScript(timeTheRunner);
const [taps, sheets, slowSheets] = [[], [], []];
for (const seed of ["1", "2", "3", "4"]) {
  taps.push(...Object.values(await rounds(player, host.address, { scenario: "fire-team", seed })).flat());
  const duel = { scenario: "duel", go: "1", first: "player", seed };
  sheets.push(...(await rounds(player, host.address, duel))["end-turn"]);
  slowSheets.push(...(await rounds(player, host.address, { ...duel, rulebook: "one-page", turns: "alternating" }))["end-turn"]);
}
for (const [what, times] of [["A tap", taps], ["The marshal's sheet", sheets], ["The same by its slowest rulebook", slowSheets]]) {
  report(what, times.map((it) => it[0]));
  report(`${what}, with the worker's share counted four times`, times.map((it) => it[1]));
}

foeman.cli("new", "fire-team", "--name", "shared");
foeman.cli("answer", "shared", "ready");
const [one, other, delays] = [await foeman.visit(), await foeman.visit(), []];
for (const { page } of [one, other]) await page.goto(new URL("play?game=shared", foeman.address).href);
for (let tap = 0; tap < 20; tap += 1) {
  await one.page.waitForTimeout(1000 + tap * 37);
  const seen = other.page.evaluate(() => new Promise((resolve) => new MutationObserver(() => resolve(Date.now())).observe(document.body, { childList: true, subtree: true })));
  const tapped = await one.page.locator(`button[value="${tap % 2 ? "undo" : "end-turn"}"]`).evaluate((it) => (it.click(), Date.now()));
  delays.push((await seen) - tapped);
}
report("Another's tap is seen", delays);
await foeman.stop();
