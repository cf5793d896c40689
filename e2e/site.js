// A static host for the offline site, on loopback, under a folder as GitHub Pages would have it.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { openPhone } from "./support.js";

const SITE = fileURLToPath(new URL("../target/offline", import.meta.url));
export const ROSTER = fileURLToPath(new URL("../crates/formats/tests/own/files/patrol.ros", import.meta.url));
const FOLDER = "/games/foeman/";
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

/** The files that `scripts/build-offline` wrote, by their paths. */
export function siteFiles() {
  const entries = readdirSync(SITE, { recursive: true, withFileTypes: true }).filter((it) => it.isFile());
  return new Map(entries.map((it) => join(it.parentPath, it.name)).map((path) => [relative(SITE, path), readFileSync(path)]));
}

/** Its `files` may be replaced while it runs. `asked` has the method and path of each request. */
export async function startHost() {
  const server = createServer(({ method, url }, response) => {
    const path = url.split("?")[0].replace(FOLDER, "") || "index.html";
    host.asked.push(`${method} ${url.replace(FOLDER, "")}`);
    const name = host.files.has(path) ? path : "404.html";
    response.writeHead(name === path ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(host.files.get(name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    files: siteFiles(),
    asked: [],
    address: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    stop: () => server.close().closeAllConnections(),
  };
  return host;
}

/** A new phone that has visited the host once. It is left at the manual, which is the quickest page to make. */
export async function install(browser, host, options) {
  const player = await openPhone(browser, `${host.address}manual`, options);
  await player.page.locator(".bar").waitFor();
  await player.page.waitForLoadState();
  return player;
}

/** Starts a game by the same form that the page posts, and opens it. */
export async function begin({ page }, address, fields) {
  await page.goto(`${address}new?scenario=${fields.scenario}`);
  const next = await page.locator("button.main").first().evaluate(async ({ form }, fields) => {
    const body = new URLSearchParams({ ...Object.fromEntries(new FormData(form)), ...fields });
    return (await fetch(form.action, { method: "POST", body })).url;
  }, fields);
  await page.goto(next);
}
