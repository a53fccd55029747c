// The page that scripts/build-web writes, opened from its file in headless Chromium.

import assert from "node:assert/strict";
import { browser } from "../chromium.js";
import { ADDRESS, PATIENCE } from "./site.js";

export { ADDRESS, FILE } from "./site.js";

/** A browser of its own, offline. The test fails if a page throws or asks the network for anything. */
export async function visitor(test, device = {}) {
  const context = await browser.newContext({ offline: true, ...device });
  context.setDefaultTimeout(PATIENCE);
  const troubles = [];
  context.on("weberror", (error) => troubles.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  context.on("request", (request) => /^(file|blob|data):/.test(request.url()) || troubles.push(request.url()));
  test.after(() => context.close().then(() => assert.deepEqual(troubles, [])));
  return context;
}

export async function openTab(context, fragment = "") {
  const page = await context.newPage();
  await page.goto(ADDRESS + fragment);
  await idle(page);
  return page;
}

export const open = async (test, fragment, device) => openTab(await visitor(test, device), fragment);

export const idle = (page) => page.locator('.ready #console[aria-busy="false"]').waitFor();
export const treeDrawn = (page) => page.locator('#tree-pane[aria-busy="false"]').waitFor();
export const prompt = (page) => page.getByRole("textbox", { name: "Command" });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const square = (page, name) => page.locator(`#board [aria-label^="${name}:"]`);
export const moves = (page) => page.locator("#line button").allTextContents();
export const status = (page) => page.locator("#status").textContent();
export const explanation = (page) => page.getByRole("group", { name: "Explanation" });

async function unfoldCommands(page) {
  if (!(await prompt(page).isVisible())) await page.getByText("Commands", { exact: true }).press("Enter");
}

export async function transcript(page) {
  await unfoldCommands(page);
  return page.getByRole("log").innerText();
}

export async function type(page, line) {
  await unfoldCommands(page);
  await prompt(page).fill(line);
  await prompt(page).press("Enter");
  await idle(page);
}

export async function click(page, locator) {
  await locator.click();
  await idle(page);
}

/** Opens a menu or a dialog of the page's head, and presses the button whose name begins so. */
export async function choose(page, menu, entry) {
  await button(page, menu).click();
  await click(page, page.locator("dialog, :popover-open").getByRole("button", { name: new RegExp(`^${entry}`) }));
}

export async function reload(page) {
  await page.reload();
  await idle(page);
}
