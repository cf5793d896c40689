// Battles on screen, by touch and by keyboard, and the Balance and Tables pages.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { ONLY_IN_A_SOAK, TABLET, startFoeman } from "./support.js";

const foeman = await startFoeman();
after(() => foeman.stop());

function begin(name, ...answers) {
  foeman.cli("new", "fire-team", "--name", name, "--seed", "1", "--on", "screen");
  for (const id of ["ready", ...answers]) foeman.cli("answer", name, id);
}

/** Taps the first thing in the selected team's list, which is an attack if it has a target. */
async function act(player) {
  const attacks = (await player.page.locator(".map .aimed").count()) > 0;
  await player.tap("button.action");
  return attacks;
}

test("a battle on screen is played from the home page to a result, at two taps an action", ONLY_IN_A_SOAK, async (t) => {
  const player = await foeman.visit();
  const { page } = player;
  await player.tap('a[href$="fire-team"]');
  await page.getByLabel("On screen").check();
  await page.getByText("Objective, length and name").tap();
  await page.getByLabel("Seed").fill("1");
  await player.tap("button.main");
  await player.choose("ready");
  for (const [unit, place] of [["alpha", "long-wall"], ["bravo", "orchard"], ["charlie", "fox-copse"]]) {
    await player.counter(unit);
    await player.tap(`.map [data-choice="move:${unit}:${place}"]`);
  }

  let [actions, attacks, turns] = [0, 0, 0];
  const before = player.taps;
  for (let heading; /turn$/.test((heading = await player.heading())); ) {
    if (heading === "The enemy’s turn") {
      assert.ok((await page.locator(".map [data-beat]").count()) > 0);
      await player.choose("continue");
    } else if ((await page.locator(".tile").count()) > 0) {
      await player.tap(".tile");
      attacks += Number(await act(player));
      actions += 1;
    } else {
      await player.choose("end-turn");
      turns += 1;
    }
  }
  assert.match(await player.heading(), /You won|The enemy won|A draw/);
  assert.match(await player.text(), /Strength lost[^]*The enemy’s plan/);
  assert.ok(attacks >= 3, `${attacks} attacks`);
  assert.ok(player.taps - before <= 2 * actions + 2 * turns);
  assert.deepEqual(player.faults, []);
  t.diagnostic(`${actions} actions and ${turns} turns in ${player.taps - before} taps`);
});

/** Selects a team, and gives the choices that the engine has for it. */
async function select(game, team) {
  const player = await foeman.visit(`play?game=${game}`);
  await player.counter(team);
  return { player, choices: foeman.cli("show", game).prompt.choices.filter(({ unit }) => unit === team) };
}

test("a selected team shows where it can go, and its odds on each target", async () => {
  begin("odds", "move:charlie:fox-copse", "end-turn", "continue");
  const mover = await select("odds", "bravo");
  const ringed = await mover.player.page.locator(".map .spot").evaluateAll((all) => all.map((it) => it.dataset.choice));
  assert.ok(ringed.length > 1);
  assert.deepEqual(ringed.sort(), mover.choices.filter(({ kind }) => kind === "move").map(({ id }) => id).sort());

  const { player, choices } = await select("odds", "charlie");
  const shot = choices.find(({ kind }) => kind === "fire");
  const [misses, throws] = shot.odds["no-effect"].split("/");
  const plate = player.page.locator(`.map [data-unit="${shot.target}"] .label`);
  assert.equal(await plate.textContent(), `${Math.round(100 - (100 * misses) / throws)}%`);
  await player.counter(shot.target);
  await player.tap(".foot .action");
  assert.match(await player.page.locator(".deeds").innerText(), /Charlie fires/);
});

test("a tap on an enemy is never an attack, but puts each attack on it under the thumb", async () => {
  begin("strike", "move:charlie:fox-copse", "end-turn", "continue");
  const { step } = foeman.cli("show", "strike");
  for (const [team, kind] of [["command-team", "strike"], ["charlie", "fire"]]) {
    const { player, choices } = await select("strike", team);
    const { target } = choices.findLast((it) => it.kind === kind);
    await player.counter(target);
    const offered = await player.page.locator(".foot .action").evaluateAll((all) => all.map((it) => it.value));
    assert.deepEqual(offered.sort(), choices.filter((it) => it.target === target).map((it) => it.id).sort());
    await player.tap(player.page.getByText("Not that target"));
    assert.equal(await player.page.locator(".foot .action").count(), 0);
  }
  assert.equal(foeman.cli("show", "strike").step, step);
});

test("the enemy's turn is played out on the map, and can be watched again", async () => {
  begin("watch");
  const player = await foeman.visit("play?game=watch", { reducedMotion: "no-preference" });
  const sliding = () =>
    player.page.locator("[data-journey]").evaluateAll((all) => all.flatMap((it) => it.getAnimations()).length);
  await player.choose("end-turn");
  assert.ok((await sliding()) > 1);
  await player.page.evaluate(() => document.getAnimations().forEach((it) => it.finish()));
  assert.equal(await sliding(), 0);
  await player.page.getByText("Watch it again").tap();
  assert.ok((await sliding()) > 1);
});

test("a turn is played by the keyboard alone", async () => {
  begin("keys");
  const { page } = await foeman.visit("play?game=keys", { viewport: TABLET, hasTouch: false });
  const press = async (key, text) => {
    await page.keyboard.press(key);
    await page.locator("form.play").getByText(text).first().waitFor();
  };
  await press("2", "Move to the Orchard");
  await press("Escape", "4 teams to act");
  await press("n", "Take cover");
  await press("n", "Move to the Orchard");
  const key = await page.locator('button[value="move:bravo:orchard"]').getAttribute("aria-keyshortcuts");
  await press(key, "Bravo moves to the Orchard.");
  await press("u", "4 teams to act");
  await press("e", "This is what it did.");
  await press("e", "to act");
  assert.match(await page.locator(".bar").innerText(), /Round 2/);
});

test("a battle on screen works with no script", async () => {
  begin("plain");
  const player = await foeman.visit("play?game=plain", { javaScriptEnabled: false });
  await player.counter("bravo");
  await player.choose("move:bravo:orchard");
  assert.match(await player.text(), /Bravo moves to the Orchard/);
});

test("on the table, one combat is handed to the quick rules in two taps", async () => {
  foeman.cli("new", "fire-team", "--name", "table", "--seed", "1");
  for (const id of ["ready", "move:alpha:long-wall"]) foeman.cli("answer", "table", id);
  const player = await foeman.visit("play?game=table");
  await player.counter("alpha");
  await player.choose("settle:fire:alpha:gun-team");
  assert.match(await player.page.locator(".deeds").innerText(), /By the quick rules, Alpha fires on Gun Team/);
  assert.equal(await player.page.locator(".deeds .die").count(), 2);
});

test("Is it fair? plays a thousand games of the battle as it is set up", ONLY_IN_A_SOAK, async () => {
  const player = await foeman.visit("new?scenario=fire-team");
  await player.page.locator("summary").getByText("The enemy", { exact: true }).first().tap();
  await player.page.getByLabel("Three").check();
  await player.tap(player.page.getByText("Is it fair?"));
  await player.page.getByText("1,000 games by the quick rules: greedy on both sides").waitFor({ timeout: 60_000 });
  assert.equal(await player.heading(), "The enemy nearly always wins");
  assert.ok((await player.page.locator(".map .heat").count()) > 10);
  assert.equal(await player.page.locator("progress").count(), 0);
  assert.deepEqual(player.faults, []);
});

test("a table's bars follow its settings, and a roll marks one", async () => {
  const player = await foeman.visit();
  await player.tap('a[href="tables"]');
  await player.tap('a[href$="what=fire"]');
  const misses = player.page.locator(".bars .figure").first();
  assert.match(await misses.innerText(), /28%/);
  await player.page.getByLabel("Cover").selectOption("Yes");
  await misses.getByText("58%").waitFor();
  await player.tap("button.main");
  assert.equal(await player.page.locator(".bars .rolled").count(), 1);
  assert.equal(await player.page.locator(".rolled-result .die").count(), 2);
});
