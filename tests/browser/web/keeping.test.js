// What the web page keeps: reloads, tabs, files and links.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, runPlywise } from "../chromium.js";
import {
  ADDRESS, button, click, idle, moves, open, openTab, prompt, reload, square, transcript, treeDrawn, type, visitor,
} from "./built.js";

async function downloadOf(page, line) {
  const [download] = await Promise.all([page.waitForEvent("download"), type(page, line)]);
  return readFileSync(await download.path(), "utf8");
}

test("a reload keeps the game, the transcript and the step of a lesson", async (context) => {
  const page = await open(context);
  await click(page, square(page, "b2"));
  const [played, said] = [await moves(page), await transcript(page)];
  await reload(page);
  assert.deepEqual([await moves(page), await transcript(page)], [played, said]);

  await type(page, "replay averaging");
  await click(page, button(page, "Next"));
  await reload(page);
  await click(page, button(page, "Next"));
  assert.match(await transcript(page), /step 3 of/);
});

test("two tabs keep their own games, and a third can resume both", async (context) => {
  const browser = await visitor(context);
  const tabs = [await openTab(browser), await openTab(browser)];
  await type(tabs[0], "set computer none; a1");
  await type(tabs[1], "set computer none; d4");
  await type(tabs[0], "b1");
  for (const tab of tabs) await reload(tab);
  assert.deepEqual([await moves(tabs[0]), await moves(tabs[1])], [["a1", "b1"], ["d4"]]);

  const third = await openTab(browser);
  await click(third, button(third, "Resume"));
  assert.deepEqual(await moves(third), ["a1", "b1"]);
  await type(third, "resume");
  assert.deepEqual(await moves(third), ["d4"]);
});

test("saved and exported files are the terminal's", async (context) => {
  const page = await open(context);
  const setup = "set seed 7; new connect4; 4; undo; 3";
  await type(page, setup);
  for (const [command, file] of [["save", "game.json"], ["export", "tree.svg"], ["export", "tree.html"]]) {
    runPlywise("-c", `${setup}; ${command} ${file}`);
    assert.equal(await downloadOf(page, `${command} ${file}`), readFileSync(join(folder, file), "utf8"));
  }
});

test("a file is picked or dropped", async (context) => {
  const page = await open(context);
  const file = join(folder, "week 2; notes.json");
  writeFileSync(file, '\ufeff{"game": "classic", "moves": ["b2", "a1"]}', "utf16le");
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), type(page, "load")]);
  await picker.setFiles(file);
  await page.locator("#line button").nth(1).waitFor();
  assert.deepEqual(await moves(page), ["b2", "a1"]);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["1. 11-15 23-19 2. 8-11 *"], "opening.pdn"));
    return transfer;
  });
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await idle(page);
  assert.deepEqual(await moves(page), ["11-15", "23-19", "8-11"]);
});

test("a copied link opens the same game", async (context) => {
  const page = await open(context, "#run=new%20othello;f5");
  await click(page, button(page, "Copy link"));
  const link = await page.getByLabel("A link to this").inputValue();
  const other = await open(context, link.slice(ADDRESS.length));
  assert.deepEqual(await moves(other), await moves(page));
});

test("a stranger's link saves nothing, destroys nothing, and its text stays text", async (context) => {
  const page = await open(context);
  await type(page, "set computer none; c3");
  page.on("download", () => assert.fail("a link made a download"));
  await page.goto(`${ADDRESS}#run=b2;save x`);
  await page.getByText("A link cannot run").waitFor();

  const words = '<img src="x" onerror="document.title=1"></script>';
  const game = { title: words, note: words, game: "classic", moves: [{ move: "a1", note: words }] };
  await page.goto(`${ADDRESS}#game=${encodeURIComponent(JSON.stringify(game))}`);
  await page.getByText(words).first().waitFor();
  await treeDrawn(page);
  assert.equal(await page.locator("img").count(), 0);

  await reload(page);
  await prompt(page).waitFor();
  await type(page, "resume");
  assert.deepEqual(await moves(page), ["c3"]);
});
