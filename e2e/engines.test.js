// Firefox and WebKit, briefly: each plays, reloads, imports an army, backs up and restores, from the program and with no server.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { ROSTER, startHost } from "./site.js";
import { startProgram } from "./support.js";
import { ENGINE_NAMES, startEngine } from "./webdriver.js";

async function playAndCarry(t, visitor, address) {
  await visitor.tap('a[href$="fire-team"]', /Objective, length and name/);
  await visitor.run(() => (document.querySelector("[name=seed]").value = "1"));
  await visitor.tap("button.main", /Set up the table/);
  await visitor.tap("button[value=ready]", /Your turn/);
  await visitor.tap('.map [data-unit="alpha"] .body');
  await visitor.tap('.map [data-choice="move:alpha:long-wall"] .bull', /Alpha.*Long Wall/);
  await visitor.tap("button[value=end-turn]", /The enemy’s orders/);
  const sheet = await visitor.text();
  // WebDriver's own reload in Firefox is the hard kind, which goes past a service worker.
  await visitor.run(() => (document.body.replaceChildren(), location.reload()));
  await visitor.reads(/The enemy’s orders/);
  assert.equal(await visitor.text(), sheet);

  await visitor.open(`${address}army`, /Add an army/);
  await visitor.chooseFile("[name=file]", ROSTER);
  await visitor.tap("button.main", /Is this right/);
  await visitor.tap("button.main", /Your library[^]*Old Bess .*90 points/);

  const laptop = await startProgram();
  t.after(laptop.stop);
  const file = `${laptop.home}/all.zip`;
  writeFileSync(file, await visitor.fileFrom("a[href=backup]"));
  assert.deepEqual(laptop.cli("restore", file), { games: 1, updated: 0, library: 1, already: 0 });
  laptop.cli("answer", "Aldmoor Bridge", "done");
  laptop.cli("backup", file);
  await visitor.open(`${address}library`, /Your library/);
  await visitor.chooseFile("[action=restore] [type=file]", file);
  await visitor.tap("[action=restore] button", /Brought 1 game up to date/);
  await visitor.open(`${address}play?game=Aldmoor+Bridge`, /Round 2 of 8/);
}

for (const name of ENGINE_NAMES) {
  describe(name, () => {
    let visitor;
    before(async () => (visitor = await startEngine(name)));
    after(() => visitor.stop());

    test("from the program", async (t) => {
      const { address, stop } = await startProgram();
      t.after(stop);
      await visitor.open(address, /Start a battle/);
      await playAndCarry(t, visitor, address);
    });

    test("with the host stopped", async (t) => {
      const host = await startHost();
      await visitor.open(host.address, /Start a battle/).finally(host.stop);
      await playAndCarry(t, visitor, host.address);
      // Firefox never answers whether it will keep the games.
      await visitor.open(host.address, /Your games are only in this browser/);
    });
  });
}
