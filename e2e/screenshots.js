// Retakes the README's picture, docs/phone.png, and those of the manual's walks, by following each walk.

import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { drag, saved } from "./editor.js";
import { PHONE, startFoeman } from "./support.js";

const foeman = await startFoeman();
try {
  for (const take of [firstBattle, yourRulebook, fromABook, readme]) await take();
} finally {
  await foeman.stop();
}

/** The app carries the walks' pictures, so they are small. The browser makes them WebP. */
async function keep({ page }, name) {
  await page.evaluate(() => document.activeElement?.blur());
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: 55 });
  writeFileSync(new URL(`../docs/guide/pictures/${name}.webp`, import.meta.url), data, "base64");
}

async function firstBattle() {
  const player = await foeman.visit("new?scenario=own-table&seed=3");
  const { page } = player;
  await page.fill("[name=player-teams]", "Captain Hale (command)\nRifles\nScouts\nBren Team (support)");
  await page.fill("[name=enemy-teams]", "Leutnant Roth (command)\nGrenadiers\nPioneers\nSpandau (support)");
  await page.locator("summary", { hasText: "Teams" }).evaluate((it) => it.scrollIntoView());
  await keep(player, "teams");
  await player.tap("text=Start the battle");
  await keep(player, "set-up");
  await player.choose("ready");
  await player.counter("rifles");
  await keep(player, "your-turn");
  await player.choose("move:rifles:a5");
  await player.choose("end-turn");
  await keep(player, "orders");
}

async function yourRulebook() {
  const player = await foeman.visit("new?scenario=crossroads");
  const { page } = player;
  await player.tap("text=Teach it your rules");
  await page.getByLabel("What are your rules called?").fill("Club rules");
  await keep(player, "nearest-rules");
  await player.choose("one-hour-musket");
  await player.tap("text=Save, and go on");
  await page.locator("summary", { hasText: "Cavalry" }).tap();
  await page.fill("[name='troop/cavalry/move']", "18");
  await keep(player, "troops");
  await player.choose("check");
  await keep(player, "odds");
}

async function fromABook() {
  const player = await foeman.visit();
  const { page } = player;
  const press = (name) => saved(player, () => page.getByRole("button", { name, exact: true }).tap());
  const follow = (name) => player.tap(page.getByRole("link", { name, exact: true }));
  const type = (field, text) => saved(player, () => page.fill(`[name=${field}]`, text).then(() => page.locator(`[name=${field}]`).blur()));
  await player.tap("text=Enter a scenario");
  await follow("Terrain");
  await type("size", "6 x 4 ft");
  for (const [piece, way] of [["Wood", [-0.3, 0.2]], ["Hill", [0.3, 0.15]], ["Village", null]]) {
    await press(piece);
    if (way) await drag(player, ".held ellipse", way);
    await follow("Put it down");
  }
  await keep(player, "terrain");
  await follow("Mission");
  await type("player-teams", "3x Fusiliers (musketeers)\nHussars (cavalry)");
  await type("enemy-teams", "2x Grenadiers (musketeers)\nLancers (cavalry)");
  await type("rounds", "12");
  await page.locator("figure.table").scrollIntoViewIfNeeded();
  await drag(player, '[data-thing="start-enemy-0"]', [0.05, -0.45]);
  await keep(player, "starts");
  await press("+ Hold places");
  await saved(player, () => page.selectOption("[name=side]", "player"));
  await keep(player, "goal");
}

/** Three screens from a battle on the table, and one from a battle on screen. */
async function readme() {
  let name = "Aldmoor Bridge";
  const play = (...ids) => ids.forEach((id) => foeman.cli("answer", name, id));
  const shoot = async (query, colorScheme) => {
    const { page } = await foeman.visit(`play?game=${name}${query}`, { colorScheme, deviceScaleFactor: 1.5 });
    return `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
  };
  foeman.cli("new", "fire-team", "--name", name, "--seed", "1");
  play("ready", "move:alpha:long-wall", "move:bravo:orchard", "end-turn", "done");
  const shots = [await shoot("&unit=charlie", "light")];
  play("move:charlie:fox-copse", "end-turn");
  shots.push(await shoot("", "light"));
  play("done", "end:player");
  shots.push(await shoot("", "dark"));

  name = "On screen";
  foeman.cli("new", "fire-team", "--name", name, "--seed", "1", "--on", "screen");
  play("ready", "move:alpha:long-wall", "move:bravo:orchard", "move:charlie:fox-copse", "end-turn", "continue");
  shots.push(await shoot("&unit=charlie", "light"));

  const viewport = { width: 4 * PHONE.width + 100, height: PHONE.height + 40 };
  const { page } = await foeman.visit("", { viewport, deviceScaleFactor: 1.5 });
  await page.goto("about:blank");
  await page.setContent(`<style>
    body { display: flex; gap: 20px; margin: 20px; background: #4a443a }
    img { width: ${PHONE.width}px; border-radius: 18px }
  </style>${shots.join("")}`);
  await page.screenshot({ path: fileURLToPath(new URL("../docs/phone.png", import.meta.url)) });
}
