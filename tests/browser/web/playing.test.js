// Playing on the web page, with real clicks and keys.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { PHONE, PROJECTOR } from "../chromium.js";
import {
  button, choose, click, FILE, idle, moves, open, prompt, square, status, transcript, treeDrawn, type,
} from "./built.js";

test("the page is at most 4 MB", () => {
  assert.ok(statSync(FILE).size <= 4e6);
});

test("the page shows its licence and the notices of the crates in it", async (context) => {
  const page = await open(context, "", PHONE);
  await button(page, "Licences").tap();
  const notices = await page.getByRole("group", { name: "Licences" }).innerText();
  assert.match(notices, /^=== plywise v\S+ ===\s+MIT License/);
  assert.match(notices, /^rpds v\S+: MIT$/m);
  assert.match(notices, /Copyright © WHATWG/);
  assert.doesNotMatch(notices, /ratatui|proptest/);
});

test("a first click is a move, shows its command, and the tree follows", async (context) => {
  const page = await open(context);
  await treeDrawn(page);
  assert.ok((await page.getByRole("treeitem").count()) > 16);
  await click(page, square(page, "b2"));
  assert.match(await transcript(page), /> move b2/);
  assert.equal((await moves(page)).length, 2);
  await treeDrawn(page);
  assert.equal(await page.locator(".square-average").count(), 14);
  await click(page, button(page, "Undo"));
  await click(page, square(page, "a1"));
  await click(page, button(page, "Line 1"));
  assert.equal((await moves(page))[0], "b2");
});

test("the tree unfolds on demand, and its line can be played", async (context) => {
  const page = await open(context, "#run=new classic;set computer none;line a1 b1 c1 a2");
  await treeDrawn(page);
  const nodes = page.getByRole("treeitem");
  const before = await nodes.count();
  await page.locator('[role="treeitem"][aria-expanded="false"]').last().click();
  await nodes.nth(before).waitFor();
  await click(page, page.locator("#tree-line button"));
  assert.ok((await moves(page)).length > 4);
});

test("a finished game says who won, and offers Play again and Review", async (context) => {
  const page = await open(context);
  await choose(page, "Games", "new classic");
  await page.getByLabel("Computer plays").selectOption("set computer none");
  for (const name of ["a1", "a2", "b1", "b2", "c1"]) await click(page, square(page, name));
  assert.equal(await status(page), "X wins.");
  await click(page, button(page, "Review"));
  assert.match(await transcript(page), /> review/);
  await click(page, button(page, "Play again"));
  assert.deepEqual(await moves(page), []);
});

test("every game is played by clicks", async (context) => {
  const page = await open(context, "#run=set computer none");
  const play = async (setup, squares) => {
    await type(page, setup);
    for (const number of squares) await click(page, page.locator(`[data-square="${number}"]`));
    return moves(page);
  };
  assert.deepEqual(await play("new connect4", [3, 10]), ["4", "4"]);
  assert.deepEqual(await play("new othello", [37]), ["f5"]);
  assert.deepEqual(await play("new checkers; setup B:W14,23:B9", [17, 35, 53]), ["9x18x27"]);
  assert.deepEqual(await play("new kalah", [11, 9]), ["3", "1"]);
  assert.equal((await play("new nim 1", [0])).length, 1);
  assert.deepEqual(await play("new chess; setup 7k/P6p/8/8/8/8/8/K7 w - -", [8, 0]), []);
  await click(page, button(page, "Play a8=N"));
  assert.equal((await moves(page))[0], "a8=N");
  await type(page, "new tree A[B[3,12],C[2,4]]");
  await click(page, button(page, "Play C"));
  assert.deepEqual(await moves(page), ["C"]);
});

test("the keyboard alone plays, completes and recalls", async (context) => {
  const page = await open(context);
  await page.keyboard.type("new cla");
  await page.keyboard.press("Tab");
  await idle(page);
  assert.equal(await prompt(page).inputValue(), "new classic ");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowUp");
  assert.equal(await prompt(page).inputValue(), "new classic ");
  await page.keyboard.press("ArrowDown");
  await idle(page);
  const isOnBoard = () => page.evaluate(() => document.activeElement.matches("#board *"));
  for (let presses = 0; presses < 20 && !(await isOnBoard()); presses += 1) await page.keyboard.press("Shift+Tab");
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await idle(page);
  assert.equal((await moves(page))[0], "b2");
  assert.ok(await isOnBoard());
});

test("a quiz hides the tree until it is answered", async (context) => {
  const page = await open(context, "#run=new tree [[3,12],[2,4]]");
  await choose(page, "Quiz", "quiz minimax");
  await treeDrawn(page);
  assert.equal(await page.getByRole("treeitem").count(), 0);
  await type(page, "3");
  assert.match(await transcript(page), /Right/);
  await page.getByRole("treeitem").first().waitFor();
});

test("Stop ends a long search and leaves the game as it was", async (context) => {
  const page = await open(context, "#run=new 8x8 k5;d4");
  const before = await moves(page);
  await prompt(page).fill("new; solve");
  await prompt(page).press("Enter");
  await page.getByText(/^Working: /).first().waitFor();
  await click(page, button(page, "Stop"));
  await page.getByText("Stopped. The game is as it was.").waitFor();
  await type(page, "undo; redo");
  assert.deepEqual(await moves(page), before);
});

test("nothing is wider than a phone, a laptop or a projector", async (context) => {
  for (const device of [PHONE, {}, PROJECTOR]) {
    const page = await open(context, "#run=new othello;help;compare", device);
    await treeDrawn(page);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth));
  }
});
