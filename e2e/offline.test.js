// The site that needs no server: the whole product, in a service worker.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { ROSTER, begin, install, siteFiles, startHost } from "./site.js";
import { IS_A_SOAK, ONLY_IN_A_SOAK, startFoeman } from "./support.js";

const foeman = await startFoeman();
after(() => foeman.stop());

const FIRE_TEAM = { scenario: "fire-team", seed: "1", name: "shed" };

/** A phone that has loaded the site once, from a host that has since stopped. */
async function inTheShed(t) {
  const host = await startHost();
  const player = await install(foeman.browser, host).finally(host.stop);
  t.after(() => player.page.context().close());
  return { player, page: player.page, address: host.address };
}

async function download(page, link) {
  const [file] = await Promise.all([page.waitForEvent("download"), link.tap()]);
  return file.path();
}

async function exportOf(player, address, name) {
  await player.page.goto(address);
  await player.tap(player.page.getByLabel(`More for ${name}`));
  return download(player.page, player.page.getByText("Export", { exact: true }));
}

async function importAt(player, address, file) {
  await player.page.goto(address);
  await player.page.getByText("Import a game").tap();
  await player.page.getByLabel("An exported game").setInputFiles(file);
  await player.tap("[action=import] button");
}

const unzipped = (file) => JSON.parse(gunzipSync(readFileSync(file)));

test("the site is under 2 MiB gzipped", { skip: !IS_A_SOAK && "only the soak builds it at its real size" }, () => {
  const bytes = [...siteFiles().values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
  assert.ok(bytes < 2 << 20, `${bytes} bytes`);
});

test("with the host stopped, a battle is started, played, reloaded, finished and reported", ONLY_IN_A_SOAK, async (t) => {
  const { player, page, address } = await inTheShed(t);
  await page.goto(address);
  await player.tap('a[href$="fire-team"]');
  await page.getByText("Objective, length and name").tap();
  await page.getByLabel("Seed").fill("1");
  await player.tap("button.main");
  await player.choose("ready");
  await player.counter("alpha");
  await player.tap('.map [data-choice="move:alpha:long-wall"]');
  await player.choose("end-turn");
  const sheet = await player.text();
  await page.reload();
  assert.equal(await player.text(), sheet);
  while (await page.locator("button.main").count()) await player.tap("button.main");
  await player.tap('a[href^="report"]');
  assert.match(await player.text(), /Long Wall[^]*What the enemy was thinking/);
  assert.deepEqual(player.faults, []);
});

test("with the host stopped, a campaign's turn is played, an army imported and a scenario simulated", ONLY_IN_A_SOAK, async (t) => {
  const { player, page, address } = await inTheShed(t);
  await begin(player, address, { scenario: "forty-five", seed: "2" });
  await player.choose("continue");
  await player.choose("end-turn");
  while ((await player.heading()) === "A despatch") await player.choose("continue");
  assert.match(await player.text(), /Early September 1745/);

  await page.goto(address);
  await player.tap(page.getByRole("link", { name: "Add an army" }));
  await page.locator("[name=file]").setInputFiles(ROSTER);
  await player.tap("button.main");
  await player.tap("button.main");
  assert.match(await player.text(), /Old Bess .*90 points/);

  await page.goto(`${address}balance?scenario=fire-team&games=1000`);
  await page.locator("progress").waitFor({ state: "detached", timeout: 60_000 });
  assert.match(await player.text(), /1,000 games/);
  assert.deepEqual(player.faults, []);
});

test("one seed and the same answers give the same game as the program's, and each opens the other's export", async (t) => {
  const { player, page, address } = await inTheShed(t);
  const native = await foeman.visit();
  const games = [
    { scenario: "duel", on: "screen", go: "1" },
    { scenario: "fire-team", doctrine: "marshal" },
    { scenario: "patrol", go: "1" },
    { scenario: "pitched-battle", go: "1" },
    { scenario: "forty-five", seed: "1" },
  ].filter((_, index) => IS_A_SOAK || index % 4 === 0);
  let file;
  for (const fields of games) {
    const name = fields.scenario;
    await begin(native, foeman.address, { name, seed: "1815", ...fields });
    await begin(player, address, { name, seed: "1815", ...fields });
    const answers = [];
    for (let view = foeman.cli("show", name); view.prompt && answers.length < (IS_A_SOAK ? 30 : 6); ) {
      const ids = view.prompt.choices.map((it) => it.id);
      answers.push((answers.length % 3 && ids.find((id) => id === "end-turn")) || ids[(answers.length * 7) % ids.length]);
      view = foeman.cli("answer", name, answers.at(-1));
    }
    await page.locator("form.play").evaluate(async ({ action }, answers) => {
      for (const [revision, choice] of answers.entries()) {
        await fetch(action, { method: "POST", body: new URLSearchParams({ revision, choice }) });
      }
    }, answers);
    file = await exportOf(player, address, name);
    const [ours, theirs] = [unzipped(file), unzipped(await exportOf(native, foeman.address, name))];
    // They were started apart, so they are two games.
    assert.deepEqual({ ...ours, identity: 0 }, { ...theirs, identity: 0 });
    assert.equal(ours.steps.length, answers.length + 1);
    // A sample stops before the campaign's first battle.
    const hasAMarshal = name === "forty-five" ? IS_A_SOAK : name !== "patrol";
    assert.equal(/marshal/i.test(JSON.stringify(ours.steps)), hasAMarshal, name);
  }
  await importAt(native, foeman.address, file);
  assert.deepEqual(foeman.cli("show", "forty-five 2").prompt, foeman.cli("show", "forty-five").prompt);
  await importAt(player, address, await exportOf(native, foeman.address, "forty-five"));
  assert.equal(await player.heading(), foeman.cli("show", "forty-five").prompt.text.split(".")[0]);
});

test("a backup that is carried to a phone and back makes no second game, and brings the phone's taps", ONLY_IN_A_SOAK, async (t) => {
  const laptop = await startFoeman();
  t.after(laptop.stop);
  const file = `${laptop.home}/all.zip`;
  for (const scenario of ["fire-team", "forty-five"]) laptop.cli("new", scenario, "--name", scenario, "--seed", "1");
  laptop.cli("backup", file);
  const { player, page, address } = await inTheShed(t);
  await page.goto(`${address}library`);
  await page.setInputFiles("[action=restore] [type=file]", file);
  await player.tap("[action=restore] button");
  await page.goto(`${address}play?game=fire-team`);
  await player.choose("ready");
  const bytes = await page.evaluate(async () => [...new Uint8Array(await (await fetch("backup")).arrayBuffer())]);
  writeFileSync(file, Buffer.from(bytes));
  assert.deepEqual(laptop.cli("restore", file), { games: 0, updated: 1, library: 0, already: 1 });
  assert.equal(laptop.cli("show", "fire-team").step, 1);
});

test("a list that is typed for a new game outlasts leaving the page at once", ONLY_IN_A_SOAK, async (t) => {
  const { page, address } = await inTheShed(t);
  const list = page.locator("[name=player-army]");
  // After the longer pause, it is on its way to a runner that is still starting.
  for (const [typed, pause] of [["4 Spears", 0], ["6 Blades", 420]]) {
    await page.goto(`${address}new?scenario=hordes`);
    await list.evaluate(async (it, [typed, pause]) => {
      it.value = typed;
      it.dispatchEvent(new Event("input", { bubbles: true }));
      setTimeout(() => location.assign("manual"), pause);
    }, [typed, pause]);
    await page.waitForURL(/manual/);
    await page.goto(`${address}new?scenario=hordes`);
    assert.equal(await list.inputValue(), typed);
  }
});

test("a worker that is stopped between taps loses none of them", async (t) => {
  const { player, page, address } = await inTheShed(t);
  await begin(player, address, FIRE_TEAM);
  const browser = await page.context().newCDPSession(page);
  await browser.send("ServiceWorker.enable");
  for (const [id, heading] of [["ready", "Your turn"], ["end-turn", "The enemy’s orders"], ["undo", "Your turn"]]) {
    await browser.send("ServiceWorker.stopAllWorkers");
    await player.choose(id);
    assert.equal(await player.heading(), heading);
  }
});

test("a write that storage refuses is told on that tap, with the export, and can be made again", async (t) => {
  const { player, page, address } = await inTheShed(t);
  await begin(player, address, FIRE_TEAM);
  await player.choose("ready");
  const [worker] = page.workers();
  // The second row of the tap is refused, so the first must be taken back.
  await worker.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    let rows = 0;
    IDBObjectStore.prototype.put = function (...row) {
      if (++rows === 2) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, row);
    };
  });
  await player.choose("end-turn");
  assert.match(await page.getByRole("alert").innerText(), /not saved. This device has no room/);
  assert.equal(await page.locator(".bar .note").innerText(), "Not saved");
  assert.equal(unzipped(await download(page, page.getByRole("alert").getByRole("link"))).steps.length, 2);
  await player.choose("end-turn");
  assert.equal(await player.heading(), "The enemy’s orders");
});

test("an update comes whole or not at all, and the game carries on", async (t) => {
  const host = await startHost();
  t.after(host.stop);
  const player = await install(foeman.browser, host);
  const { page } = player;
  await begin(player, host.address, FIRE_TEAM);
  const [old] = await page.evaluate(() => caches.keys());
  const renamed = (text) => text.replace(/app-\w+/g, "app-next");
  const next = new Map([...host.files].map(([path, file]) => [renamed(path), path.includes("/") ? file : renamed(String(file))]));
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (!["activated", "redundant"].includes(installing.state)) await new Promise((resolve) => (installing.onstatechange = resolve));
      return installing.state;
    });

  host.files = new Map([...next].map(([path, file]) => [path, path.endsWith(".xz") ? file.subarray(0, -100) : file]));
  assert.equal(await update(), "redundant");
  await player.choose("ready");
  host.files = next;
  // The browser may have begun a try of its own on the broken files, which the first of these then only sees fail.
  assert.ok((await update()) === "activated" || (await update()) === "activated");
  host.stop();
  await player.choose("end-turn");
  assert.equal(await player.heading(), "The enemy’s orders");
  assert.deepEqual(await page.evaluate(() => caches.keys()), [renamed(old)]);
});

test("it can be installed, asks to keep its games, and keeps the screen awake only in play", async (t) => {
  const { player, page, address } = await inTheShed(t);
  const { errors, manifest } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], address, address]);
  const widthOf = async ({ url }) => (await createImageBitmap(await (await fetch(url)).blob())).width;
  for (const icon of manifest.icons) assert.equal(await page.evaluate(widthOf, icon), parseInt(icon.sizes));

  await page.addInitScript(() => {
    globalThis.asked = [];
    navigator.wakeLock.request = async (what) => (globalThis.asked.push(what), { released: false });
    navigator.storage.persist = () => (globalThis.asked.push("persist"), new Promise(() => {}));
  });
  const asked = () => page.evaluate(() => globalThis.asked.sort());
  await begin(player, address, FIRE_TEAM);
  assert.deepEqual(await asked(), ["persist", "screen"]);
  await page.goto(address);
  assert.deepEqual(await asked(), ["persist"]);
  await page.getByText("Your games are only in this browser").waitFor();
});
