// A game outlasts the browser's being closed, with the site's files gone from its host. Under WebDriver, WebKit empties its cache
// and Firefox makes a new profile, so each is started as a player would start it, at a page that reports back.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { startHost } from "../site.js";
import { findProgram } from "../support.js";
import { MINI_BROWSER, runAtHome } from "../webdriver.js";

const BROWSERS = {
  Firefox: (home) => [findProgram("FIREFOX", ["firefox", "firefox-esr"]), "-headless", "-no-remote", "-profile", home],
  WebKit: () => ["xvfb-run", "--auto-servernum", MINI_BROWSER],
};

/** Runs in the page: installs Foeman if need be, starts a game if there is none, and makes its next tap. */
async function tapOnce() {
  if (!navigator.serviceWorker.controller) {
    await navigator.serviceWorker.register("../sw.js");
    return navigator.serviceWorker.ready.then(() => location.reload());
  }
  const open = async (address, fields) => {
    const response = await fetch(`../${address}`, fields && { method: "POST", body: new URLSearchParams(fields) });
    return new DOMParser().parseFromString(await response.text(), "text/html");
  };
  const fieldsOf = (page) => Object.fromEntries(new FormData(page.querySelector("form")));
  if (!(await open("")).querySelector(".games")) await open("new", { ...fieldsOf(await open("new?scenario=fire-team")), name: "shed" });
  const screen = await open("play?game=shed");
  const next = await open("play?game=shed", { ...fieldsOf(screen), choice: screen.querySelector("button.main").value });
  await fetch(`heading/${encodeURIComponent(next.querySelector("h1").textContent)}`);
}

for (const [name, command] of Object.entries(BROWSERS)) {
  test(`${name} carries on with a game after it has been closed`, { timeout: 240_000 }, async (t) => {
    const [host, home] = [await startHost(), mkdtempSync(join(tmpdir(), "foeman-browser-"))];
    t.after(() => (host.stop(), rmSync(home, { recursive: true, force: true, maxRetries: 5 })));
    const probe = ["probe/page.html", `<!DOCTYPE html><meta charset="utf-8"><script>(${tapOnce})()</script>`];
    const visit = async () => {
      host.asked = [];
      const close = runAtHome([...command(home), host.address + probe[0]], home);
      const heading = () => host.asked.find((it) => it.includes("heading/"))?.split("/").at(-1);
      while (!heading() && !t.signal.aborted) await pause(100);
      // A browser writes down its service workers some time after they are installed.
      await pause(5000);
      close();
      await pause(2000);
      return decodeURIComponent(heading());
    };
    host.files.set(...probe);
    assert.equal(await visit(), "Your turn");
    host.files = new Map([probe]);
    assert.equal(await visit(), "The enemy’s orders");
  });
}
