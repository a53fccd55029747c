// Exported pages in headless Chromium. `tests/program/pictures/programs.rs` runs the tests that use this.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { browser, folder, runPlywise } from "./chromium.js";

export { assertAccessible, folder, LAPTOP, PHONE, PROJECTOR, SIDEWAYS } from "./chromium.js";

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
export const told = (page) => page.locator(".telling").evaluate((words) => words.lastChild.textContent);
export const level = (page, number) => page.locator(`.card[aria-level="${number + 1}"]`);

export const loaded = (page) => page.locator('.viewer[aria-busy="false"]').waitFor();

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await loaded(page);
  }
}

/** Whether there are such elements, and all are wholly in the stage. */
export const inView = (locator) =>
  locator.evaluateAll((elements) =>
    elements.length > 0 && elements.every((element) => {
      const view = element.closest(".stage").getBoundingClientRect();
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return left >= view.left - 1 && right <= view.right + 1 && top >= view.top - 1 && bottom <= view.bottom + 1;
    }),
  );

/** Fails if some text of the tree is under 12 px on the screen, if cards overlap, or if the page scrolls sideways. */
export async function assertReadable(page, what) {
  const found = await page.locator(".viewer").evaluate((viewer) => {
    const hasText = (element) => [...element.childNodes].some((part) => part instanceof Text && part.data.trim());
    const isDrawn = (element) => element.getBoundingClientRect().width > 0;
    const size = (element) => {
      // Text in a picture is scaled with it, and any text with a transform.
      const canvas = element.closest(".canvas") ?? viewer;
      const scale = element.getScreenCTM?.().a ?? canvas.getBoundingClientRect().width / canvas.offsetWidth;
      return Number.parseFloat(getComputedStyle(element).fontSize) * scale;
    };
    const boxes = [...viewer.querySelectorAll(".card")].map((card) => card.getBoundingClientRect());
    const apart = (one, other) => one.right <= other.left + 0.5 || one.bottom <= other.top + 0.5;
    return {
      smallest: Math.min(...[...viewer.querySelectorAll("*")].filter(hasText).filter(isDrawn).map(size)),
      overlaps: boxes.some((one) => boxes.some((other) => one !== other && !apart(one, other) && !apart(other, one))),
      isTooWide: document.documentElement.scrollWidth > innerWidth,
    };
  });
  assert.ok(found.smallest >= 12 && !found.overlaps && !found.isTooWide, `${what}: ${JSON.stringify(found)}`);
}

/** Waits until the page has heard of a new size. */
export const settled = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
