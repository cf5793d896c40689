// Starts Firefox or WebKit, each with nothing stored in it. Playwright drives only its own builds of those, so this is by WebDriver.

import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { By, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { PHONE, findProgram } from "./support.js";

export const MINI_BROWSER = process.env.MINI_BROWSER ?? "/usr/lib/x86_64-linux-gnu/webkit2gtk-4.1/MiniBrowser";

/** In milliseconds. */
const PATIENCE = 60_000;

const ENGINES = {
  Firefox: (port, home) => ({
    command: ["geckodriver", `--port=${port}`, "--websocket-port=0", `--profile-root=${home}`],
    options: {
      "moz:firefoxOptions": {
        binary: findProgram("FIREFOX", ["firefox", "firefox-esr"]),
        args: ["-headless"],
        prefs: {
          "browser.download.dir": join(home, "downloads"),
          "browser.download.folderList": 2,
          "ui.prefersReducedMotion": 1,
          "ui.useOverlayScrollbars": 1,
        },
      },
    },
    expectFile: expectDownload,
  }),
  WebKit: (port) => ({
    command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    options: { "webkitgtk:browserOptions": { binary: MINI_BROWSER, args: ["--automation"] } },
    expectFile: expectInThePage,
  }),
};

export const ENGINE_NAMES = Object.keys(ENGINES);

/** Runs a program with a home folder of its own, and gives what ends it and all that it has started. */
export function runAtHome([program, ...words], home) {
  const env = { PATH: process.env.PATH, HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" };
  const child = spawn(program, words, { env, detached: true, stdio: "ignore" });
  return () => process.kill(-child.pid);
}

export async function startEngine(name) {
  const [port, home] = [await findFreePort(), mkdtempSync(join(tmpdir(), "foeman-browser-"))];
  const { command, options, expectFile } = ENGINES[name](port, home);
  const [end, address] = [runAtHome(command, home), `http://127.0.0.1:${port}`];
  await waitForServer(address, PATIENCE);
  const driver = WebDriver.createSession(new Executor(new HttpClient(address)), options);
  await driver.manage().window().setRect(PHONE);
  return Object.assign(new Visitor(driver), {
    home,
    expectFile,
    async stop() {
      await driver.quit().finally(end);
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  });
}

class Visitor {
  constructor(driver) {
    this.driver = driver;
  }

  /** Runs a function in the page, and gives what it gives. */
  run(work, ...given) {
    return this.driver.executeScript(work, ...given);
  }

  text() {
    return this.run(() => document.documentElement.innerText);
  }

  /** Waits until the page has loaded and its words match. */
  async reads(pattern, patience = PATIENCE) {
    const matches = async () => pattern.test(await this.run(() => (document.readyState === "complete" ? document.documentElement.innerText : "")));
    await this.driver.wait(() => matches().catch(() => false), patience, "", 50).catch(async () => {
      throw new Error(`It never read ${pattern}, but:\n${await this.text()}`);
    });
  }

  async open(address, pattern) {
    await this.driver.get(address);
    await this.reads(pattern);
  }

  /** A real click, once nothing guards that spot against a double tap. It returns when the page reads as it should. */
  async tap(selector, pattern) {
    const isReady = () => this.run((it) => document.querySelector(it) && !document.querySelector(".shield, .resting"), selector);
    await this.driver.wait(isReady, PATIENCE, `There is no ${selector}.`, 50);
    const target = await this.run((it) => (document.querySelector(it).scrollIntoView({ block: "nearest" }), document.querySelector(it)), selector);
    await target.click();
    if (pattern) await this.reads(pattern);
  }

  async chooseFile(selector, path) {
    await this.driver.findElement(By.css(selector)).sendKeys(path);
  }

  /** The file that a tap on a link gives. */
  async fileFrom(selector, patience = PATIENCE) {
    const take = await this.expectFile(this);
    await this.tap(selector);
    return this.driver.wait(take, patience, "No file came.", 50);
  }
}

/** Gives what takes the next file to be downloaded, once it is whole. */
function expectDownload({ home }) {
  const folder = join(home, "downloads");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  return () => {
    const paths = readdirSync(folder).map((name) => join(folder, name));
    return paths.length === 1 && !paths[0].endsWith(".part") && statSync(paths[0]).size > 0 && readFileSync(paths[0]);
  };
}

/** WebKit asks where to put a download in a window that cannot be driven, so the file is caught in the page. */
async function expectInThePage(visitor) {
  await visitor.run(() => {
    const keep = (file) => Object.assign(new FileReader(), { onload: ({ target }) => (window.caught = target.result.split(",")[1]) }).readAsDataURL(file);
    window.caught = undefined;
    URL.createObjectURL = keep;
    HTMLAnchorElement.prototype.click = () => {};
    addEventListener("click", async (event) => event.defaultPrevented || (event.preventDefault(), keep(await (await fetch(event.target.href)).blob())), { once: true });
  });
  return () => visitor.run(() => window.caught).then((it) => it && Buffer.from(it, "base64"));
}
