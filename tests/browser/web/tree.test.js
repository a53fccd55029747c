// The live tree on the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, LAPTOP, PHONE, runPlywise, SIDEWAYS } from "../chromium.js";
import { assertReadable, count, inView, level, loaded, node, press, settled, told } from "../exported.js";
import { button, choose, click, moves, open, treeDrawn, type } from "./built.js";

const CLASSIC = "set computer none; new classic";

async function show(page, commands) {
  await type(page, commands);
  await treeDrawn(page);
}

async function openWith(context, commands, device = LAPTOP) {
  const page = await open(context, "", device);
  await show(page, commands);
  return page;
}

async function use(page, control) {
  await control.click();
  await loaded(page);
}

test("the tree can be read on every screen, at first and after each unfolding", async (context) => {
  const page = await open(context, "", LAPTOP);
  for (const game of ["scoring", "chess; set depth 2", "tree random 3x3x3"]) {
    await page.setViewportSize(LAPTOP.viewport);
    await show(page, `set computer none; new ${game}`);
    for (const { viewport } of [LAPTOP, PHONE, SIDEWAYS]) {
      await page.setViewportSize(viewport);
      await settled(page);
      await assertReadable(page, `${game} at ${viewport.width}`);
      await use(page, button(page, "Fold"));
      await use(page, level(page, 1).last());
      assert.ok((await level(page, 2).count()) > 1);
      await assertReadable(page, `${game} at ${viewport.width}, opened`);
    }
  }
});

test("the best move in the tree and the star on the board are the hint's, beside each move's average", async (context) => {
  const page = await openWith(context, `${CLASSIC}; line a1 b2 c3`);
  assert.match(runPlywise("-c", `${CLASSIC}; line a1 b2 c3; hint`), /Try b1/);
  assert.match(await level(page, 1).and(page.locator(".best")).locator(".face").innerText(), /^b1\s+0\s+avg /);
  const starred = page.locator("#board .best-average + .square");
  assert.match(await starred.getAttribute("aria-label"), /^b1/);
  await assertAccessible(page);
});

test("steps go into the search as the trace does, Next cut finds a cut, and Unfold opens a level", async (context) => {
  const page = await openWith(context, `${CLASSIC}; line b2 a1 c3`);
  await use(page, button(page, "Unfold"));
  assert.ok((await level(page, 2).count()) >= 6 * 2);
  await use(page, button(page, "Next cut"));
  assert.match(await page.locator(".telling").textContent(), /^Step \d+ of 659 cut: /);
  assert.ok(await inView(page.locator(".card.current")));
});

test("a search too large to come whole has the steps of its trace, forwards and backwards", async (context) => {
  const setup = "set computer none; new connect4; set depth 5";
  const page = await openWith(context, setup);
  const trace = runPlywise("-c", `${setup}; trace`).replaceAll("-inf", "−∞").replaceAll("+inf", "+∞");
  const heard = [];
  await use(page, button(page, "Step"));
  for (let step = 0; step < 6; step++) {
    heard.push(await told(page));
    await press(page, "Space");
  }
  assert.match(heard[5], /leaf/);
  for (const words of heard.slice(0, 5)) assert.ok(trace.includes(words), words);
  await press(page, "c");
  assert.match(await told(page), /^cut: /);
  await press(page, "End", "ArrowLeft", "ArrowLeft", "ArrowLeft");
  assert.doesNotMatch(await told(page), /searched below/);
  assert.ok(await inView(page.locator(".card.current")));
});

test("a tap or the keys open a node, and its line can be played", async (context) => {
  const page = await openWith(context, `${CLASSIC}; set search minimax`, PHONE);
  await button(page, "Fold").tap();
  await node(page, /^c3 /).tap();
  await loaded(page);
  await page.locator('.card[tabindex="0"]').focus();
  await press(page, "ArrowDown", "ArrowDown", "ArrowRight");
  assert.equal(await count(page, ".card"), 1 + 9 + 8 + 7);
  await click(page, button(page, "Play c3 a1 c1"));
  assert.equal((await moves(page)).filter((move) => /[abc]\d/.test(move)).length, 3);
});

test("under a new evaluation function the same nodes stay open, with new values", async (context) => {
  const page = await openWith(context, `${CLASSIC}; set search minimax; set depth 2`);
  await use(page, button(page, "Fold"));
  await use(page, node(page, /^c3 /));
  await show(page, "set strength cells(5 0 0 0 0 0 0 0 7)");
  assert.equal(await node(page, /^c3 \(O to move\): worth 2/).getAttribute("aria-expanded"), "true");
  assert.equal(await count(page, ".card"), 1 + 9 + 8);
});

test("a slow tree waits to be asked for, and can then be stopped", async (context) => {
  const page = await openWith(context, "set computer none; new chess; set search minimax; set depth 12");
  await button(page, "Work it out").click();
  await button(page, "Stop the tree").click();
  await page.getByText("The tree was not finished.").waitFor();
  await show(page, "set depth 1");
  assert.equal(await level(page, 1).count(), 20);
});

test("while a lesson asks, a homework tree has only its leaves", async (context) => {
  const page = await openWith(context, "replay alphabeta-tree");
  while (!(await page.getByText("What is the root worth?").first().isVisible())) await click(page, button(page, "Next"));
  await treeDrawn(page);
  assert.deepEqual([await count(page, ".leaf"), await count(page, ".blank"), await count(page, ".best")], [9, 4, 0]);
  await click(page, button(page, "Next"));
  await treeDrawn(page);
  assert.equal(await count(page, ".best"), 3);
});

test("the Monte Carlo lesson has its own search's tree to the end", async (context) => {
  const page = await openWith(context, "replay mcts");
  const next = button(page, "Next").and(page.locator(":enabled"));
  while (await next.count()) await click(page, next);
  await treeDrawn(page);
  assert.match(await told(page), /^Move c3 is the most visited/);
  await choose(page, "File", "Worksheet");
  const download = page.waitForEvent("download");
  await button(page, "The tree").click();
  assert.match(readFileSync(await (await download).path(), "utf8"), /Move c3 is the most visited.*exploration 20/);
});
