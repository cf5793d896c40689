// The initiative and the hidden enemy, as a player would meet them.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startFoeman } from "./support.js";

const foeman = await startFoeman();
after(() => foeman.stop());

const count = (sentences, pattern) => sentences.filter((it) => pattern.test(it)).length;

/** The first seed in which a move has some result, as a game that is about to make that move. */
function gameWhere(name, words, move, isWanted) {
  for (let seed = 1; seed < 60; seed += 1) {
    const game = `${name}-${seed}`;
    foeman.cli("new", ...words, "--name", game, "--seed", String(seed));
    foeman.cli("answer", game, "ready");
    const view = foeman.cli("answer", game, move);
    foeman.cli("undo", game);
    if (isWanted(view)) return game;
  }
  throw new Error(`No seed suits ${name}.`);
}

const HIDDEN = ["bocage", "--enemy", "opportunist", "--set", "hidden=cards", "--set", "hidden-share=all", "--set", "rounds=9"];

for (const on of ["table", "screen"]) {
  test(`on the ${on}, a quiet move past three ambush points or more takes 2 taps`, async () => {
    const isQuiet = ({ journal }) => count(journal, /nothing stirs/) >= 3 && count(journal, /something stirs/) === 0;
    const game = gameWhere(on, [...HIDDEN, "--on", on], "move:one-section:calvary", isQuiet);
    const player = await foeman.visit(`play?game=${game}`);
    await player.counter("one-section");
    await player.tap(".map [data-choice='move:one-section:calvary']");
    assert.equal(player.taps, 2);
    assert.equal(await player.heading(), "Your initiative");
    assert.ok((await player.page.locator(".lately .die").count()) >= 3);
    assert.match(await player.page.locator(".tile", { hasText: "One Section" }).innerText(), /at the Calvary/);
    assert.deepEqual(player.faults, []);
  });
}

test("a card stops the move, and its story, instruction and results are on one screen", async () => {
  const isVolley = ({ prompt }) => /It fires on One Section at once/.test(prompt.text);
  const game = gameWhere("card", HIDDEN, "move:one-section:calvary", isVolley);
  foeman.cli("redo", game);
  const player = await foeman.visit(`play?game=${game}`);
  assert.match(await player.page.locator(".drawn").innerText(), /Stop One Section .*\. Put [^]*\d figures?, (green|regular|veteran|elite) /);
  assert.ok(await player.sees(".results"));
  await player.choose("result:one-section:casualties");
  assert.match(await player.text(), /You lose the initiative: One Section takes casualties/);
});

test("watching a point clears it, and the map shows that", async () => {
  const watch = "watch:one-section:hazel-copse";
  const game = gameWhere("watch", HIDDEN, watch, ({ journal }) => count(journal, /No ambush at Hazel/) === 1);
  const player = await foeman.visit(`play?game=${game}`);
  const cleared = await player.page.locator(".point.cleared").count();
  await player.counter("one-section");
  await player.choose(watch);
  assert.equal(await player.page.locator(".point.cleared").count(), cleared + 1);
});

test("on a table of their own, the player turns it all on and just names the points", async () => {
  const player = await foeman.visit("new?scenario=own-table");
  const { page } = player;
  for (const fold of ["Turns and leaders", "Hidden enemy", "The enemy"]) {
    await page.locator("summary").getByText(fold, { exact: true }).tap();
  }
  assert.equal(await page.locator("[name=points]").isVisible(), false);
  for (const choice of ["Until something fails", "Cards: any cover may be hostile", "Opportunist: a secret aim"]) {
    await page.getByLabel(choice).check();
  }
  await page.fill("[name=points]", "A4: the Kopje, the Donga\nthe Kraal (A5)");
  await player.tap("button.main");
  assert.deepEqual((await page.locator(".point .name").allTextContents()).sort(), ["Donga", "Kopje", "Kraal"]);
  assert.doesNotMatch(await player.text(), /objective was/);
  await player.choose("ready");
  await player.panel("correct");
  await player.end("draw");
  assert.match(await player.text(), /The enemy’s objective was to/);
});
