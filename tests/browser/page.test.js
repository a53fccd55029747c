// The exported page, with real clicks and keys.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  CLASSIC, LAPTOP, PHONE, PROJECTOR, SIDEWAYS, TEXTBOOK,
  assertAccessible, assertReadable, button, count, folder, inView, level, node, open, press, settled, told,
} from "./exported.js";

const card = (page, index) => page.locator(".canvas .card").nth(index);
const values = (page) => page.locator(".canvas .card:not(.leaf) .value:visible").allTextContents();

test("every game's tree can be read on every screen, at first and after each unfolding", async (context) => {
  const boards = ["scoring", "connect4", "chess", "kalah"].map((game) => `new ${game}; set depth 2`);
  for (const game of [...boards, "load dice-race", "new tree random 3x3x3x3"]) {
    const page = await open(context, `set computer none; ${game}`);
    for (const { viewport } of [PHONE, SIDEWAYS, LAPTOP]) {
      await page.setViewportSize(viewport);
      await page.reload();
      const what = `${game} at ${viewport.width}`;
      await assertReadable(page, what);
      await press(page, "f");
      await level(page, 1).last().click();
      await assertReadable(page, what);
      assert.ok(await inView(level(page, 1).last()), what);
    }
    await page.setViewportSize(PHONE.viewport);
    await press(page, "u");
    await assertReadable(page, `${game}, unfolded`);
  }
});

test("a phone has every first move and the best one in view, and a projector has a larger tree", async (context) => {
  const phone = await open(context, "new scoring", "", PHONE);
  assert.equal(await level(phone, 1).count(), 16);
  assert.ok(await inView(phone.locator(".stage .card")));
  const projector = await open(context, TEXTBOOK, "", PROJECTOR);
  assert.ok((await projector.locator(".canvas .value").first().boundingBox()).height > 30);
  await projector.setViewportSize({ width: 1920, height: 600 });
  await settled(projector);
  assert.ok(await inView(projector.locator(".stage .card")));
});

test("moves that would fill many lines go without their boards, until one is chosen", async (context) => {
  const page = await open(context, "new chess; set depth 2", "", PHONE);
  assert.ok(await inView(page.locator(".stage .card")));
  assert.deepEqual([await level(page, 1).count(), await count(page, ".face > svg:visible")], [20, 1]);
  await node(page, /^e4 /).tap();
  await node(page, /^a5 /).tap();
  assert.equal(await count(page, ".face > svg:visible"), 3);
  assert.ok(await inView(node(page, /^a5 /).locator("svg")));
});

test("a page holds the replies to every move", async (context) => {
  const page = await open(context, "new scoring");
  await button(page, "Unfold").click();
  assert.equal(await level(page, 2).count(), 16 * 15);
});

test("axe finds nothing, on the finished tree or in a step", async (context) => {
  const page = await open(context, `${CLASSIC}; line b2 a1 c3; set table on`, "", PHONE);
  await assertAccessible(page);
  await press(page, "c", "c", "d");
  await assertAccessible(page);
  await assertAccessible(await open(context, TEXTBOOK, "windows"));
});

test("the page opens on the finished tree", async (context) => {
  const page = await open(context, TEXTBOOK);
  assert.deepEqual(await values(page), ["3", "3", "≤2", "2"]);
  assert.deepEqual([await count(page, ".card.best"), await count(page, ".pruned")], [3, 2]);
});

test("arrow keys step through the search, and show only what is known", async (context) => {
  const page = await open(context, TEXTBOOK);
  await page.keyboard.press("ArrowRight");
  assert.match(await told(page), /root: MAX to move, alpha −∞, beta \+∞/);
  assert.deepEqual([await values(page), await count(page, ".chosen"), await count(page, ".skipped")], [[], 0, 0]);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  assert.deepEqual(await values(page), ["3"]);
  await page.keyboard.press("c");
  assert.match(await told(page), /cut: 2 ≤ alpha 3/);
  assert.equal(await page.locator(".current .badge").getAttribute("data-tag"), "α 3\nβ 2");
  assert.equal(await count(page, ".scissors:visible"), 2);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await count(page, ".scissors:visible"), 0);
  await page.keyboard.press("End");
  assert.equal(await count(page, ".chosen"), 2);
});

test("the page shows the licence of its viewer", async (context) => {
  const page = await open(context, TEXTBOOK, "", PHONE);
  assert.equal(await page.getByText("Permission is hereby granted").isVisible(), false);
  await button(page, "Licence").tap();
  assert.ok(await page.getByText("Permission is hereby granted").isVisible());
});

test("the buttons do as the keys do", async (context) => {
  const page = await open(context, TEXTBOOK);
  for (const name of ["Step", "Step", "Step", "Step back"]) await button(page, name).click();
  assert.match(await page.locator(".counter").textContent(), /^Step 2 of/);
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

test("no two cards overlap in the browser's own font", async (context) => {
  const trees = [
    ["new tree [[-123456.5,[1,2]],7,[[0.00001],3]]", ""],
    ["new tree Root[Wwwwwwwwwww=5[E=3, F=12], C chance[1/2: 8, 1/3: Mmmmmm=24, 1/6: -12], [2, 1000]]", "windows"],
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
  for (const each of await page.locator("button:visible").all()) {
    const { x, y, width, height } = await each.boundingBox();
    assert.ok(x >= 0 && x + width <= PHONE.viewport.width && y + height <= PHONE.viewport.height && height >= 40);
  }
  await card(page, 0).tap();
  assert.equal(await count(page, ".card"), 1);
});

test("a worksheet has no answers and no steps", async (context) => {
  const page = await open(context, TEXTBOOK, "blank");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await values(page), await count(page, ".leaf"), await button(page, "Step").count()], [[], 9, 0]);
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
  await press(page, "u", "u");
  assert.equal(await count(page, ".card"), 1 + 9 + 72 + 504);
  for (const key of ["Home", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  assert.equal(await told(page), "a1 returns 0");
  assert.ok(await inView(page.locator(".card.current")));
});

test("Space steps, also after a click on a node or a button", async (context) => {
  const page = await open(context, TEXTBOOK);
  const step = () => page.locator(".counter").textContent();
  await press(page, "Space", "Space");
  await button(page, "Unfold").click();
  await press(page, "Space");
  await card(page, 0).click();
  await press(page, "Space", "Space", "Shift+Space");
  assert.match(await step(), /^Step 4 of/);
});

test("a homework tree opens with every leaf", async (context) => {
  for (const options of ["", "blank"]) {
    const page = await open(context, "new tree random 3x3x4", options);
    assert.equal(await count(page, ".leaf"), 36);
  }
});

test("the children of a node just unfolded are in view", async (context) => {
  for (const device of [PHONE, {}]) {
    const page = await open(context, `${CLASSIC}; set search minimax`, "2", device);
    await button(page, "Fold").click();
    await node(page, /^c3 /).click();
    assert.equal(await level(page, 2).count(), 8);
    assert.ok(await inView(level(page, 2)));
  }
});

test("each cut is in view when it is announced", async (context) => {
  for (const [setup, options] of [["new tree random 3x3x4", ""], [`${CLASSIC}; b2; a1; set depth 3`, "3"]]) {
    const page = await open(context, setup, options, PHONE);
    for (let cut = 0; cut < 4; cut++) {
      await press(page, "c");
      assert.match(await told(page), /^cut/);
      assert.ok(await inView(page.locator(".card.current")));
      assert.ok(await inView(page.locator(".card.current ~ .pruned.done, .card.current + * > .pruned").first()));
    }
  }
});

test("a mean shows its sum, in its step and when it is selected", async (context) => {
  const page = await open(context, `${TEXTBOOK}; set search average`);
  await card(page, 1).click();
  assert.match(await told(page), /\(3 \+ 12 \+ 8\) \/ 3 = 23 \/ 3 = 7.67/);
  await press(page, "Home", "ArrowRight", "ArrowDown");
  assert.match(await told(page), /\(3 \+ 12 \+ 8\) \/ 3/);
});

test("on a node the arrows move about the tree, and each node says what it is", async (context) => {
  const page = await open(context, TEXTBOOK);
  const focused = () => page.evaluate(() => document.activeElement.firstChild.textContent);
  await press(page, "Tab", "Tab", "Tab", "ArrowDown", "ArrowRight");
  assert.equal(await focused(), "2 (MIN to move): worth ≤2, which is only a bound.");
  await press(page, "Enter");
  assert.equal(await node(page, /^2 /).getAttribute("aria-expanded"), "false");
  await press(page, "ArrowDown", "ArrowRight");
  assert.equal(await focused(), "2.2 (a leaf): never looked at.");
  await press(page, "Home");
  assert.equal(await focused(), "2.2 (a leaf)");
});

test("without scripts the page still shows the tree", async (context) => {
  const page = await open(context, TEXTBOOK, "", { javaScriptEnabled: false });
  assert.equal(await page.locator(".leaf:visible").count(), 9);
});
