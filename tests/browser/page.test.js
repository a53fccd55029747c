// The exported page in headless Chromium, with real clicks and keys. `tests/pictures.rs` runs this.
// PLYWISE names the binary, and CHROMIUM the browser if it is not `chromium` on the PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const TEXTBOOK = "new tree [[3,12,8],[2,4,6],[14,5,2]]";
const CLASSIC = "set computer none; new classic";
const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

const plywise = resolve(process.env.PLYWISE ?? "../../target/debug/plywise");
const folder = mkdtempSync(join(tmpdir(), "plywise-"));
const onPath = process.env.PATH.split(delimiter).map((place) => join(place, "chromium"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
  // Chromium refuses to run its sandbox as root.
  chromiumSandbox: process.getuid?.() !== 0,
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Exports a tree and opens it offline. The test fails if the page throws or asks for anything more. */
async function open(context, setup, options = "", device = {}, format = "html") {
  const file = join(folder, `tree.${format}`);
  rmSync(file, { force: true });
  execFileSync(plywise, ["-c", `${setup}; export tree.${format} ${options}`], { cwd: folder });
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

const button = (page, name) => page.getByRole("button", { name, exact: true });
const card = (page, index) => page.locator(".card").nth(index);
const count = (page, selector) => page.locator(`#tree ${selector}:not(.hidden)`).count();
const told = (page) => page.locator("#telling").textContent();
const values = (page) => page.locator("#tree .card:not(.leaf) .value:visible").allTextContents();
const places = (page) => page.$$eval(".card", (cards) => cards.map((card) => card.getAttribute("transform")));

test("the page opens on the finished tree", async (context) => {
  const page = await open(context, TEXTBOOK);
  assert.deepEqual(await values(page), ["3", "3", "≤2", "≤2"]);
  assert.deepEqual([await count(page, ".best"), await count(page, ".pruned")], [3, 2]);
});

test("arrow keys step through the search, and show only what is known", async (context) => {
  const page = await open(context, TEXTBOOK);
  await page.keyboard.press("ArrowRight");
  assert.match(await told(page), /root: MAX to move, alpha −∞, beta \+∞/);
  assert.deepEqual([await values(page), await count(page, ".best"), await count(page, ".pruned")], [[], 0, 0]);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  assert.deepEqual(await values(page), ["3"]);
  await page.keyboard.press("c");
  assert.match(await told(page), /cut: 2 ≤ alpha 3/);
  assert.deepEqual(await page.locator(".current .window").allTextContents(), ["α 3", "β 2"]);
  assert.equal(await count(page, ".pruned"), 2);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await count(page, ".pruned"), 0);
  await page.keyboard.press("End");
  assert.equal(await count(page, ".best"), 3);
});

test("the buttons do as the keys do", async (context) => {
  const page = await open(context, TEXTBOOK);
  for (const name of ["Start", "Next →", "Next →", "← Back"]) await button(page, name).click();
  assert.match(await page.locator("#counter").textContent(), /^Step 2 of/);
  await button(page, "Next cut").click();
  assert.match(await told(page), /^cut/);
  await button(page, "End").click();
  assert.match(await told(page), /Move 1 is best/);
});

test("a click or Enter folds a node, and a step unfolds the way to itself", async (context) => {
  const page = await open(context, TEXTBOOK);
  await card(page, 1).click();
  assert.equal(await count(page, ".card"), 10);
  await page.keyboard.press("Enter");
  assert.equal(await count(page, ".card"), 13);
  await button(page, "Fold").click();
  assert.equal(await count(page, ".card"), 4);
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
  assert.ok(await page.locator(".current.leaf").isVisible());
});

test("unfolded, the page has the layout of the SVG", async (context) => {
  const page = await open(context, CLASSIC, "3");
  await button(page, "Unfold").click();
  assert.deepEqual(await places(page), await places(await open(context, CLASSIC, "3", {}, "svg")));
});

test("no two cards overlap in the browser's own font", async (context) => {
  const trees = [
    ["new tree [[-123456.5,[1,2]],7,[[0.00001],3]]", ""],
    [`${CLASSIC}; set search mcts; set playouts 20000`, "2 merged top 3"],
  ];
  for (const [setup, options] of trees) {
    const page = await open(context, setup, options, {}, "svg");
    const boxes = await page.$$eval(".card", (cards) => cards.map((card) => card.getBoundingClientRect().toJSON()));
    const apart = (one, other) => one.right < other.left || one.bottom < other.top;
    for (const one of boxes) {
      assert.ok(boxes.every((other) => one === other || apart(one, other) || apart(other, one)));
    }
  }
});

test("the theme follows the system and the button", async (context) => {
  const page = await open(context, TEXTBOOK, "", { colorScheme: "dark" });
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.notEqual(await paper(), "rgb(255, 255, 255)");
  await button(page, "Light").click();
  assert.equal(await paper(), "rgb(255, 255, 255)");
});

test("a phone shows every button, and a tap folds", async (context) => {
  const page = await open(context, TEXTBOOK, "", PHONE);
  for (const each of await page.locator("button").all()) {
    const { x, y, width, height } = await each.boundingBox();
    assert.ok(x >= 0 && x + width <= PHONE.viewport.width && y + height <= PHONE.viewport.height && height >= 40);
  }
  await card(page, 0).tap();
  assert.equal(await count(page, ".card"), 1);
});

test("a worksheet has no answers and no steps", async (context) => {
  const page = await open(context, TEXTBOOK, "blank");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await values(page), await count(page, ".leaf"), await button(page, "Next →").count()], [[], 9, 0]);
});

test("a title is text", async (context) => {
  const title = `</title></script><img src="missing.png"> &amp; "é" 中文 😀`;
  writeFileSync(join(folder, "script.json"), JSON.stringify({ game: "classic", title, moves: ["b2"] }));
  const page = await open(context, "load script.json", "1");
  assert.deepEqual([await page.title(), await page.locator("h1").textContent()], [title, title]);
});

test("thousands of boards open folded, and then unfold and step", async (context) => {
  const page = await open(context, `${CLASSIC}; set search minimax`, "4");
  assert.ok((await count(page, ".card")) < 50);
  await button(page, "Unfold").click();
  assert.equal(await count(page, ".card"), 1 + 9 + 72 + 504 + 3024);
  for (const key of ["Home", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  assert.equal(await told(page), "a1 returns 0");
  const { x } = await page.locator(".current").boundingBox();
  assert.ok(x > 0 && x < page.viewportSize().width);
});
