// In the thick of each bundled game, the map can be read and tapped, and the result of a tap is in view.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { inspect } from "./legible.js";
import { IS_A_SOAK, PHONE, SMALL_PHONE, startFoeman } from "./support.js";

const foeman = await startFoeman();
after(() => foeman.stop());

/** Each scenario, and how many taps bring it to the middle. */
const GAMES = [
  ["duel --on screen --set difficulty=easy", 18],
  ["duel --set difficulty=easy", 14],
  ["fire-team --on screen", 14],
  ["fire-team", 14],
  ["hordes --set difficulty=easy", 16],
  ["pitched-battle", 24],
  ["patrol", 12],
  ["bocage", 10],
  ["own-table", 10],
  ["skirmish --on screen", 4],
  ["forty-five", 7],
  ["monmouth", 3],
];

/**
 * Mostly moves, and otherwise whatever takes the game on. It stops where the player has a choice of moves, and gives
 * the teams that have one.
 */
function play(name, taps) {
  let view = foeman.cli("show", name);
  for (let tap = 0; view.prompt && tap < taps + 20; tap += 1) {
    const { choices } = view.prompt;
    const moves = choices.filter(({ id }) => /^(move|march):/.test(id));
    if (tap >= taps && moves.length > 1) return [...new Set(moves.map((it) => it.unit))];
    const onward = tap % 5 === 4 && tap < taps ? [] : choices.filter(({ id }) => /^(move|march|test)/.test(id));
    view = foeman.cli("answer", name, (onward[(tap * 7) % onward.length] ?? choices[0]).id);
  }
  foeman.cli("undo", name);
  return [];
}

/** Looks at the screen, at the same with teams selected, and at the next two with their last orders in hand. */
async function tour(player, teams, look) {
  const { page } = player;
  await look("as it opens");
  for (const team of teams.slice(0, IS_A_SOAK ? 4 : 1)) {
    const tile = page.locator(`.panel a.tile[href$="unit=${team}"]`);
    if ((await tile.count()) === 0) continue;
    await player.tap(tile);
    await look(`with ${team} selected`);
    await player.tap(".selection .close");
  }
  const [main, order] = [page.locator(".foot button.main"), page.locator(".order.folded .take")];
  for (let screens = 0; screens < 2 && (await main.count()) > 0; screens += 1) {
    await main.first().evaluate((it) => (it.disabled = false));
    await player.tap(main);
    await look("as it opens");
    if ((await order.count()) === 0) continue;
    await order.last().tap();
    await look("with the last order in hand");
  }
}

const SEEDS = IS_A_SOAK ? ["1", "2", "9", "465870923"] : ["2"];
for (const [index, [words, taps]] of GAMES.entries()) {
  test(`${words}: every counter can be read, and every counter and ring tapped`, async (t) => {
    const [faults, total] = [[], { counters: 0, rings: 0, piles: 0 }];
    const sizes = IS_A_SOAK ? [SMALL_PHONE, PHONE] : [index % 4 === 3 ? PHONE : SMALL_PHONE];
    for (const seed of SEEDS) {
      const name = `${index}-${seed}`;
      foeman.cli("new", ...words.split(" "), "--name", name, "--seed", seed);
      const teams = play(name, taps);
      for (const viewport of sizes) {
        const player = await foeman.visit(`play?game=${encodeURIComponent(foeman.cli("copy", name).name)}`, { viewport });
        await tour(player, teams, async (when) => {
          const found = await player.page.evaluate(inspect);
          const where = `seed ${seed} at ${viewport.width}, ${await player.heading()} ${when}`;
          faults.push(...found.faults.map((it) => `${where}: ${it}`));
          for (const what in total) total[what] += found.seen[what];
        });
        faults.push(...player.faults);
        await player.page.context().close();
      }
    }
    assert.deepEqual(faults, []);
    assert.ok(total.counters > 0 && total.rings > 0);
    t.diagnostic(JSON.stringify(total));
  });
}

test("a tap on bare ground goes to the nearest cell, though that has no name", async () => {
  foeman.cli("new", "hordes", "--name", "bare", "--seed", "3", "--set", "doctrine=greedy");
  foeman.cli("answer", "bare", "ready");
  foeman.cli("answer", "bare", "ready");
  const { page } = await foeman.visit("play?game=bare&unit=vale-lances");
  const [x, y, choice] = await page.evaluate(() => {
    const spots = [...document.querySelectorAll(".site:not(.firm):not(:has(.place)) > .spot")].map((it) => [it.getBoundingClientRect(), it.dataset.choice]);
    const beside = spots.map(([box, id]) => [box.right + 3, box.top + box.height / 2, id]);
    return beside.find(([x, y]) => document.elementFromPoint(x, y)?.closest(".viewport") && !document.elementFromPoint(x, y).closest("a, button"));
  });
  await Promise.all([page.waitForResponse((it) => it.request().method() === "POST"), page.touchscreen.tap(x, y)]);
  assert.equal(`move:vale-lances:${foeman.cli("show", "bare").units.find((it) => it.id === "vale-lances").place}`, choice);
});
