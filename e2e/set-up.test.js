// Throwing a table and deploying two armies, as a player would.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { inspect } from "./legible.js";
import { IS_A_SOAK, startFoeman } from "./support.js";

const foeman = await startFoeman();
after(() => foeman.stop());

const OURS = "The Fens\n1 x Hero General (Maeve) @ 4AP\n6 x Spears\n2 x Knights\n2 x Shooters";
const THEIRS = "a Behemoth General, 5 Warband (Cave kin), 6 Hordes and 2 units of riders = 24 points";

async function paste(player, field, list) {
  // One tap to reach the field, and one on Paste.
  await player.page.locator(`[name=${field}]`).tap();
  await player.page.keyboard.insertText(list);
  player.taps += 2;
}

test("two pasted lists give a map, a piece list and both deployments within 10 taps", async () => {
  const player = await foeman.visit();
  await player.tap("a[href*=hordes]");
  await paste(player, "player-army", OURS);
  await paste(player, "enemy-army", THEIRS);
  await player.tap("button.main");
  assert.match(await player.text(), /5 × Warband Cave kin, 2 points each/);
  await player.choose("start");
  assert.equal(await player.heading(), "Deploy your army");
  assert.equal(await player.page.locator(".map .piece.enemy").count(), 0);
  await player.choose("ready");
  assert.match(await player.text(), /The enemy’s strips[^]*Cave kin[^]*Your strips[^]*Maeve[^]*To fetch/);
  assert.equal(player.taps, 8);

  await player.page.goto(new URL("new?scenario=hordes", player.page.url()).href);
  await player.page.selectOption("[data-fills=enemy-army]", { label: "The Fens" });
  assert.equal(await player.page.inputValue("[name=enemy-army]"), OURS);
  assert.deepEqual(player.faults, []);
});

test("a quarter is thrown again in one tap, Back takes it back, and Enter throws nothing", async () => {
  const player = await foeman.visit("table?scenario=hordes&seed=1");
  const quarters = () => player.page.locator(".throw .quiet").allInnerTexts();
  const before = await quarters();
  await player.choose("south-east");
  assert.deepEqual((await quarters()).slice(0, 3), before.slice(0, 3));
  assert.notEqual((await quarters())[3], before[3]);
  await player.page.goBack();
  await player.page.getByText("Size, seat and hazards").tap();
  await player.page.fill("[name=size]", "6 x 4 ft");
  await player.page.keyboard.press("Enter");
  await player.page.getByText(/about \d+ × \d+ in/).first().waitFor();
  assert.deepEqual(await quarters(), before);
});

test("the sheet prints on one page, and its map saves as SVG and as a PNG in full colour", async () => {
  foeman.cli("new", "hordes", "--name", "printed", "--seed", "12");
  foeman.cli("answer", "printed", "ready");
  const { page, faults } = await foeman.visit("print?game=printed");
  const save = async (label) => {
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText(label).tap()]);
    return [download.suggestedFilename(), readFileSync(await download.path())];
  };
  const [[svgName, svg], [pngName, png]] = [await save("Save as SVG"), await save("Save as PNG")];
  assert.deepEqual([svgName, pngName], ["printed.svg", "printed.png"]);
  assert.match(String(svg), /^<\?xml[^]*<\/svg>\n$/);
  const corner = await page.evaluate(async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    return [picture.width > 1500, ...pen.getImageData(2, 2, 1, 1).data];
  }, [...png]);
  assert.deepEqual(corner, [true, 0xf4, 0xee, 0xdf, 255]);
  for (const format of ["A4", "Letter"]) {
    assert.equal((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length, 1, format);
  }
  assert.deepEqual(faults, []);
});

test("on screen, where every place has one, the names on 24 thrown tables can be read, and touch neither each other nor a counter", async () => {
  const { page } = await foeman.visit();
  for (let seed = 1; seed <= (IS_A_SOAK ? 24 : 3); seed += 1) {
    foeman.cli("new", "hordes", "--name", `seed ${seed}`, "--seed", String(seed), "--set", "difficulty=easy", "--set", "rulebook=quick", "--on", "screen");
    foeman.cli("answer", `seed ${seed}`, "ready");
    await page.goto(new URL(`play?game=seed ${seed}`, page.url()).href);
    assert.deepEqual((await page.evaluate(inspect)).faults, [], `seed ${seed}`);
    assert.ok((await page.locator(".map .place:visible").count()) >= 15, `seed ${seed}`);
  }
});
