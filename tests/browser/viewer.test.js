// The tree viewer as another page uses it: `mountTree` in an element, with children that come on demand.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CLASSIC, TEXTBOOK, button, count, exported, inView, node, open, press, settled, told } from "./exported.js";

const GAME = `${CLASSIC}; set search minimax; set depth 3`;

function dataOf(setup, options) {
  const page = readFileSync(exported(setup, options), "utf8");
  return JSON.parse(page.match(/<script id="data".*?>(.*?)<\/script>/)[1]);
}

/** An exported page lends its styles and its script. Each of `branches` is the data under one path. */
async function mount(context, data, branches = {}) {
  const page = await open(context, TEXTBOOK);
  const script = await page.locator("script[type=module]").textContent();
  await page.evaluate(() => (document.body.innerHTML = '<input><div id="box" style="width: 600px; height: 480px"></div>'));
  const modules = script.slice(0, script.indexOf("// The exported page"));
  await page.addScriptTag({ type: "module", content: `${modules}\nwindow.mountTree = mountTree;` });
  await page.waitForFunction(() => window.mountTree);
  await page.evaluate(([data, branches]) => {
    window.selections = [];
    window.viewer = mountTree(document.getElementById("box"), data, {
      loadChildren: async (path) => branches[path.join(" ")],
      onSelect: (path) => selections.push(path.join(" ")),
    });
  }, [data, branches]);
  return page;
}

test("a node's children come on demand, with their steps", async (context) => {
  const branches = { b2: dataOf(GAME, "1 from b2"), "b2 c3": dataOf(GAME, "1 from b2 c3") };
  const page = await mount(context, dataOf(GAME, "1"), branches);
  await node(page, /^b2 /).click();
  await page.locator('[aria-level="3"]').last().click();
  assert.equal(await count(page, ".card"), 1 + 9 + 8 + 7);
  assert.ok(await inView(page.locator('[aria-level="4"]')));
  assert.deepEqual(await page.evaluate(() => selections), ["b2", "b2 c3"]);
  assert.equal(await page.locator(".counter").textContent(), `${3 * 2 + 8 + 7 + 7} steps`);
});

test("a node whose children do not come stays folded", async (context) => {
  const page = await mount(context, dataOf(GAME, "1"));
  await node(page, /^a1 /).click();
  assert.equal(await node(page, /^a1 /).getAttribute("aria-expanded"), "false");
  assert.equal(await count(page, "[aria-busy]"), 0);
});

test("it follows its element's size, and hears only its own keys", async (context) => {
  const page = await mount(context, dataOf(TEXTBOOK));
  await page.evaluate(() => (document.getElementById("box").style.width = "420px"));
  await settled(page);
  assert.ok(await inView(page.locator(".card")));
  await page.getByRole("textbox").pressSequentially("f ");
  assert.equal(await count(page, ".card"), 13);
  await button(page, "Start").click();
  await press(page, "Space");
  assert.match(await page.locator(".counter").textContent(), /^Step 2 /);
});

test("it takes new data, selects a node, and leaves nothing behind", async (context) => {
  const page = await mount(context, dataOf(TEXTBOOK));
  await page.evaluate((data) => viewer.update(data), dataOf(GAME, "2"));
  await node(page, /^c3 \(O/).click();
  assert.match(await told(page), /^c3 \(O to move\)/);
  assert.ok(await inView(page.locator("[aria-selected]")));
  await page.evaluate(() => viewer.destroy());
  assert.equal(await page.locator("#box").innerHTML(), "");
});
