// Retakes the README's picture, docs/phone.png: three phone screens from a battle on the table,
// and one from a battle on screen.

import { fileURLToPath } from "node:url";
import { PHONE, startFoeman } from "./support.js";

let name = "Aldmoor Bridge";
const foeman = await startFoeman();
try {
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
} finally {
  await foeman.stop();
}
