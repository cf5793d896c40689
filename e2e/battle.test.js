// Plays whole battles on a phone, from the home page to the end, and counts the taps.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startFoeman } from "./support.js";

const foeman = await startFoeman();
after(() => foeman.stop());

const OURS = ["alpha", "bravo", "charlie", "command-team"];

/** The taps that a round takes. `ours` and `theirs` do whatever comes before each main button. */
async function round(player, ours = async () => {}, theirs = async () => {}) {
  const before = player.taps;
  await ours();
  await player.choose("end-turn");
  if ((await player.heading()) === "The enemy’s orders") {
    await theirs();
    await player.choose("done");
  }
  return player.taps - before;
}

async function move(player, unit, place) {
  await player.counter(unit);
  await player.tap(`.map [data-choice$=":${unit}:${place}"]`);
}

test("two taps from the home page give the enemy's deployment", async () => {
  const player = await foeman.visit();
  await player.tap('a[href$="fire-team"]');
  await player.tap("button.main");
  assert.equal(await player.heading(), "Set up the table");
  assert.match(await player.page.locator(".deployment").innerText(), /Platoon HQ/);
  assert.equal(player.taps, 2);
});

test("a battle is played from the home page to the end, within the tap budgets", async (t) => {
  const player = await foeman.visit();
  await player.tap('a[href$="fire-team"]');
  await player.page.getByText("Objective, length and name").tap();
  await player.page.getByLabel("Seed").fill("1");
  await player.page.getByLabel("Name of this game").fill("Budget");
  await player.tap("button.main");
  await player.choose("ready");

  const moving = await round(player, async () => {
    await move(player, "alpha", "long-wall");
    await move(player, "bravo", "orchard");
    // Otter Ford is further than Foeman expects a team to go, and it still takes two taps.
    await move(player, "charlie", "otter-ford");
  });
  assert.ok(moving <= 5 + 2 * 3, `${moving} taps with three teams moving`);
  const still = await round(player);
  assert.ok(still <= 5, `${still} taps with none moving`);

  // The costliest round of fire: every team of both sides attacks, and every attack has a result.
  const theirs = ["platoon-hq", "first-section", "second-section", "third-section", "gun-team", "apc"];
  const corrections = new Set(foeman.cli("show", "Budget").extras.map((extra) => extra.id));
  for (const id of theirs.map((unit) => `put:${unit}:aldmoor`).concat("put:command-team:crossroads", "put:bravo:mill-bridge")) {
    if (corrections.has(id)) foeman.cli("answer", "Budget", id);
  }
  await player.page.reload();
  const contact = await round(
    player,
    async () => {
      for (const unit of OURS) {
        await player.counter(unit);
        await player.tap(`button[value^="fire:${unit}:"][value$=":casualties"]`);
      }
    },
    async () => {
      const order = await player.page.locator(".order").evaluateAll((all) => all.map((it) => it.dataset.units));
      for (const unit of order.filter((it) => theirs.includes(it))) await player.result(unit, "pinned");
    },
  );
  assert.ok(contact <= 17, `${contact} taps in contact`);
  const journal = foeman.cli("show", "Budget").journal.join("\n");
  assert.equal(journal.match(/which takes casualties/g).length, 4);
  assert.equal(journal.match(/which is pinned/g).length, 6);
  t.diagnostic(`taps: ${still} quiet, ${moving} with three teams moving, ${contact} in full contact`);

  for (let rounds = 3; rounds < 8; rounds += 1) await round(player);
  assert.equal(await player.heading(), "Time is up");
  await player.tap("button.main");
  assert.equal(foeman.cli("show", "Budget").over, true);
  assert.match(await player.text(), /The enemy’s plan[^]*Platoon HQ joins the/);
  assert.deepEqual(player.faults, []);
});

test("a player's own table, names and dice", async () => {
  const player = await foeman.visit("new?scenario=own-table");
  const name = "<img src=x onerror=alert(1)> & Sons";
  await player.page.getByLabel("Your teams").fill(`${name}\nOwls`);
  await player.page.getByLabel(/^Enemy teams/).fill("Boss (command, 1 strike)");
  await player.page.getByLabel("I throw my own").tap();
  await player.page.locator("summary").getByText("The enemy", { exact: true }).tap();
  await player.page.getByLabel("Envelopment: a secret plan").check();
  await player.tap("button.main");
  assert.ok((await player.text()).includes(name));
  assert.equal(await player.page.locator("img").count(), 0);
  await player.choose("ready");

  const before = player.taps;
  await player.panel("correct");
  await player.tap(player.page.locator(".tile", { hasText: "Boss" }));
  await player.choose("put:boss:a1");
  assert.equal(player.taps - before, 3, "any team is moved within three taps");

  await player.choose("end-turn");
  assert.equal(await player.heading(), "Does Boss call a strike?");
  await player.choose("2");
  await player.page.locator(".order summary").tap();
  assert.match(await player.page.locator(".order").innerText(), /Call a strike[^]*Die\s+2[^]*E9 Strike[^]*our house rule/);
  await player.choose("cant:boss");
  assert.match(await player.page.locator(".deed").innerText(), /^Take the nearest cover in A1, against <img .* & Sons/);
  assert.deepEqual(player.faults, []);
});

test("a battle can be played with no JavaScript", async () => {
  foeman.cli("new", "fire-team", "--name", "Plain", "--seed", "1");
  const { page } = await foeman.visit("play?game=Plain", { javaScriptEnabled: false });
  await page.getByRole("button", { name: "The table is ready" }).tap();
  await page.locator(".tile", { hasText: "Alpha" }).tap();
  await page.getByRole("button", { name: "Long Wall" }).tap();
  await page.getByText("Alpha moves to Long Wall.").waitFor();
  assert.equal(foeman.cli("show", "Plain").step, 2);
});

test("a tap is sent only what has changed, and gives the same screen as one that is loaded afresh", async () => {
  foeman.cli("new", "fire-team", "--name", "kept", "--seed", "1", "--on", "screen");
  const player = await foeman.visit("play?game=kept");
  const { page } = player;
  const ground = await page.locator(".map .terrain").elementHandle();
  const taps = ['[value="ready"]', '[data-unit="alpha"] .body', '.map [data-choice="move:alpha:long-wall"]', '[value="end-turn"]', '[value="undo"]'];
  for (const target of taps) {
    const [answer] = await Promise.all([page.waitForResponse(/play/), player.tap(target)]);
    const sent = await answer.text();
    const [ours, afresh, whole] = await page.evaluate(async () => {
      const whole = await (await fetch(location.href)).text();
      const described = (it) => [it.textContent, ...[...it.querySelectorAll("*")].map((part) => [part.tagName, part.dataset.part, part.getAttribute("href"), part.value].join())];
      return [...[document, new DOMParser().parseFromString(whole, "text/html")].map((it) => described(it.querySelector("form"))), whole];
    });
    assert.deepEqual(ours, afresh, target);
    assert.ok(!sent.includes('class="tree"') && sent.length < whole.length / 2, `${sent.length} bytes of ${whole.length}`);
  }
  assert.ok(await ground.evaluate((it) => it.isConnected));
});
