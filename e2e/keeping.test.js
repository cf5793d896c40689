// With no server, a player's games stay on the device, and can always be got out of it. The iPhone here is Chromium, with Safari's answers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { begin, install, startHost } from "./site.js";
import { ONLY_IN_A_SOAK, openPhone, startFoeman } from "./support.js";

const [foeman, host] = [await startFoeman(), await startHost()];
after(() => Promise.all([foeman.stop(), host.stop()]));

const BACKUP = `${foeman.home}/all.zip`;
for (const name of ["one", "two", "three"]) foeman.cli("new", "fire-team", "--name", name);
foeman.cli("backup", BACKUP);

async function phone(t) {
  const player = await install(foeman.browser, host);
  t.after(() => player.page.context().close());
  return player;
}

async function iPhone(t, { isInstalled }) {
  const player = await phone(t);
  await player.page.addInitScript(asAnIPhone, isInstalled);
  await player.page.goto(host.address);
  return player;
}

function asAnIPhone(standalone) {
  navigator.standalone = standalone;
  navigator.storage.persisted = async () => standalone;
  globalThis.shared = [];
  navigator.share = async ({ files: [file] }) => {
    if (globalThis.refusal) throw new DOMException("", globalThis.refusal);
    globalThis.shared.push({ name: file.name, bytes: [...new Uint8Array(await file.arrayBuffer())] });
  };
}

async function restore(page) {
  await page.setInputFiles("[action=restore] [type=file]", BACKUP);
  await page.locator("[action=restore] button").tap();
}

const tap = (page, name) => page.getByRole("button", { name }).tap();

test("in Safari, the player is asked to install before a first game, and shown how to move any that they have", async (t) => {
  const player = await iPhone(t, { isInstalled: false });
  const { page } = player;
  assert.match(await page.getByRole("dialog").innerText(), /First, add Foeman to your Home Screen[^]*seven days/);
  await tap(page, "Not now");
  await begin(player, host.address, { scenario: "fire-team" });
  await page.goto(host.address);
  assert.match(await page.locator(".keeping").innerText(), /Move your games to your Home Screen/);
  const [file] = await Promise.all([page.waitForEvent("download"), page.locator(".keeping a").tap()]);
  assert.equal(foeman.cli("restore", await file.path()).games, 1);
  assert.match(await page.getByRole("dialog").innerText(), /Has it arrived\?/);
  assert.deepEqual(player.faults, []);
});

test("on the Home Screen, games are brought from Safari, and leave by the share sheet from a fresh tap", ONLY_IN_A_SOAK, async (t) => {
  const player = await iPhone(t, { isInstalled: true });
  const { page } = player;
  await page.getByText("Bring your games from Safari").tap();
  await restore(page);
  await page.getByText("Restored 3 games").waitFor();

  await page.goto(`${host.address}game?game=two`);
  await page.getByText("Export", { exact: true }).tap();
  await page.getByText("two.foeman is ready").waitFor();
  assert.deepEqual(await page.evaluate(() => globalThis.shared), []);
  await tap(page, "Save or send it");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  const [{ name, bytes }] = await page.evaluate(() => globalThis.shared);
  assert.deepEqual([name, JSON.parse(gunzipSync(Buffer.from(bytes))).name], ["two.foeman", "two"]);

  const isReminded = async () => {
    await page.goto(host.address);
    await page.evaluate(() => navigator.storage.persisted());
    return (await page.locator(".keeping").count()) > 0;
  };
  assert.equal(await isReminded(), false);
  await page.clock.setFixedTime(Date.now() + 8 * 24 * 3600_000);
  assert.equal(await isReminded(), true);
  await page.locator(".keeping a").tap();
  for (const refusal of ["AbortError", "NotAllowedError"]) {
    await page.evaluate((it) => (globalThis.refusal = it), refusal);
    await tap(page, "Save or send it");
    assert.match(await page.locator("dialog .alert").innerText(), /has not been saved/);
  }
  await tap(page, "Cancel");
  assert.equal(await isReminded(), true);
  await page.locator(".keeping a").tap();
  await tap(page, "Save or send it");
  await tap(page, "Yes, I have it");
  await page.locator(".keeping").waitFor({ state: "detached" });
  assert.equal(await isReminded(), false);

  // A note is no tap, but is as much to lose.
  await page.clock.setFixedTime(Date.now() + 16 * 24 * 3600_000);
  assert.equal(await isReminded(), false);
  await page.goto(`${host.address}notes?game=two`);
  await page.locator("[name=text]").fill("Rain");
  await page.getByText("Keep it, and add another").evaluate((it) => [it.click(), it.click()]);
  await page.locator(".told-note").waitFor();
  await page.waitForLoadState();
  assert.deepEqual([await page.locator("[name=text]").inputValue(), await page.locator(".told-note").innerText()], ["", "Rain"]);
  assert.equal(await isReminded(), true);
  assert.deepEqual(player.faults, []);
});

test("a restore shows how far it has got, and changes nothing if it is stopped", ONLY_IN_A_SOAK, async (t) => {
  const { page } = await phone(t);
  await page.goto(`${host.address}library`);
  // Another tab has the lock, which the restore needs only once it has checked every game.
  await page.evaluate(() => void navigator.locks.request("foeman", () => new Promise((resolve) => (globalThis.letGo = resolve))));
  await restore(page);
  await page.getByText("Checking game 3 of 3").waitFor();
  await tap(page, "Stop");
  await tap(page, "Close");
  await page.evaluate(() => globalThis.letGo());
  await page.locator("[action=restore] button").tap();
  await page.getByText("Restored 3 games").waitFor();
});

test("Back from a preview has the pasted list still, and a library with no game is worth a backup too", async (t) => {
  const player = await phone(t);
  const { page } = player;
  await page.goto(`${host.address}army`);
  await page.locator("textarea").fill("Rifles\nScouts");
  await player.tap("button.main");
  await page.goBack();
  assert.equal(await page.locator("textarea").inputValue(), "Rifles\nScouts");
  await page.goForward();
  await page.getByText("Is this right?").waitFor();
  await player.tap("button.main");
  await page.goto(host.address);
  await page.getByText("Keep a backup").waitFor();
});

test("when a worker fails, a player's file is not sent to the host, and a form that is sent there starts no loop", async (t) => {
  const { page } = await phone(t);
  await page.goto(`${host.address}library`);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Network.enable");
  await browser.send("Network.setBypassServiceWorker", { bypass: true });
  host.asked = [];
  await restore(page);
  assert.match(await page.getByRole("dialog").innerText(), /nothing has left this device/);
  assert.deepEqual(host.asked, ["GET runner.js"]);

  await tap(page, "Close");
  await tap(page, "Keep this terrain");
  await page.getByText("this browser has not started it").waitFor();
  assert.deepEqual(host.asked.filter((it) => it.endsWith("library")), ["POST library", "GET library"]);
});

test("it works from the host when the browser's cache gives nothing back", ONLY_IN_A_SOAK, async (t) => {
  const player = await phone(t);
  await player.page.context().serviceWorkers()[0].evaluate(() => void (Cache.prototype.match = async () => undefined));
  await begin(player, host.address, { scenario: "fire-team" });
  await player.choose("ready");
  assert.deepEqual([await player.heading(), player.faults], ["Your turn", []]);
});

test("a browser that took the service worker as a module can take this one as its update", ONLY_IN_A_SOAK, async (t) => {
  const other = await startHost();
  t.after(other.stop);
  other.files.set("index.html", "<!DOCTYPE html>");
  const { page } = await openPhone(foeman.browser, other.address);
  await page.evaluate(() => navigator.serviceWorker.register("sw.js", { type: "module" }).then(() => navigator.serviceWorker.ready).then(() => {}));
  await page.goto(`${other.address}library`);
  assert.equal(await page.locator("h1").innerText(), "Your library");
  await page.context().close();
});

test("a browser that is too old is told so, and installs nothing", async () => {
  const { page } = await foeman.visit();
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.goto(host.address);
  await page.getByText("too old for Foeman. It needs iOS 16.5, Firefox 140").waitFor();
  assert.deepEqual(await page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
  // The program's own pages ask the same, in their styles.
  const [, needs] = String(readFileSync(new URL("../crates/offline/site/app/install.js", import.meta.url))).match(/supports\("(.*)"\)/);
  assert.ok((await (await fetch(`${foeman.address}assets-any/foeman.css`)).text()).includes(`@supports not (${needs})`));
});
