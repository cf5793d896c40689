// The rota and command tests, as a player would use them.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { IS_A_SOAK, ONLY_IN_A_SOAK, startFoeman } from "./support.js";

const foeman = await startFoeman();
after(() => foeman.stop());

const NAMES = { "player-leaders": "Ney\nSoult\nDavout", "enemy-leaders": "Picton\nHill\nUxbridge" };
const count = (sentences, pattern) => sentences.filter((it) => pattern.test(it)).length;

/** Plays until a turn, testing up to twice for each of the player's commands. Gives the journal. */
async function playUntil(player, name, turn) {
  const { page } = player;
  while (foeman.cli("show", name).turn < turn) {
    for (let tests = 0; tests < 2 && (await page.locator(".tests button").count()); tests += 1) {
      await player.tap(".tests button");
    }
    await player.tap("button.main");
  }
  await page.goto(`${page.url()}&panel=journal`);
  return (await player.text()).split("\n");
}

test("six typed names give a running rota in 4 taps, with no map and no list", async () => {
  const player = await foeman.visit();
  await player.tap("a[href$='=rota']");
  for (const [field, names] of Object.entries(NAMES)) {
    await player.page.fill(`[name=${field}]`, names);
    player.taps += 1;
  }
  await player.tap("button.main");
  assert.equal(player.taps, 4);
  assert.match(await player.heading(), /^(Ney|Soult|Davout|Picton|Hill|Uxbridge)’s command$/);
  const rows = await player.page.locator(".timeline tbody strong").allInnerTexts();
  assert.deepEqual(rows, Object.values(NAMES).join("\n").split("\n"));
  assert.equal(await player.page.locator(".timeline .booked").count(), 5);
  assert.match(await player.page.locator(".tests button").first().innerText(), /\d+\s+or less\s+\d+%/);
  assert.deepEqual(player.faults, []);
});

test("playing both sides takes a tap for each activation and each test, and none for an empty turn", ONLY_IN_A_SOAK, async () => {
  foeman.cli("new", "rota", "--name", "both", "--seed", "2");
  const player = await foeman.visit("play?game=both");
  const told = await playUntil(player, "both", 13);
  const turns = new Set(told.flatMap((it) => it.match(/^Turn (\d+): /)?.[1] ?? []));
  assert.ok(turns.size < 13, "no turn was empty");
  assert.ok(count(told, /needed \d+ or less/) > 12);
  assert.equal(player.taps, count(told, /has had its activation/) + count(told, /needed \d+ or less/));
});

for (const on of IS_A_SOAK ? ["table", "screen"] : ["table"]) {
  test(`against the program on the ${on}, the enemy's tests take no tap`, async () => {
    let view = foeman.cli("new", "pitched-battle", "--name", on, "--seed", "4", "--on", on, "--set", "difficulty=easy");
    while (!view.turn) view = foeman.cli("answer", on, "ready");
    const player = await foeman.visit(`play?game=${on}`);
    const told = await playUntil(player, on, 8);
    assert.ok(count(told, /(Commius|Boduognatus|Ambiorix)’s command has had/) >= 3);
    assert.equal(count(told, /(Nervii|Atrebates|Viromandui|Noble Horse|Slingers).* needed/), 0);
    assert.ok(count(foeman.cli("show", on, "--reveal").reveal.journal, /needed \d+ or less/) >= 6);
    assert.equal(player.taps, count(told, /has had its activation/) + count(told, /needed \d+ or less/));
    assert.deepEqual(player.faults, []);
  });
}

test("leaders are kept from a game, and added to the next from a list", async () => {
  const view = foeman.cli("new", "rota", "--name", "kept", "--seed", "3");
  const player = await foeman.visit("play?game=kept");
  await player.panel("correct");
  await player.tap(player.page.getByText("Keep these leaders for another battle"));
  await player.tap(player.page.getByRole("button", { name: "Keep these leaders" }));
  await player.page.goto(new URL("new?scenario=rota", player.page.url()).href);
  await player.page.fill("[name=player-leaders]", "Warwick");
  const somerset = `Somerset (${view.leaders[3].rating.replace("-", " ")})`;
  await player.page.selectOption("[data-adds=player-leaders]", { label: somerset });
  assert.equal(await player.page.inputValue("[name=player-leaders]"), `Warwick\n${somerset}`);
});
