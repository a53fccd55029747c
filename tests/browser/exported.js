// Exported pages in headless Chromium. `tests/program/pictures/programs.rs` runs the tests that use this.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { browser, folder, runPlywise } from "./chromium.js";

export { folder, PHONE, PROJECTOR } from "./chromium.js";

export const TEXTBOOK = "new tree [[3,12,8],[2,4,6],[14,5,2]]";
export const CLASSIC = "set computer none; new classic";

/** Exports a tree, and gives the file's path. */
export function exported(setup, options = "", format = "html") {
  const file = join(folder, `tree.${format}`);
  rmSync(file, { force: true });
  runPlywise("-c", `set seed 7; ${setup}; export tree.${format} ${options}`);
  return file;
}

/** Opens a file offline. The test fails if the page throws or asks for anything more. */
export async function visit(context, file, device = {}) {
  const page = await browser.newPage({ offline: true, ...device });
  // Only a hang should fail, not a busy machine.
  page.setDefaultTimeout(180_000);
  const [url, troubles] = [pathToFileURL(file).href, []];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => request.url() === url || troubles.push(request.url()));
  context.after(() => page.close().then(() => assert.deepEqual(troubles, [])));
  await page.goto(url);
  return page;
}

export const open = (context, setup, options, device, format) => visit(context, exported(setup, options, format), device);

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const node = (page, name) => page.getByRole("treeitem", { name });
export const count = (page, selector) => page.locator(`.canvas ${selector}`).count();
export const told = (page) => page.locator(".telling p").first().textContent();

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Whether there are such elements, and all are wholly in the stage and clear of the levels' labels. */
export const inView = (locator) =>
  locator.evaluateAll((elements) =>
    elements.length > 0 && elements.every((element) => {
      const stage = element.closest(".stage");
      const view = stage.getBoundingClientRect();
      const labels = stage.querySelector(".labels").getBoundingClientRect();
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return left >= labels.right - 1 && right <= view.right + 1 && top >= view.top - 1 && bottom <= view.bottom + 1;
    }),
  );

/** Waits until the page has heard of a new size. */
export const settled = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
