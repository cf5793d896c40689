// Redraws the offline site's icons from the app's own. A phone rounds their corners itself.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { startBrowser } from "./support.js";

const svg = readFileSync(new URL("../crates/pages/assets/icon.svg", import.meta.url), "utf8");
const browser = await startBrowser();
for (const side of [180, 192, 512]) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`<body style="margin: 0; padding: 11%; background: #a3281e">${svg}`);
  await page.screenshot({ path: fileURLToPath(new URL(`../crates/offline/site/app/icon-${side}.png`, import.meta.url)) });
}
await browser.close();
