// The marshal, as a player would meet it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startFoeman } from "./support.js";

const foeman = await startFoeman();
after(() => foeman.stop());

test("its skill and temperament are offered only with it, and reach the game", async () => {
  const player = await foeman.visit("new?scenario=fire-team");
  const { page } = player;
  await page.locator("summary").getByText("The enemy", { exact: true }).tap();
  assert.equal(await page.getByText("Its temperament").isVisible(), false);
  for (const choice of ["Marshal: thinks ahead", "Easy", "Rash"]) {
    await page.getByLabel(choice, { exact: true }).check();
  }
  await player.tap("button.main");
  assert.match(await page.locator("body").textContent(), /You face a rash marshal/);
  assert.deepEqual(player.faults, []);
});

test("a quiet round of a duel takes 2 taps, each order has a reason, and the plan is told last", async () => {
  foeman.cli("new", "duel", "--name", "duel", "--seed", "1", "--set", "difficulty=easy", "--set", "first=player");
  const player = await foeman.visit("play?game=duel");
  await player.choose("ready");
  await player.choose("end-turn");
  assert.equal(await player.heading(), "The enemy’s orders");
  const sheet = await player.page.locator("body").textContent();
  assert.ok(sheet.match(/It expects this to|It makes for|It wants you out|It has |This serves its plan|It found nothing/g).length >= 9);
  assert.doesNotMatch(sheet, /marshal’s plan was/);
  await player.choose("done");
  assert.equal(player.taps, 1 + 2);
  await player.panel("correct");
  await player.end("draw");
  assert.match(await player.text(), /The marshal’s plan was to/);
  await player.page.getByText("Where was it won and lost?").tap();
  await player.page.getByText("Your costliest move").waitFor();
  assert.deepEqual(player.faults, []);
});
