// A first game, coming back to one, and telling its story.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { startFoeman } from "./support.js";

const foeman = await startFoeman();
after(() => foeman.stop());

const SKIRMISH = "Skirmish at Littlewell";

/** Does what the guide says, and nothing else. */
async function obey(player) {
  const advice = await player.page.locator(".coach").innerText();
  const team = advice.match(/[Tt]ap (Able|Baker)/);
  if (team) return player.counter(team[1].toLowerCase());
  if (advice.includes("by the flag")) return player.tap('.spot[aria-label*="Littlewell"] .reach');
  if (advice.includes("chance of hurting")) return player.tap('.action[value^="fire:"]');
  if (advice.includes("rally")) return player.tap('button[value^="rally:"]');
  return player.tap(".foot .main");
}

test("a new player who follows the guide wins the skirmish in 26 taps, and reads its report in one more", async () => {
  const player = await foeman.visit();
  await player.tap("text=Learn by playing");
  while (!(await player.text()).includes("Read the report")) await obey(player);
  assert.equal(await player.heading(), "You won");
  assert.ok(player.taps <= 26, `${player.taps} taps`);
  await player.tap(player.page.getByRole("link", { name: "Read the report" }));
  assert.equal(await player.heading(), SKIRMISH);
  assert.equal(await player.page.locator(".report svg.map").count(), 6);
  assert.deepEqual(player.faults, []);
});

test("Why? leads to its rule in the manual, and Back to the game", async () => {
  foeman.cli("new", "fire-team", "--name", "why", "--seed", "1");
  const player = await foeman.visit("play?game=why");
  await player.page.locator(".lead .why > summary").tap();
  await player.tap(".why a >> text=E4");
  assert.equal(await player.heading(), "The envelopment");
  const rule = await player.page.locator("#E4").boundingBox();
  assert.ok(rule.y > 40 && rule.y < 400, `it is at ${rule.y}`);
  await player.tap(".foot .main");
  assert.equal(await player.heading(), "Set up the table");
});

test("a photo is scaled down before it is sent, and is on the resume screen with its note", async () => {
  foeman.cli("new", "fire-team", "--name", "weeks", "--seed", "1");
  const player = await foeman.visit("play?game=weeks", { viewport: { width: 800, height: 600 }, deviceScaleFactor: 4 });
  const { page } = player;
  const buffer = await page.screenshot();
  await player.tap(".bar .tool");
  await page.getByLabel("A photo").setInputFiles({ name: "table.png", mimeType: "image/png", buffer });
  await page.waitForFunction(() => document.querySelector("[data-shrinks]").files[0].type === "image/jpeg");
  await page.locator("textarea").fill("Mind the <b>cat</b>");
  await player.tap(".foot .main");
  assert.match(await player.text(), /Your note is kept[^]*Set up the table/);
  await page.goto(page.url().replace("play?", "resume?"));
  assert.deepEqual(await page.locator(".snap").evaluate((it) => [it.naturalWidth, it.naturalHeight]), [1400, 1050]);
  assert.match(await player.text(), /Mind the <b>cat<\/b>/);
  assert.deepEqual(player.faults, []);
});

test("a note is there again after its page is closed unwarned, until it has been kept", async () => {
  foeman.cli("new", "fire-team", "--name", "draft");
  const player = await foeman.visit("notes?game=draft");
  const { page } = player;
  const [notes, fresh, kept] = [page.url(), page.locator("[name=text]"), page.locator("[name=text-1]")];
  await fresh.fill("Rain <b>");
  await page.goto(notes);
  assert.equal(await fresh.inputValue(), "Rain <b>");
  await page.route("**/notes?*", (route) => route.abort(), { times: 1 });
  await Promise.all([page.waitForEvent("framenavigated"), page.locator(".foot .main").tap()]);
  await page.goto(notes);
  assert.match(await player.text(), /Here is what you were writing/);
  await player.tap(".foot .main");
  await page.goto(notes);
  assert.deepEqual([await fresh.inputValue(), await kept.inputValue()], ["", "Rain <b>"]);

  await page.getByText("Change or remove it").tap();
  await kept.fill("Snow");
  await page.goto(notes);
  assert.deepEqual([await kept.inputValue(), await kept.isVisible()], ["Snow", true]);
  await fetch(notes, { method: "POST", headers: { origin: new URL(notes).origin }, body: new URLSearchParams({ "text-1": "Hail" }) });
  await page.goto(notes);
  assert.deepEqual([await fresh.inputValue(), await kept.inputValue()], ["Snow", "Hail"]);
  await player.tap(page.getByText("Keep it, and add another"));
  assert.deepEqual([await fresh.inputValue(), await page.locator("article").count()], ["", 2]);
});

test("a report is saved with its maps as PNG, or as one page that fetches nothing", async () => {
  const { page, faults } = await foeman.visit(`share?game=${SKIRMISH}`);
  const save = async (label) => (await Promise.all([page.waitForEvent("download"), page.getByText(label).first().tap()]))[0];
  const zip = readFileSync(await (await save("Save with pictures")).path(), "latin1");
  assert.equal(zip.split("\x89PNG").length - 1, 6);
  assert.ok(zip.includes("[img]round-4.png[/img]") && !zip.includes(".svg"));

  const file = `${foeman.home}/report.html`;
  await (await save("Save as a web page")).saveAs(file);
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(`file://${file}`);
  assert.deepEqual([fetched.length, faults], [1, []]);
  assert.equal(await page.locator(".player .body").first().evaluate((it) => getComputedStyle(it).fill), "rgb(31, 78, 133)");
});

test("by keyboard alone, a game is replayed, branched, deleted and brought back", async () => {
  const { page } = await foeman.visit(`replay?game=${SKIRMISH}`, { hasTouch: false });
  /** Tabs to a control, and presses it. */
  const press = async (label) => {
    const isThere = () => page.evaluate((it) => (document.activeElement.ariaLabel ?? document.activeElement.textContent) === it, label);
    for (let tabs = 0; !(await isThere()); tabs += 1) {
      assert.ok(tabs < 80, `Tab never reaches ${label}`);
      await page.keyboard.press("Tab");
    }
    await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
  };
  for (const step of [1, 2]) {
    await page.keyboard.press("ArrowRight");
    await page.getByText(`Step ${step} of`).waitFor();
  }
  await page.getByRole("slider").focus();
  await page.keyboard.press("ArrowRight");
  await page.getByText("Step 3 of").waitFor();
  assert.equal(await page.evaluate(() => document.activeElement.id), "slider");

  const branch = `${SKIRMISH} (from step 3)`;
  await press("Play on from here, as a new game");
  assert.equal(foeman.cli("show", branch).step, 3);
  for (const label of ["Your games", `More for ${branch}`, "Delete"]) await press(label);
  assert.equal(foeman.cli("games", "--deleted").games.length, 1);
  await press("Undo");
  assert.equal(foeman.cli("show", branch).over, false);
});
