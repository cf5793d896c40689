// What each release saved, opened by the WebAssembly in a real browser. `tests/past` compares 0.1.0's games with their pins.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { install, startHost } from "../site.js";
import { startFoeman } from "../support.js";

const RELEASES = fileURLToPath(new URL("../../tests/released/", import.meta.url));
/** Some of the games on each one's phone, with their steps. */
const PHONES = {
  "0.1.0": { duel: 14, monmouth: 14, patrol: 14, "skirmish-over": 13 },
  "0.2.0": { crossroads: 14, "forty-five": 14, "made-over": 2 },
};

const [foeman, host] = await Promise.all([startFoeman(), startHost()]);
after(() => Promise.all([foeman.stop(), host.stop()]));

async function newPhone(t) {
  const player = await install(foeman.browser, host);
  t.after(() => player.page.context().close());
  await player.page.goto(host.address);
  return player;
}

const screenOf = async (player) => (await player.page.locator("form.play").innerText()).replace(/^Last played .*\n/m, "");

async function playOn(t, release) {
  const player = await newPhone(t);
  const { page } = player;
  await page.evaluate(async (rows) => {
    const database = await new Promise((resolve) => (indexedDB.open("foeman").onsuccess = (it) => resolve(it.target.result)));
    const store = database.transaction("rows", "readwrite").objectStore("rows");
    for (const [key, row] of Object.entries(rows)) store.put(Uint8Array.from(atob(row), (it) => it.charCodeAt(0)), key);
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
    database.close();
  }, JSON.parse(gunzipSync(readFileSync(`${RELEASES}${release}/phone.json.gz`))));

  for (const [game, steps] of Object.entries(PHONES[release])) {
    const open = () => page.goto(`${host.address}play?game=${game}`).then(() => screenOf(player));
    const saved = await open();
    for (const way of ["undo", "redo"]) {
      for (let step = 0; step < steps; step++) await player.choose(way);
      await page.locator(`button[value=${way}]:disabled`).waitFor();
    }
    assert.equal(await open(), saved, game);

    if (game.endsWith("-over")) continue;
    await player.tap("button.main");
    assert.notEqual(await open(), saved, game);
    for (const way of ["undo", "undo", "redo"]) await player.choose(way);
    assert.equal(await open(), saved, game);
  }
  assert.deepEqual(player.faults, []);
}

for (const release of Object.keys(PHONES)) {
  test(`the games on a phone with ${release} open, undo to their start, redo and play on`, (t) => playOn(t, release));
}

test("each export shows on a phone as it does on a computer", async (t) => {
  const player = await newPhone(t);
  for (const file of readdirSync(`${RELEASES}0.1.0/exports`)) {
    const path = `${RELEASES}0.1.0/exports/${file}`;
    const { name: game } = foeman.cli("import", path);
    await player.page.goto(host.address);
    await player.page.getByText("Import a game").tap();
    await player.page.getByLabel("An exported game").setInputFiles(path);
    await player.tap("[action=import] button");
    await player.page.goto(`${host.address}play?game=${game}`);

    const computer = await foeman.visit(`play?game=${game}`);
    assert.equal(await screenOf(player), await screenOf(computer), game);
    await computer.page.context().close();
  }
  assert.deepEqual(player.faults, []);
});
