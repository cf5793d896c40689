// Teaching Foeman a rulebook, and playing by it, as a player would.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startFoeman } from "./support.js";

const foeman = await startFoeman();
after(() => foeman.stop());

test("a rulebook is taught from a new battle's page, and the enemy's orders are then in its inches", async () => {
  const player = await foeman.visit("new?scenario=crossroads&doctrine=greedy&first=enemy");
  const { page } = player;
  await player.tap("text=Teach it your rules");
  await player.choose("one-hour-musket");
  await player.tap("text=Save, and go on");
  await page.locator("summary", { hasText: "Cavalry" }).tap();
  await page.fill("[name='troop/cavalry/move']", '18"');
  await player.choose("check");
  assert.match(await page.locator(".bars").innerText(), /6 hits\s+17%/);
  await player.tap("text=Play by these rules");
  assert.equal(await page.locator("[name=rulebook]").inputValue(), "my-rules");
  await player.tap("text=Start the battle");
  await player.choose("ready");
  assert.match(await page.locator(".orders").innerText(), /Advance 1[3-8] in/);
  assert.deepEqual(player.faults, []);
});

test("a handful of dice is labelled in the journal, and leaves room for its sentence", async () => {
  const settings = ["rulebook=one-page", "doctrine=greedy", "first=enemy"].flatMap((it) => ["--set", it]);
  let view = foeman.cli("new", "duel", "--name", "pool", "--seed", "2", "--on", "screen", ...settings);
  while (!view.journal.some((line) => line.includes("to save"))) view = foeman.cli("answer", "pool", view.prompt.choices[0].id);
  const { page } = await foeman.visit("play?game=pool&panel=journal");
  const line = page.locator(".journal > li", { hasText: "to save" }).first();
  assert.match(await line.innerText(), /to hit/);
  assert.ok((await line.locator("> :first-child").boundingBox()).width > 300);
});
