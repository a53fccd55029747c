// Chromium, Firefox and WebKit through WebDriver, since Playwright drives only its own builds of the last two.
// It needs chromedriver, geckodriver, WebKitWebDriver and xvfb-run on the PATH.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

/** In milliseconds. Only a hang should fail, not a busy machine. */
export const PATIENCE = 180_000;

export const CHROMIUM = {
  command: ["chromedriver"],
  // Chromium refuses to run its sandbox as root.
  options: { "goog:chromeOptions": { args: ["--headless", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])] } },
};
export const FIREFOX = { command: ["geckodriver"], options: { "moz:firefoxOptions": { args: ["-headless"] } } };
// WebKit has no headless mode, so it gets a screen that no one sees.
export const WEBKIT = { command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], options: {} };

/** Does some work in a browser that has never seen the page, with a window as large as a laptop's. */
export async function inFreshBrowser({ command: [program, ...words], options }, work) {
  const port = await findFreePort("127.0.0.1");
  const server = spawn(program, [...words, `--port=${port}`], { detached: true, stdio: "ignore" });
  await once(server, "spawn");
  try {
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, PATIENCE);
    const driver = WebDriver.createSession(new Executor(new HttpClient(address)), options);
    try {
      await driver.manage().setTimeouts({ script: PATIENCE });
      await driver.manage().window().setRect({ width: 1280, height: 900 });
      return await work(driver);
    } finally {
      await driver.quit();
    }
  } finally {
    process.kill(-server.pid);
  }
}
