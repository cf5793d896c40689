// A campaign, as a player would meet it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { ONLY_IN_A_SOAK, startFoeman } from "./support.js";

const foeman = await startFoeman();
after(() => foeman.stop());

const zone = (key) => `.chart [data-zone="${key}"] .touch`;

test("a turn with one march and no battle takes at most 7 taps, despatch and all", async () => {
  const player = await foeman.visit("new?scenario=forty-five");
  await player.page.getByText("More options").tap();
  await player.page.fill("[name=seed]", "2");
  await player.tap("button.main");
  await player.choose("continue");
  assert.match(await player.text(), /Late August 1745/);
  player.taps = 0;
  await player.tap(zone("fort-augustus"));
  assert.match(await player.page.locator(".latest").innerText(), /2 zones, raises 4/);
  await player.tap(player.page.getByRole("button", { name: "March to Fort Augustus" }));
  await player.choose("end-turn");
  assert.equal(await player.heading(), "A despatch");
  assert.match(await player.page.locator(".despatch").innerText(), /Cope’s army \(5\) marches from Stirling/);
  while ((await player.heading()) === "A despatch") await player.choose("continue");
  assert.equal(await player.heading(), "Your move");
  assert.match(await player.text(), /Early September 1745/);
  assert.ok(player.taps <= 7, `${player.taps} taps`);
  assert.deepEqual(player.faults, []);
});

test("from the map into a battle and back, with undo across both joins", async () => {
  foeman.cli("new", "monmouth", "--name", "join", "--seed", "2", "--set", "policy=hesitation");
  foeman.cli("answer", "join", "continue");
  const player = await foeman.visit("play?game=join");
  const { page } = player;
  await player.tap(page.locator(".chart .host.enemy", { hasText: "Albemarle" }).locator(".body"));
  await player.tap("button.main");
  await player.choose("end-turn");
  assert.equal(await player.heading(), "Skirmish at Exeter");

  await player.choose("fight:table");
  assert.equal(await player.heading(), "Set up the table");
  const table = await page.locator(".map .place").allTextContents();
  await player.choose("undo");
  assert.equal(await player.heading(), "Skirmish at Exeter");
  await player.choose("fight:table");
  assert.deepEqual(await page.locator(".map .place").allTextContents(), table);

  await player.choose("ready");
  await player.panel("correct");
  await player.choose("leader-lost:albemarle");
  await player.panel("correct");
  await player.end("player");
  await player.tap(page.getByRole("button", { name: "Back to the map" }));
  assert.equal(await page.locator(".viewport .chart").count(), 1);
  assert.match(await page.locator(".latest").innerText(), /You win a skirmish at Exeter[^]*Albemarle is killed or taken/);
  await player.panel("journal");
  assert.match(await player.text(), /You win a skirmish at Exeter[^]*Albemarle is killed or taken/);

  await player.panel("journal");
  await player.choose("undo");
  assert.equal(await page.locator("button.main").innerText(), "Back to the map");
  await player.choose("undo");
  assert.deepEqual(await page.locator(".map .place").allTextContents(), table);
  assert.equal(foeman.cli("show", "join").campaign.reports.filter((it) => it.leaders.includes("Albemarle")).length, 1);
  assert.deepEqual(player.faults, []);
});

test("a march can be made with no script", async () => {
  foeman.cli("new", "forty-five", "--name", "plain", "--seed", "2");
  foeman.cli("answer", "plain", "continue");
  const player = await foeman.visit("play?game=plain", { javaScriptEnabled: false });
  await player.tap(zone("mull"));
  await player.tap("button.main");
  assert.equal(foeman.cli("show", "plain").campaign.forces[0].zone, "mull");
});

test("on their own board, the player keeps tallies and is given the Government's orders", ONLY_IN_A_SOAK, async () => {
  foeman.cli("new", "own-board", "--name", "board", "--seed", "2", "--set", "policy=indirect-action");
  const player = await foeman.visit("play?game=board");
  await player.choose("tally:towns:1");
  await player.choose("met:yes");
  await player.choose("continue");
  if ((await player.heading()) === "Your half") await player.choose("end-turn");
  assert.equal(await player.heading(), "News: Indirect action");
  assert.equal(await player.page.locator(".despatch li").count(), 8);
  assert.equal(await player.page.locator(".tallies li", { hasText: "News towns" }).locator("strong").innerText(), "1");
});
