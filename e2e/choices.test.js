// What is chosen for a new game is kept as it is chosen, and what a page says of itself stays true.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startFoeman } from "./support.js";

const foeman = await startFoeman();
after(() => foeman.stop());

const LIST = "The Fens\n1 Hero General\n10 Spears";
const names = () => foeman.cli("games").games.map((game) => game.name);

test("a pasted list outlasts leaving the page at once, and a double tap starts one battle with it", async () => {
  const player = await foeman.visit("new?scenario=hordes");
  const { page } = player;
  await page.fill("[name=player-army]", LIST);
  await player.tap(".bar .back");
  await player.tap("a[href*=hordes]");
  assert.equal(await page.inputValue("[name=player-army]"), LIST);
  await player.tap("button.main");
  await player.tap("#print");
  await player.tap(".bar .back");
  await page.route("**/new", async (route) => {
    await route.fetch({ maxRedirects: 0 });
    await route.continue();
  });
  await player.choose("start");
  assert.deepEqual(names(), ["Hordes"]);
  assert.match(foeman.cli("library").armies[0].list, /The Fens/);
  await page.goBack();
  assert.equal(await page.inputValue("[name=player-army]"), "");
  assert.deepEqual(player.faults, []);
});

test("a second tab takes back nothing, Back takes a throw back for good, and the table shown is the one kept", async () => {
  const [player, other] = [await foeman.visit("new?scenario=hordes"), await foeman.visit("new?scenario=hordes")];
  const { page } = player;
  const quarters = () => page.locator(".throw .quiet").allInnerTexts();
  await page.fill("[name=player-army]", LIST);
  await player.tap("button.main");
  const first = await quarters();
  await other.page.check("[name=stance][value=defend]");
  await other.page.getByText("Start afresh").first().waitFor();
  await player.tap("#print");
  await player.tap(".bar .back");
  assert.match(await player.text(), /Yours: The Fens/);
  await player.choose("north-west");
  await page.goBack();
  await player.tap(".bar .back");
  assert.deepEqual([await page.inputValue("[name=player-army]"), await page.isChecked("[value=defend]")], [LIST, true]);
  await page.goto(`${foeman.address}table?scenario=hordes`);
  assert.deepEqual(await quarters(), first);
  await page.getByText("Size, seat and hazards").tap();
  await page.selectOption("[name=north-east]", "chasm");
  await page.locator("[value=north-east] .quiet", { hasText: /chasm/i }).waitFor();
});

test("the objectives on offer follow the table, and a choice with no effect is named as it is made", async () => {
  const player = await foeman.visit("new?scenario=fire-team");
  const { page } = player;
  await page.getByText("Bare sectors").tap({ force: true });
  await page.locator("[name=objective] [value=A5]").waitFor({ state: "attached" });
  await page.getByText("Turns and leaders").tap();
  await page.check("[name=rota-die][value=d6]");
  await page.locator(".foot", { hasText: "It has no effect" }).waitFor();
  await player.tap("button.main");
  assert.ok(names().includes("Aldmoor Bridge"));
});

test("Back in the workshop opens the copy, and a bad value has no odds beside it", async () => {
  const player = await foeman.visit("scenario?id=duel&part=envelopment");
  const { page } = player;
  const odds = page.locator("#odds-reserve-on");
  await page.fill("[name=reserve-on]", "6");
  await odds.getByText("100%").waitFor();
  await page.fill("[name=reserve-on]", "66");
  await odds.getByText("use a whole number").waitFor();
  assert.doesNotMatch(await player.text(), /%/);
  for (const value of ["5", "4"]) {
    await page.fill("[name=reserve-on]", value);
    await player.tap("button.main");
    await page.goBack();
  }
  assert.equal(foeman.cli("library").scenarios.length, 1);
});

test("the editor takes back and puts back taps that come faster than it saves, photo and all", async () => {
  const player = await foeman.visit("draw?id=own-table");
  const { page } = player;
  for (const piece of ["add-wood", "add-hill"]) await player.choose(piece);
  await player.tap("text=Put it down");
  const clear = await page.evaluate(() => Object.assign(document.createElement("canvas"), { width: 9, height: 9 }).toDataURL());
  await page.setInputFiles("[type=file]", { name: "a.png", mimeType: "image/png", buffer: Buffer.from(clear.split(",")[1], "base64") });
  const corner = await page.locator(".editor image").evaluate(async (image) => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.drawImage(await createImageBitmap(await (await fetch(image.getAttribute("href"))).blob()), 0, 0);
    return [...pen.getImageData(0, 0, 1, 1).data];
  });
  assert.deepEqual(corner, [255, 255, 255, 255]);
  await player.choose("no-photo");
  await player.choose("undo");
  assert.deepEqual([await page.locator(".editor image").count(), await page.locator("[data-across]").count()], [1, 2]);
  await page.locator("[value=undo]").evaluate((button) => [button.click(), button.click(), button.click()]);
  await page.locator("[value=undo]:disabled").waitFor();
  await player.choose("redo");
  assert.equal(await page.locator("[data-across]").count(), 1);
});
