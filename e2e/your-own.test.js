// Bringing in an army, a table, a house rule and a dice table, as a player would.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { drag, saved } from "./editor.js";
import { ONLY_IN_A_SOAK, SMALL_PHONE, startFoeman } from "./support.js";

const foeman = await startFoeman();
after(() => foeman.stop());

const ROSTER = fileURLToPath(new URL("../crates/formats/tests/own/files/patrol.ros", import.meta.url));

const field = ({ page }, name) => page.locator(`[name="${name}"]`);
const link = ({ page }, name) => page.getByRole("link", { name });

test("a pasted list is still remembered when keeping it is refused", async () => {
  const player = await foeman.visit("army");
  const { page } = player;
  const start = page.url();
  await field(player, "text").fill("Owls - 90 pts\nBats - 40 pts");
  await player.tap("button.main");
  await field(player, "name-0").evaluate((it) => (it.value = "Owls ".repeat(100)));
  await player.tap("button.main");
  await page.locator(".alerts .alert").waitFor();
  await page.goto(start);
  assert.equal(await field(player, "text").inputValue(), "Owls - 90 pts\nBats - 40 pts");
});

test("a pasted list is remembered until keeping it is confirmed", async () => {
  const player = await foeman.visit("army");
  const { page } = player;
  const [start, list] = [page.url(), "Moths - 90 pts\nVoles - 40 pts"];
  await field(player, "text").fill(list);
  await player.tap("button.main");
  // The browser stays where it is on an empty answer, as it does while it waits for one.
  await page.route(start, (route) => route.fulfill({ status: 204 }), { times: 1 });
  await Promise.all([page.waitForResponse(start), page.locator("button.main").tap({ noWaitAfter: true })]);
  await page.goto(start);
  assert.equal(await field(player, "text").inputValue(), list);

  await player.tap("button.main");
  await field(player, "title").fill("Night Watch");
  await player.tap("button.main");
  assert.equal(page.url(), new URL("library", start).href);
  await page.goto(start);
  assert.equal(await field(player, "text").inputValue(), "");

  await field(player, "text").fill(list);
  await page.goto(`${start}?name=Night+Watch`);
  await player.tap("button.main");
  await page.goto(start);
  assert.equal(await field(player, "text").inputValue(), list, "correcting a kept army is not keeping this one");
});

test("a tap changes what a pasted line is, in place, and a double tap does no more", async () => {
  const player = await foeman.visit("army");
  const { page } = player;
  await field(player, "text").fill(`${"Owls (2) - 90 pts\n".repeat(4)}Bats (6) - 40 pts\n- Big Bat`);
  await page.reload();
  await player.tap("button.main");
  await field(player, "name-0").fill("Barn Owls");
  const line = page.locator("#line-at-5");
  await line.scrollIntoViewIfNeeded();
  const [before, pages] = [await line.boundingBox(), await page.evaluate(() => history.length)];
  await line.getByRole("button").evaluate((it) => (it.click(), it.click()));
  await page.getByText("6 units, 400 points").waitFor();
  assert.ok(Math.abs((await line.boundingBox()).y - before.y) < 2);
  await field(player, "answer-round-1").selectOption("qty");
  await page.getByText("15 units, 960 points").waitFor();
  assert.equal(await page.evaluate(() => history.length), pages);
  await player.tap("button.main");
  assert.match(await player.text(), /Barn Owls[^]*6 × Bats[^]*Big Bat/);
  await player.tap(link(player, "Add an army"));
  assert.equal(await field(player, "text").inputValue(), "");
  assert.deepEqual(player.faults, []);
});

test("an imported army plays a turn on a drawn table, under a house rule", ONLY_IN_A_SOAK, async () => {
  const player = await foeman.visit();
  const { page } = player;
  await player.tap(link(player, "Add an army"));
  await field(player, "file").setInputFiles(ROSTER);
  await player.tap("button.main");
  assert.equal(await field(player, "figures-1").inputValue(), "8");
  await field(player, "troop-2").selectOption("carrier");
  await player.tap("button.main");
  assert.match(await player.text(), /Old Bess carrier, 1 figure, 90 points/);

  await player.tap(link(player, "Draw a table"));
  await player.choose("add-village");
  await drag(player, ".held ellipse", [-0.25, -0.125]);
  await drag(player, ".corner .knob", [0.05, 0]);
  const figures = await Promise.all(["across", "away", "width"].map((name) => field(player, name).inputValue()));
  assert.deepEqual(figures, ["30", "45", "37"]);
  await field(player, "name").fill("Much Binding");
  await saved(player, () => page.keyboard.press("Enter"));
  await player.choose("objective");
  await player.choose("add-river");
  await drag(player, ".bend .knob", [0, 0.2]);
  assert.equal((await field(player, "through").inputValue()).split(" ").length, 5);
  await player.tap(link(player, "Put it down"));
  await player.tap(link(player, "Done"));

  await player.tap(link(player, "Your force"));
  await field(player, "enlist.team").selectOption("Fen Patrol");
  await player.tap("button.main");
  await player.tap(link(player, "The envelopment"));
  await field(player, "reserve-on").fill("6");
  await page.locator("#odds-reserve-on", { hasText: /17%.*100%/s }).waitFor();
  await player.tap("button.main");
  await player.tap(link(player, "The enemy"));
  await field(player, "doctrine").selectOption("envelopment");
  await player.tap("button.main");

  await player.tap(link(player, "Play it"));
  await page.getByText("Objective, length and name").tap();
  await field(player, "seed").fill("1");
  await player.tap("button.main");
  await player.choose("ready");
  await player.counter("rifle-section");
  await player.tap('.map [data-choice="move:rifle-section:much-binding"]');
  await player.choose("end-turn");
  const { journal, reveal } = foeman.cli("show", "My table", "--reveal");
  assert.match(journal.join(" "), /Rifle Section.*Much Binding/);
  assert.deepEqual(reveal.plan.map((line) => line.match(/: (\w+)/)[1]), Array(4).fill("Reserve"));
  assert.deepEqual(player.faults, []);
});

test("changes made faster than they are saved are all kept, and a double tap takes off one piece", async () => {
  const player = await foeman.visit("draw?id=fire-team&thing=place-0");
  const { page } = player;
  await page.route("**/draw?*", (route) => setTimeout(() => route.continue(), 300));
  await field(player, "name").fill("Rookery");
  await field(player, "width").fill("31");
  await page.locator("[value=objective]").tap();
  await page.waitForFunction(() => document.querySelector(".objective").getBoundingClientRect().left < innerWidth / 3);
  const { text } = foeman.cli("library", "--show", "my-aldmoor-bridge");
  assert.match(text, /objective = "Rookery".*name = "Rookery"[^\n]*size = \[31, 18\]/s);
  await saved(player, () => page.locator("[value=remove]").evaluate((button) => [button.click(), button.click()]));
  await player.tap(link(player, "Done"));
  assert.match(await player.text(), /26 places/);
});

test("a photo is scaled down, shown under the drawing, and can be turned", async () => {
  const player = await foeman.visit("draw?id=duel");
  const { page } = player;
  const picture = await page.evaluate(() => Object.assign(document.createElement("canvas"), { width: 2000, height: 1000 }).toDataURL());
  const file = { name: "table.png", mimeType: "image/png", buffer: Buffer.from(picture.split(",")[1], "base64") };
  const size = () =>
    page.locator(".editor image").evaluate(async (image) => {
      const { width, height } = await createImageBitmap(await (await fetch(image.getAttribute("href"))).blob());
      return [width, height];
    });
  await saved(player, () => page.locator("input[type=file]").setInputFiles(file));
  assert.deepEqual(await size(), [1400, 700]);
  await player.tap("[data-turns]");
  assert.deepEqual(await size(), [700, 1400]);
  await page.locator("input[type=file]").setInputFiles({ ...file, buffer: Buffer.from("not a picture") });
  assert.match(await page.locator(".alert").innerText(), /cannot be opened/);
  assert.deepEqual(player.faults, []);
});

test("a pasted table and typed choices are thrown in the middle of a game", async () => {
  foeman.cli("new", "fire-team", "--name", "bridge");
  const player = await foeman.visit("play?game=bridge&panel=oracle", { viewport: SMALL_PHONE });
  await player.tap(link(player, "Add a dice table"));
  await field(player, "text").fill("Sky (d6)\n1-3 Rain\n5-6 Rain");
  await player.tap("button.main");
  assert.match(await player.text(), /no row has 4/);
  await field(player, "text").fill("Sky (d6)\n1-5 Rain\n6 Snow");
  await player.tap("button.main");
  await field(player, "modifier").fill("5");
  await player.choose("Sky");
  assert.match(await player.page.locator(".answer").innerText(), /Snow\s+Sky \+5/);
  assert.ok(await player.sees(".answer"));
  await field(player, "typed").fill("Charge x3, Flee x0");
  await player.page.keyboard.press("Enter");
  await player.page.locator(".answer strong", { hasText: "Charge" }).waitFor();
  assert.equal(foeman.cli("show", "bridge").step, 2);
});

test("a mission's starts and goals are dragged into place, and then played", async () => {
  const player = await foeman.visit("draw?id=own-table");
  const press = (name) => saved(player, () => player.page.getByRole("button", { name }).tap());
  await press("Hill");
  await player.tap(link(player, "Put it down"));
  await player.tap(link(player, "Mission"));
  await drag(player, '[data-thing="start-enemy-0"]', [0.12, -0.45]);
  await press("+ Get teams off");
  await drag(player, '[data-thing="goal-0-0"]', [-0.49, -0.45]);
  assert.match(await player.text(), /off by the edge on your left/);
  for (const name of ["Put it down", "Done", "Play it"]) await player.tap(link(player, name));
  await player.tap("text=Start the battle");
  assert.match(await player.page.locator(".deployment").innerText(), /Enemy HQ on the Hill/);
  await player.choose("ready");
  await player.page.locator(".glance > summary").tap();
  assert.ok(await player.sees(".glance .goals li"));
  assert.deepEqual(player.faults, []);
});
