// Every screen can be read and reached, at each size, in light and dark.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { awkwardness, prepareScreens } from "./screens.js";
import { IS_A_SOAK, PHONE, TABLET, startFoeman } from "./support.js";

const foeman = await startFoeman();
after(() => foeman.stop());

const SCREENS = await prepareScreens(foeman);

const SIZES = [
  [{ width: 360, height: 640 }, "light"],
  [PHONE, "dark"],
  [{ width: 820, height: 1180 }, "light"],
  [TABLET, "light"],
  [{ width: 1440, height: 900 }, "dark"],
];
// A sample has every other screen, at the smallest size and at one more.
test("every screen is within reach and has no serious fault, at each size", async () => {
  const { page } = await foeman.visit();
  const [home, faults] = [page.url(), []];
  for (const [number, screen] of SCREENS.entries()) {
    if (!IS_A_SOAK && number % 2 > 0) continue;
    await page.goto(home + screen);
    for (const [size, [viewport, colorScheme]] of SIZES.entries()) {
      if (!IS_A_SOAK && size > 0 && size !== number % SIZES.length) continue;
      const where = `${screen} at ${viewport.width}x${viewport.height} in ${colorScheme}`;
      await Promise.all([page.setViewportSize(viewport), page.emulateMedia({ colorScheme })]);
      faults.push(...(await page.evaluate(awkwardness)).map((fault) => `${where}: ${fault}`));
      // Axe is slow, so a sample gives it one screen in six, at one size.
      if (!IS_A_SOAK && (number % 6 > 0 || size !== number % SIZES.length)) continue;
      if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      faults.push(...serious.map(({ id, nodes }) => `${where}: ${id}: ${nodes[0].html}`));
    }
  }
  assert.deepEqual(faults, []);
});
