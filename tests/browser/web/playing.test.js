// Playing on the web page, with real clicks and keys.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { PHONE } from "../chromium.js";
import {
  button, choose, click, explanation, FILE, idle, moves, open, prompt, square, status, transcript, treeDrawn, type,
} from "./built.js";

test("the page is at most 4 MB", () => {
  assert.ok(statSync(FILE).size <= 4e6);
});

test("the page shows its licence and the notices of the crates in it", async (context) => {
  const page = await open(context, "", PHONE);
  await choose(page, "Help", "Licences");
  const notices = await page.getByRole("dialog", { name: "Licences" }).locator("pre").innerText();
  assert.match(notices, /^=== plywise v\S+ ===\s+MIT License/);
  assert.match(notices, /^rpds v\S+: MIT$/m);
  assert.match(notices, /Copyright © WHATWG/);
  assert.doesNotMatch(notices, /ratatui|proptest/);
});

test("a first click is a move, shows its command, and the tree follows", async (context) => {
  const page = await open(context);
  await treeDrawn(page);
  assert.ok((await page.getByRole("treeitem").count()) > 4);
  assert.equal(await prompt(page).isVisible(), false);
  await click(page, square(page, "b2"));
  assert.match(await explanation(page).innerText(), /^X plays b2\. O \(computer\) plays/);
  assert.match(await transcript(page), /> move b2/);
  assert.equal((await moves(page)).length, 2);
  await treeDrawn(page);
  assert.equal(await page.locator(".square-average").count(), 14);
  await click(page, button(page, "Undo"));
  await click(page, square(page, "a1"));
  await click(page, button(page, "Line 1"));
  assert.equal((await moves(page))[0], "b2");
});

test("a game, its size and the sides are chosen by name, and its end offers Review and Play again", async (context) => {
  const page = await open(context);
  await page.getByLabel("You play").selectOption("Both sides");
  await button(page, "Games").click();
  await page.getByRole("radio", { name: "Tic-tac-toe", exact: true }).check();
  await page.getByLabel("Columns").selectOption("4");
  await click(page, button(page, "Start"));
  for (const name of ["b1", "a2", "c1", "b2", "d1"]) await click(page, square(page, name));
  assert.equal(await status(page), "X wins.");
  await click(page, button(page, "Review"));
  assert.match(await explanation(page).innerText(), /d1/);
  await click(page, button(page, "Play again"));
  await page.getByLabel("Level").selectOption("1");
  await page.getByLabel("You play").selectOption("O");
  await idle(page);
  assert.deepEqual([(await moves(page)).length, await status(page)], [1, "O to move (you)"]);
});

test("a double click is one action", async (context) => {
  const page = await open(context, "#run=set computer none; new connect4");
  const twice = async (control) => {
    await control.dblclick({ delay: 100 });
    await idle(page);
  };
  await twice(square(page, "column 4, row 6"));
  assert.deepEqual(await moves(page), ["4"]);
  await twice(button(page, "New"));
  assert.deepEqual(await moves(page), []);
  await choose(page, "Quiz", "The minimax value");
  await twice(button(page, "Show the answer"));
  assert.match(await explanation(page).innerText(), /^The answer is/);
});

test("a disc shows while the computer thinks, a click meanwhile is ignored, and Stop keeps the disc", async (context) => {
  const page = await open(context, "#run=new connect4; set search minimax; set depth 30");
  await square(page, "column 4, row 1").click();
  await page.getByText("O is thinking").waitFor();
  assert.equal(await square(page, "column 4, row 1").getAttribute("aria-label"), "column 4, row 1: X");
  await square(page, "column 1, row 1").click();
  await button(page, "Stop").click();
  await page.getByText("O to move (computer)").waitFor();
  assert.deepEqual(await moves(page), ["4"]);
});

test("a long game's moves are one stop for Tab, and the last is in view", async (context) => {
  const page = await open(context, `#run=set computer none; new nim 40; line ${"a1 ".repeat(30)}`);
  const stops = page.locator('#line [tabindex="0"]');
  const [last, row] = [await stops.boundingBox(), await page.locator("#line").boundingBox()];
  assert.ok(last.x > row.x + row.width / 2 && last.x + last.width <= row.x + row.width);
  await stops.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await idle(page);
  assert.equal(await page.locator("#line .undone").count(), 1);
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
  await button(page, "Games").press("Enter");
  await page.keyboard.press("Enter");
  await idle(page);
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await idle(page);
  assert.equal((await moves(page))[0], "b2");
  assert.ok(await isOnBoard());
});

test("Stop ends a long search and leaves the game as it was", async (context) => {
  const page = await open(context, "#run=new 8x8 k5;d4");
  const before = await moves(page);
  await page.keyboard.type("new; solve\n");
  await page.getByText(/^Working: /).first().waitFor();
  await click(page, button(page, "Stop"));
  await explanation(page).getByText("Stopped.").waitFor();
  await type(page, "undo; redo");
  assert.deepEqual(await moves(page), before);
});
