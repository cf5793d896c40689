// No tap is lost or counted twice, whatever the fingers, the other screens or the server do.

import assert from "node:assert/strict";
import { once } from "node:events";
import { after, test } from "node:test";
import { startFoeman } from "./support.js";

const foeman = await startFoeman();
after(() => foeman.stop());

function started(app, name, ...answers) {
  app.cli("new", "fire-team", "--name", name, "--seed", "1");
  for (const id of ["ready", ...answers]) app.cli("answer", name, id);
  return app.visit(`play?game=${name}`);
}

const IN_CONTACT = ["put:gun-team:tannery", "put:alpha:long-wall", "put:apc:mill-bridge", "protected:apc", "end-turn"];

test("a double tap on End my turn does not also tap Done", async () => {
  const player = await started(foeman, "double");
  // With the page's clock stopped, the second tap is a quick one however slow the machine is.
  await player.page.clock.install();
  await player.page.reload();
  await player.page.clock.pauseAt(Date.now() + 60_000);
  const { x, y } = await player.page.locator("button.main").boundingBox();
  await player.page.touchscreen.tap(x + 50, y + 20);
  await player.page.getByRole("heading", { name: "The enemy’s orders" }).waitFor();
  await player.page.clock.runFor(450);
  await player.page.touchscreen.tap(x + 50, y + 20);
  await player.page.waitForLoadState("networkidle");
  assert.equal(await player.page.locator("button.main").isDisabled(), true);
  assert.equal(foeman.cli("show", "double").step, 2);
  await player.page.clock.resume();
  await player.choose("done");
  assert.equal(foeman.cli("show", "double").step, 3);
});

test("a second result tapped before the first is answered still counts", async () => {
  const { page } = await started(foeman, "quick", ...IN_CONTACT);
  await page.evaluate(() => {
    for (const unit of ["gun-team", "apc"]) document.querySelector(`[value="result:${unit}:pinned"]`).click();
  });
  await page.locator(".chosen", { hasText: "Pinned" }).nth(1).waitFor();
  assert.equal(foeman.cli("show", "quick").step, 8);
});

test("the order sheet keeps its place, and Done counts the orders below", async () => {
  const player = await started(foeman, "long", ...IN_CONTACT);
  assert.match(await player.page.locator("button.main[data-unseen]").getAttribute("data-unseen"), /\d more below/);
  await player.result("apc", "pinned");
  const chosen = await player.page.locator(".chosen", { hasText: "Pinned" }).boundingBox();
  assert.ok(chosen.y > 0 && chosen.y < 740, `the result is at ${chosen.y}`);
});

test("a tap from a stale screen is refused visibly, and the screen catches up", async () => {
  const player = await started(foeman, "stale");
  foeman.cli("answer", "stale", "move:alpha:long-wall");
  await player.choose("end-turn");
  assert.match(await player.page.getByRole("alert").innerText(), /moved on/);
  assert.match(await player.text(), /Alpha moves to Long Wall/);
  assert.equal(foeman.cli("show", "stale").step, 2);
});

test("undo, redo, the oracle and a reload keep the game", async () => {
  const player = await started(foeman, "kept", "end-turn");
  const orders = await player.page.locator(".orders").innerText();
  await player.choose("undo");
  assert.equal(await player.heading(), "Your turn");
  await player.choose("redo");
  await player.panel("oracle");
  await player.choose("oracle:4");
  assert.equal(await player.page.locator(".answer strong").innerText(), "No");
  await player.page.goBack();
  await player.page.locator(".orders").waitFor();
  await player.page.reload();
  assert.equal(await player.page.locator(".orders").innerText(), orders);
});

test("an exported game is imported beside the original", async () => {
  const player = await started(foeman, "moved", "end-turn");
  await player.tap(".back");
  await player.tap(player.page.getByLabel("More for moved"));
  const download = player.page.waitForEvent("download");
  await player.page.getByText("Export", { exact: true }).tap();
  await player.tap(".back");
  await player.page.getByText("Import a game").tap();
  await player.page.getByLabel("An exported game").setInputFiles(await (await download).path());
  await player.tap("[action=import] button");
  assert.deepEqual(foeman.cli("show", "moved 2").prompt, foeman.cli("show", "moved").prompt);
  assert.equal(await player.heading(), "The enemy’s orders");
});

test("a tap that cannot reach the server says so", async (t) => {
  const doomed = await startFoeman();
  t.after(() => doomed.stop());
  const { page } = await started(doomed, "cut");
  doomed.server.kill("SIGKILL");
  await once(doomed.server, "exit");
  await page.locator("button.main").tap();
  assert.match(await page.getByRole("alert").innerText(), /isn’t answering/);
  assert.equal(doomed.cli("show", "cut").step, 1);
});
