// Chromium, Firefox and WebKit through WebDriver, since Playwright drives only its own builds of the last two.
// It needs chromedriver, geckodriver, WebKitWebDriver and xvfb-run on the PATH.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { PATIENCE } from "./site.js";

// Neither Chromium nor Firefox may look up a name, or they would call on their makers.
const chromiumFlags = ["--headless", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
const firefoxPreferences = { "network.dns.disabled": true };
// Chromium refuses to run its sandbox as root.
if (process.getuid?.() === 0) chromiumFlags.push("--no-sandbox");

export const CHROMIUM = { command: ["chromedriver"], options: { "goog:chromeOptions": { args: chromiumFlags } } };
export const FIREFOX = {
  command: ["geckodriver"],
  options: { "moz:firefoxOptions": { args: ["-headless"], prefs: firefoxPreferences } },
};
// WebKit has no headless mode, so it gets a screen that no one sees.
export const WEBKIT = { command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], options: {} };

/**
 * Does some work in a browser that has never seen the page, with a window as large as a laptop's.
 * The work also gets a folder, which lasts as long as the browser.
 */
export async function inFreshBrowser({ command: [program, ...words], options }, work) {
  const home = mkdtempSync(join(tmpdir(), "plywise-"));
  const env = { ...process.env, HOME: home, TMPDIR: home };
  const port = await findFreePort("127.0.0.1");
  const server = spawn(program, [...words, `--port=${port}`], { env, detached: true, stdio: "ignore" });
  await once(server, "spawn");
  try {
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, PATIENCE);
    const driver = WebDriver.createSession(new Executor(new HttpClient(address)), options);
    try {
      await driver.manage().setTimeouts({ script: PATIENCE });
      await driver.manage().window().setRect({ width: 1280, height: 900 });
      return await work(driver, home);
    } finally {
      await driver.quit();
    }
  } finally {
    // The minus names the driver with all that it started.
    process.kill(-server.pid);
    await once(server, "exit");
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
