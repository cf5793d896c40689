// With no server, Firefox and WebKit restore and back up many long games, which on a phone takes longer than a service worker may.

import assert from "node:assert/strict";
import { statSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { startHost } from "../site.js";
import { startProgram } from "../support.js";
import { ENGINE_NAMES, startEngine } from "../webdriver.js";

const GAMES = 16;
/** In milliseconds. */
const PATIENCE = 900_000;

const laptop = await startProgram();
after(laptop.stop);
const BACKUP = `${laptop.home}/all.zip`;

// Each battle is fought out, which is what makes a campaign long.
let view = laptop.cli("new", "forty-five", "--name", "long", "--seed", "1");
for (let step = 0; view.prompt && step < 300; step += 1) {
  const ids = view.prompt.choices.map((it) => it.id);
  const moves = step % 8 === 0 ? [] : ids.filter((id) => /^(move:|march:|fight:table|play-on)/.test(id));
  view = laptop.cli("answer", "long", moves[(step * 7) % moves.length] ?? ids[0]);
}
for (let game = 1; game < GAMES; game += 1) laptop.cli("copy", "long");
laptop.cli("backup", BACKUP);

for (const name of ENGINE_NAMES) {
  test(`${name} restores ${GAMES} long campaigns with its progress shown, and backs them up again`, async (t) => {
    const [visitor, host, other] = [await startEngine(name), await startHost(), await startProgram()];
    t.after(() => Promise.all([visitor.stop(), host.stop(), other.stop()]));
    await visitor.open(`${host.address}library`, /Your library/);
    await visitor.chooseFile("[action=restore] [type=file]", BACKUP);
    const began = Date.now();
    await visitor.tap("[action=restore] button", /Checking game \d+ of/);
    await visitor.reads(new RegExp(`Restored ${GAMES} games`), PATIENCE);
    const restored = Date.now();
    await visitor.open(`${host.address}library`, /Your library/);
    writeFileSync(`${other.home}/all.zip`, await visitor.fileFrom("a[href=backup]", PATIENCE));
    t.diagnostic(`${view.step} steps each, ${statSync(BACKUP).size} bytes: restored in ${restored - began} ms, backed up in ${Date.now() - restored} ms`);
    assert.equal(other.cli("restore", `${other.home}/all.zip`).games, GAMES);
    assert.equal(other.cli("restore", BACKUP).already, GAMES);
    assert.deepEqual(host.asked.filter((it) => it.startsWith("POST")), []);
  });
}
