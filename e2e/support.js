// Starts Foeman and a browser for a test, and counts the taps that a player would make.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const PHONE = { width: 390, height: 844 };
export const SMALL_PHONE = { width: 360, height: 640 };
export const TABLET = { width: 1180, height: 820 };

/** Whether to try every case, as `scripts/soak` asks, and not only a sample. */
export const IS_A_SOAK = "FOEMAN_SOAK" in process.env;

/** The options of a slow test whose ground a quicker one also crosses, or whose case is rare. */
export const ONLY_IN_A_SOAK = { skip: !IS_A_SOAK && "it is slow, and left to the soak" };

const PROGRAM = process.env.FOEMAN ?? fileURLToPath(new URL("../target/debug/foeman", import.meta.url));

/** The path that a variable of the environment gives, or else the first of some names that is on PATH. */
export function findProgram(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (!found) throw new Error(`No ${names[0]} on PATH. Install it, or set ${variable} to its path.`);
  return found;
}

export function startBrowser() {
  return chromium.launch({
    // The first has no windows or profiles to set up, and so is much the quickest.
    executablePath: findProgram("CHROMIUM", ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
  });
}

/** A new phone, with nothing stored in it, at some address. Animation is off unless it is asked for, since it is costly to draw. */
export async function openPhone(browser, address, options = {}) {
  const context = await browser.newContext({ viewport: PHONE, hasTouch: true, reducedMotion: "reduce", ...options });
  const player = new Player(await context.newPage());
  await player.page.goto(address);
  return player;
}

/** A server with an empty store of its own. */
export async function startProgram(...flags) {
  const home = mkdtempSync(join(tmpdir(), "foeman-"));
  const env = { ...process.env, FOEMAN_HOME: home };
  const server = spawn(PROGRAM, ["serve", "--port", "0", "--no-open", ...flags], { env, stdio: ["ignore", "pipe", "inherit"] });
  const [greeting] = await once(server.stdout, "data");
  const address = String(greeting).match(/http:\S+/)[0];
  return {
    home,
    server,
    address,
    cli: (...words) => JSON.parse(execFileSync(PROGRAM, [...words, "--json"], { env, encoding: "utf8" })),
    stop() {
      server.kill();
      rmSync(home, { recursive: true, force: true });
    },
  };
}

/** The same, and Chromium to visit it with. */
export async function startFoeman(...flags) {
  const [program, browser] = await Promise.all([startProgram(...flags), startBrowser()]);
  return {
    ...program,
    browser,
    visit: (path = "", options = {}) => openPhone(browser, program.address + path, options),
    stop: () => browser.close().then(program.stop),
  };
}

class Player {
  taps = 0;
  faults = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(40_000);
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
  }

  /** One tap, on a selector or a locator. It returns when the next screen is there. */
  async tap(target, options) {
    const locator = typeof target === "string" ? this.page.locator(target) : target;
    // A play screen keeps its frame and many of its parts, but never the note in its bar.
    const before = await this.page.locator("body > :first-child:not(form.play), form.play .bar .note").first().elementHandle();
    await locator.first().tap(options);
    this.taps += 1;
    // When the whole page is replaced, the old element can no longer be asked, which is as good.
    await before.waitForElementState("hidden").catch(() => {});
    await this.page.waitForLoadState();
    await this.page.locator("body > *").first().waitFor();
  }

  choose(id) {
    return this.tap(`button[value="${id}"]`);
  }

  /** Ends a game from its Correct panel. */
  async end(verdict) {
    await this.page.locator(".sure > summary").tap();
    this.taps += 1;
    await this.choose(`end:${verdict}`);
  }

  counter(unit) {
    return this.tap(`.map [data-unit="${unit}"] .body`);
  }

  /** Gives an attack on the order sheet its result. That is a tap more if the order is not in hand. */
  async result(unit, effect) {
    const folded = this.page.locator(`.order.folded[data-units="${unit}"] .take`);
    if (await folded.count()) {
      await folded.tap();
      this.taps += 1;
    }
    await this.choose(`result:${unit}:${effect}`);
  }

  /** Whether something is wholly on the screen, with nothing over its middle or its foot. */
  sees(target) {
    const locator = typeof target === "string" ? this.page.locator(target) : target;
    return locator.last().evaluate((it) => {
      const { x, width, top, bottom } = it.getBoundingClientRect();
      return [top + 2, (top + bottom) / 2, bottom - 2].every((y) => it.contains(document.elementFromPoint(x + width / 2, y)));
    });
  }

  panel(name) {
    return this.tap(`nav .to-${name}`);
  }

  heading() {
    return this.page.locator("h1").innerText();
  }

  text() {
    return this.page.locator("body").innerText();
  }
}
