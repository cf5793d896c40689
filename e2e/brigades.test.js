// A big battle at the table, on a phone: its tap counts, dragging, catching up, and orders read aloud.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startFoeman } from "./support.js";

const foeman = await startFoeman();
after(() => foeman.stop());

const side = (names) => names.map((it) => `${it} Brigade:\n4x ${it} (infantry)`).join("\n");
const SETTINGS = [`player-teams=${side(["Red", "White", "Blue"])}`, `enemy-teams=${side(["Gold", "Green", "Grey"])}`, "first=player", "doctrine=greedy"];

/** Twelve a side in three brigades, on the 6 x 4 ft table of The crossroads, at the first turn. */
function begin(name, ...answers) {
  foeman.cli("new", "crossroads", "--name", name, "--seed", "1", ...SETTINGS.flatMap((it) => ["--set", it]));
  return ["ready", ...answers].map((id) => foeman.cli("answer", name, id)).at(-1);
}

function depths(name, whose) {
  return foeman.cli("show", name).units.filter((it) => it.side === whose).map((it) => it.at[1]);
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A real finger, from one point of the screen to another. It counts as two taps. */
async function drag(player, from, to) {
  const [session, before] = [await player.page.context().newCDPSession(player.page), await player.page.locator(".bar .note").elementHandle()];
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  for (const part of [0.5, 1]) {
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) }] });
  }
  // A finger that is lifted in mid-sweep is a fling, which the next tap only stops.
  await player.page.waitForTimeout(150);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await before.waitForElementState("hidden");
  player.taps += 2;
}

test("a round in which all twelve move takes 8 taps, and the same again takes 3", async (t) => {
  begin("march");
  const [player, start] = [await foeman.visit("play?game=march"), depths("march", "player")];
  for (const brigade of ["Red Brigade", "Blue Brigade"]) {
    await player.tap(player.page.locator(".together .chip", { hasText: brigade }));
    const rings = await player.page.locator(".map .spot.likely").all();
    const heights = await Promise.all(rings.map(async (it) => (await middleOf(it)).y));
    await player.tap(rings[heights.indexOf(Math.min(...heights))]);
  }
  const flag = await middleOf(player.page.locator(".map .standard"));
  await drag(player, flag, { x: flag.x, y: flag.y - 70 });
  assert.match(await player.page.locator(".foot .latest").innerText(), /White Brigade moved/);
  await player.choose("end-turn");
  await player.choose("done");
  const moved = depths("march", "player");
  assert.ok(moved.every((it, index) => it > start[index]), `${start} to ${moved}`);
  assert.equal(player.taps, 8);

  await player.tap(".together .again");
  await player.choose("end-turn");
  await player.choose("done");
  // By now the enemy is in the way of some.
  assert.ok(depths("march", "player").filter((it, index) => it > moved[index]).length > 6);
  assert.equal(player.taps, 11);
  assert.deepEqual(player.faults, []);
  t.diagnostic("taps: 8 with all moving, 3 for the same again");
});

test("a round in which eight a side fire to effect, and a brigade moves, takes no more than 25", async (t) => {
  const view = begin("fire");
  const row = (depth) => view.places.filter((it) => Math.abs(it.at[1] - depth) < 8).sort((one, other) => one.at[0] - other.at[0]);
  const line = (whose, depth) => view.units.filter((it) => it.side === whose).map((it, index) => `put:${it.id}:${row(depth)[index].id}`);
  const puts = new Set(view.extras.map((it) => it.id));
  foeman.cli("answer", "fire", [...line("player", 46), ...line("enemy", 61)].filter((it) => puts.has(it)).join("+"));

  const player = await foeman.visit("play?game=fire");
  for (const { id } of view.units.filter((it) => it.side === "enemy").slice(0, 8)) await player.choose(`hit:${id}:3-hits`);
  await player.tap(player.page.locator(".together .chip", { hasText: "Blue Brigade" }));
  await player.tap(".map .spot.likely");
  await player.choose("end-turn");
  const firers = await player.page.locator(".order:has(.results)").evaluateAll((all) => all.map((it) => it.dataset.units));
  for (const unit of firers.slice(0, 8)) await player.result(unit, "2-hits");
  await player.choose("done");
  const journal = foeman.cli("show", "fire").journal.join("\n");
  assert.deepEqual([journal.match(/takes 3 hits/g).length, journal.match(/takes 2 hits/g).length], [8, 8]);
  assert.ok(player.taps <= 25, `${player.taps} taps`);
  t.diagnostic(`taps: ${player.taps} with eight a side firing`);
});

test("one screen catches up with a player who has played on alone", async () => {
  begin("late");
  const [player, start] = [await foeman.visit("play?game=late&panel=correct"), depths("late", "enemy")];
  await player.tap(player.page.getByText("Catch up…"));
  await player.tap('button[value^="lose-figure:red-1+"]');
  await player.choose("destroyed:blue-4");
  const flag = await middleOf(player.page.locator(".map .standard.enemy").first());
  await drag(player, flag, { x: flag.x, y: flag.y + 50 });
  await player.choose("round:4");
  assert.equal(await player.heading(), "Catch up");
  await player.tap("a.main");
  assert.match(await player.text(), /Round 4[^]*Your turn[^]*3 of 15 hits taken/);
  assert.equal(depths("late", "enemy").filter((it, index) => it < start[index]).length, 4);
  assert.deepEqual(player.faults, []);
});

test("results that are on the sheet reach the counters before any catching up", async () => {
  foeman.cli("new", "fire-team", "--name", "half", "--seed", "1", "--set", "doctrine=greedy");
  const sheet = ["ready", "put:gun-team:crossroads", "end-turn"].map((id) => foeman.cli("answer", "half", id)).at(-1);
  foeman.cli("answer", "half", sheet.prompt.choices.map((it) => it.id).find((it) => /^result:.*:casualties$/.test(it)));
  const player = await foeman.visit("play?game=half&panel=catch-up");
  assert.equal(await player.page.locator('button[value^="round:"]').count(), 0);
  await player.choose("done");
  assert.equal(await player.heading(), "Catch up");
  assert.equal(await player.page.locator('button[value^="regain-figure:"]').count(), 1);
});

/** Opens a game in a browser whose voice says everything at once, and keeps what it has said. */
async function listenTo(name) {
  const player = await foeman.visit();
  await player.page.clock.install();
  await player.page.addInitScript(() => {
    window.heard = [];
    speechSynthesis.speak = (utterance) => {
      window.heard.push(utterance.text);
      utterance.dispatchEvent(new Event("end"));
    };
  });
  await player.page.goto(`${foeman.address}play?game=${name}`);
  return { player, heard: () => player.page.evaluate(() => window.heard) };
}

test("orders are read aloud one by one, and the choice is remembered", async () => {
  begin("aloud", "end-turn");
  const { player, heard } = await listenTo("aloud");
  assert.deepEqual(await heard(), []);
  await player.page.getByText("Read aloud").tap();
  assert.match((await heard()).join("|"), /^[^|]+\. Advance \d+ inches [^|]+$/);
  const orders = await player.page.locator(".order").count();
  await player.page.clock.runFor(10_500 * orders);
  assert.equal(new Set(await heard()).size, orders);
  assert.match((await heard()).at(-1), /That is the last order\.$/);
  await player.page.reload();
  await player.page.waitForFunction(() => window.heard.length === 1);
});

test("the question about unreported moves is read aloud before the first order, and only then", async () => {
  begin("doubt", "end-turn", "done", "end-turn");
  const { player, heard } = await listenTo("doubt");
  await player.page.getByText("Read aloud").tap();
  await player.page.getByRole("button", { name: "No effect" }).first().tap();
  await player.page.waitForFunction(() => window.heard.length > 1);
  assert.deepEqual((await heard()).map((it) => it.includes("Did you move ")), [true, false]);
});

test("an order in the very words of the last is read aloud again", async () => {
  const settings = ["player-teams=Alpha, Bravo", "enemy-teams=One, Two", "doctrine=envelopment", "turns=initiative"];
  foeman.cli("new", "own-table", "--name", "again", "--seed", "1", ...settings.flatMap((it) => ["--set", it]));
  for (const id of ["ready", "done", "result:one:suppressed", "end-turn"]) foeman.cli("answer", "again", id);
  const { player, heard } = await listenTo("again");
  await player.page.getByText("Read aloud").tap();
  await player.result("one", "suppressed");
  const [first, ...rest] = await heard();
  assert.match(first, /^One\. Fire on Bravo/);
  assert.deepEqual(rest, [first]);
});
