// A campaign, as a player would meet it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startFoeman } from "./support.js";

const foeman = await startFoeman();
after(() => foeman.stop());

const zone = (key) => `.chart [data-zone="${key}"] .touch`;
const viewBox = async (page) => (await page.locator(".atlas .chart").getAttribute("viewBox")).split(" ").map(Number);

test("a turn with one march and no battle takes at most 7 taps, despatch and all", async () => {
  const player = await foeman.visit("new?scenario=forty-five");
  await player.page.getByText("More options").tap();
  await player.page.fill("[name=seed]", "2");
  await player.tap("button.main");
  await player.choose("continue");
  assert.match(await player.text(), /Late August 1745/);
  player.taps = 0;
  await player.tap(zone("fort-augustus"));
  assert.match(await player.page.locator("#zone").innerText(), /2 zones, raises 4/);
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
  const player = await foeman.visit("play?game=join", { reducedMotion: "reduce" });
  const { page } = player;
  await player.tap(page.locator(".chart .host.enemy", { hasText: "Albemarle" }).locator(".plate"));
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
  assert.equal(await page.locator(".atlas").count(), 1);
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

test("the map pans and zooms under the fingers, and stays put when a zone is tapped", async () => {
  foeman.cli("new", "forty-five", "--name", "map", "--seed", "2");
  foeman.cli("answer", "map", "continue");
  const player = await foeman.visit("play?game=map");
  const { page } = player;
  const touch = await page.context().newCDPSession(page);
  async function gesture(...moments) {
    for (const [index, fingers] of moments.entries()) {
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      await touch.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    return viewBox(page);
  }
  const start = await viewBox(page);
  const panned = await gesture([[250, 300]], [[220, 280]], [[190, 260]]);
  assert.ok(panned[0] > start[0] + 100 && panned[1] > start[1] + 50 && panned[2] === start[2]);
  assert.equal(await page.locator("#zone").count(), 0);
  const pinched = await gesture([[150, 300], [230, 300]], [[145, 300], [235, 300]], [[135, 300], [245, 300]]);
  assert.ok(pinched[2] < panned[2] * 0.8);
  await page.getByLabel("Zoom out").tap();
  const wider = await viewBox(page);
  assert.ok(wider[2] > pinched[2] * 1.5);
  assert.ok((await page.locator(zone("badenoch")).boundingBox()).width >= 43.5);
  await player.tap(zone("badenoch"));
  assert.deepEqual(await viewBox(page), wider);
});

/** The names that can be seen, and each pair of things on the map that lie over one another. */
function crowding(page) {
  return page.evaluate(() => {
    const shown = (parts) => [...document.querySelectorAll(parts)].filter((it) => it.checkVisibility({ visibilityProperty: true }));
    const names = shown(".atlas .zone-name").filter((it) => it.getBoundingClientRect().width > 0);
    // A line's box has spare room above and below its letters.
    const isOver = (one, other) => {
      const [a, b] = [one, other].map((it) => it.getBoundingClientRect());
      return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 3 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 6;
    };
    const things = [...names, ...shown(".atlas .plate, .atlas .general, .zoom")];
    const pairs = names.flatMap((name) => things.filter((it) => it !== name && isOver(name, it)).map((it) => [name.textContent, it.textContent]));
    return { names: names.length, pairs };
  });
}

test("at any zoom, no name lies over another, or under a counter or a button", async () => {
  for (const scenario of ["forty-five", "monmouth"]) {
    foeman.cli("new", scenario, "--name", scenario, "--seed", "2");
    foeman.cli("answer", scenario, "continue");
    const { page } = await foeman.visit(`play?game=${scenario}`);
    for (const zoom of ["Zoom in", "Zoom out", "Zoom out", ""]) {
      const { names, pairs } = await crowding(page);
      assert.deepEqual(pairs, []);
      assert.ok(names > 0);
      if (zoom) await page.getByLabel(zoom).tap();
      await page.waitForTimeout(400);
    }
  }
});

test("a march can be made with no script", async () => {
  foeman.cli("new", "forty-five", "--name", "plain", "--seed", "2");
  foeman.cli("answer", "plain", "continue");
  const player = await foeman.visit("play?game=plain", { javaScriptEnabled: false });
  await player.tap(zone("mull"));
  await player.tap("button.main");
  assert.equal(foeman.cli("show", "plain").campaign.forces[0].zone, "mull");
});

test("on their own board, the player keeps tallies and is given the Government's orders", async () => {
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
