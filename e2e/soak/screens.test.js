// In Firefox and WebKit, every screen is within reach and every map can be read, in a narrow window and a wide one.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { inspect } from "../legible.js";
import { awkwardness, prepareScreens } from "../screens.js";
import { PHONE, TABLET, startProgram } from "../support.js";
import { ENGINE_NAMES, startEngine } from "../webdriver.js";

const foeman = await startProgram();
after(foeman.stop);
const SCREENS = await prepareScreens(foeman);

/** Runs in the page. */
function makeMeasurable() {
  for (const it of document.getAnimations()) it.cancel();
  // Firefox alone counts the pale edge round a name as part of its box.
  for (const it of document.querySelectorAll(".map text")) it.style.stroke = "none";
  // A desktop's scroll bar takes the taps along one edge, as a phone's does not.
  for (const it of document.querySelectorAll(".scroll")) it.style.overflowY = "hidden";
}

for (const name of ENGINE_NAMES) {
  test(`${name} shows every screen`, async (t) => {
    const [visitor, faults] = [await startEngine(name), []];
    t.after(visitor.stop);
    for (const size of [PHONE, TABLET]) {
      await visitor.driver.manage().window().setRect(size);
      for (const screen of SCREENS) {
        await visitor.open(foeman.address + screen, /./);
        await visitor.run(makeMeasurable);
        const found = [...(await visitor.run(awkwardness)), ...(size === PHONE && screen.startsWith("play") ? (await visitor.run(inspect)).faults : [])];
        faults.push(...found.map((it) => `${screen} at ${size.width}: ${it}`));
      }
      t.diagnostic(`${SCREENS.length} screens at ${await visitor.run(() => `${innerWidth}x${innerHeight}`)}`);
    }
    assert.deepEqual(faults, []);
  });
}
