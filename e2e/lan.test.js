// Several phones on one game, from a server that shares.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openPhone, startFoeman } from "./support.js";

const foeman = await startFoeman("--lan", "--address", "127.0.0.1");
after(() => foeman.stop());
const [home] = foeman.address.split("?");

async function twoPlayers(t, name) {
  foeman.cli("new", "fire-team", "--name", name, "--seed", "1");
  foeman.cli("answer", name, "ready");
  const players = [await foeman.visit(), await foeman.visit()];
  for (const { page } of players) {
    t.after(() => page.context().close());
    await page.goto(`${home}play?game=${name}`);
  }
  return players;
}

/** Holds each player's tap back until all have been made, so that none has seen another's. */
async function atOnce(taps) {
  const held = [];
  const hold = (route) => {
    if (route.request().method() !== "POST") return route.continue();
    if (held.push(route) === taps.length) held.forEach((it) => it.continue());
  };
  for (const [{ page }] of taps) await page.route("**/play?*", hold);
  await Promise.all(taps.map(([player, target]) => player.tap(target)));
  for (const [{ page }] of taps) await page.unrouteAll();
}

const seen = ({ page }, revision) => page.locator(`[name=revision][value="${revision}"]`).waitFor({ state: "attached" });
const move = (unit, place) => `.map [data-choice="move:${unit}:${place}"]`;

test("the key is traded for a cookie, and a phone with none or a wrong one is refused", async () => {
  foeman.cli("new", "fire-team", "--name", "Private");
  const invited = await foeman.visit();
  assert.equal(invited.page.url(), home);
  assert.match(await invited.text(), /Private/);
  for (const address of [home, `${home}?key=${"0".repeat(32)}`, `${home}play?game=Private`]) {
    const text = await (await openPhone(foeman.browser, address)).text();
    assert.match(text, /Scan the code/);
    assert.doesNotMatch(text, /Private/);
  }
});

test("each sees the other's taps without touching anything", async (t) => {
  const [one, other] = await twoPlayers(t, "watched");
  await one.choose("end-turn");
  await seen(other, 2);
  assert.equal(await other.heading(), "The enemy’s orders");
  await other.choose("undo");
  await seen(one, 3);
  assert.equal(await one.heading(), "Your turn");
  assert.deepEqual([...one.faults, ...other.faults], []);
});

test("taps made at once are neither lost nor taken twice", async (t) => {
  const [one, other] = await twoPlayers(t, "crossed");
  const step = () => foeman.cli("show", "crossed").step;
  await one.counter("alpha");
  await other.counter("bravo");
  await atOnce([[one, move("alpha", "long-wall")], [other, move("bravo", "orchard")]]);
  assert.equal(step(), 3);
  await Promise.all([seen(one, 3), seen(other, 3)]);

  await atOnce([one, other].map((player) => [player, 'button[value="end-turn"]']));
  assert.equal(step(), 4);

  // These two cannot both stand, so whoever was second is told.
  await atOnce([[one, 'button[value="done"]'], [other, 'button[value="undo"]']]);
  await Promise.all([seen(one, 5), seen(other, 5)]);
  const told = [await one.text(), await other.text()].map((text) => text.includes("The game had moved on"));
  assert.deepEqual(told, step() === 5 ? [false, true] : [true, false]);
});

test("a phone that has lost touch stops saying that the game is saved, until it is back", async (t) => {
  const [{ page }] = await twoPlayers(t, "adrift");
  await page.context().setOffline(true);
  await page.locator(".bar .note", { hasText: "No connection" }).waitFor();
  await page.context().setOffline(false);
  await page.locator(".bar .note", { hasText: "saved" }).waitFor();
});
