// A battle made to order, and the series that follows it, as a player would meet them.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { install, startHost } from "./site.js";
import { ONLY_IN_A_SOAK, startFoeman } from "./support.js";

const foeman = await startFoeman();
after(() => foeman.stop());

/** Taps something that starts trial games, and waits for what they lead to. */
async function throughTheTrials(player, words, arrival) {
  await player.tap(player.page.getByText(words, { exact: true }));
  await player.page.waitForURL(arrival, { timeout: 200_000 });
}

async function answerTheForm(player) {
  await player.tap("a.surprise");
  await player.page.locator("label:has([name=units][value='4'])").tap();
  await player.page.selectOption("[name=rulebook]", "elements");
  await throughTheTrials(player, "Make a battle", /offer\?/);
}

test("the second time, it takes at most 3 taps to the deployment, and Back skips the trial games", async () => {
  const player = await foeman.visit();
  const { page } = player;
  await answerTheForm(player);
  const first = page.url();
  await throughTheTrials(player, "Throw again", (it) => it.pathname.endsWith("offer") && it.href !== first);
  await page.goBack();
  assert.equal(page.url(), first);

  await page.goto(foeman.address);
  player.taps = 0;
  await throughTheTrials(player, "Surprise me", /offer\?/);
  assert.match(await player.text(), /won \d+ of 200 trial games, by “Elements/);
  await player.tap("text=Play it");
  assert.equal(await player.heading(), "Set up the table");
  assert.ok(player.taps <= 3, `${player.taps} taps`);
  assert.deepEqual(player.faults, []);
});

test("from a finished battle into a series and its next battle, with undo across the join", async () => {
  foeman.cli("new", "skirmish", "--name", "first", "--seed", "1", "--enemy", "greedy");
  foeman.cli("answer", "first", "end:enemy");
  const player = await foeman.visit("play?game=first");
  await player.tap("text=Fight the next");
  await player.tap("text=Begin the series");
  assert.equal(await player.heading(), "Battle 2: you fight a rearguard");
  await player.tap("text=Fight it on the table");
  await player.page.getByRole("heading", { name: "Set up the table" }).waitFor();
  await player.choose("undo");
  assert.equal(await player.heading(), "Battle 2: you fight a rearguard");
  await player.choose("redo");
  await player.panel("correct");
  await player.end("player");
  await player.choose("continue");
  assert.match(await player.text(), /Best of three: 1 all/);
  assert.deepEqual(player.faults, []);
});

test("a phone with no signal makes one too", ONLY_IN_A_SOAK, async (t) => {
  const host = await startHost();
  const player = await install(foeman.browser, host).finally(host.stop);
  t.after(() => player.page.context().close());
  await player.page.goto(host.address);
  await answerTheForm(player);
  await player.tap("text=Play it");
  assert.equal(await player.heading(), "Set up the table");
});
