// The exported page, printed to PDF and read back with poppler.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLASSIC, PHONE, PROJECTOR, TEXTBOOK, button, folder, open, press } from "./exported.js";

/** The words that lie wholly on a page, each with its height in points. */
async function print(page, format = "A4", mostPages = 1) {
  const path = join(folder, "printed.pdf");
  await page.pdf({ path, format });
  const boxes = execFileSync("pdftotext", ["-bbox", path, "-"], { encoding: "utf8" });
  const pages = [...boxes.matchAll(/<page width="(.*?)" height="(.*?)"/g)];
  assert.ok(pages.length <= mostPages, `${pages.length} pages`);
  const [, width, height] = pages[0].map(Number);
  const words = [...boxes.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g)];
  return words
    .filter(([, left, top, right, bottom]) => left >= 0 && top >= 0 && right <= width && bottom <= height)
    .map(([, , top, , bottom, text]) => ({ text, height: bottom - top }));
}

/** A tree whose leaves all differ, and are like no other number on the page. */
function shuffledTree(shape) {
  const size = shape.split("x").reduce((product, moves) => product * moves);
  const leaves = Array.from({ length: size }, (_, place) => String(100 + ((place * 37 + 50) % 101)));
  return { setup: `new tree ${shape} ${leaves.join(" ")}`, leaves };
}

function assertLegible(words, leaves, what) {
  for (const leaf of leaves) {
    assert.ok(words.some(({ text, height }) => text === leaf && height >= 5), `${what}: ${leaf}`);
  }
}

test("a worksheet and its key, narrow or wide, have every leaf on one page", async (context) => {
  const shapes = ["2x2", "3x3x2", "3x3x4", "3x3x3x3", "2x2x2x2x2x2"];
  const sheets = shapes.flatMap((shape) => [[shape, "blank"], [shape, ""]]);
  for (const [shape, options] of [...sheets, ["3x3x2", "blank windows"], ["3x3x3x3", "windows"]]) {
    const { setup, leaves } = shuffledTree(shape);
    assertLegible(await print(await open(context, setup, options)), leaves, `${shape} ${options}`);
  }
});

test("every line of a worksheet's note is printed, with the whole tree", async (context) => {
  const { leaves } = shuffledTree("3x3x2");
  for (const [lines, pages] of [[12, 1], [70, 3]]) {
    const notes = Array.from({ length: lines }, (_, line) => `Task${line}`);
    const script = { game: `tree 3x3x2 ${leaves.join(" ")}`, title: "Week 3", note: notes.join("\n"), moves: [] };
    writeFileSync(join(folder, "sheet.json"), JSON.stringify(script));
    assertLegible(await print(await open(context, "load sheet.json", "blank"), "A4", pages), [...notes, ...leaves], lines);
  }
});

test("a worksheet too large for one sheet goes on to the next, with every leaf", async (context) => {
  const words = await print(await open(context, "new scoring", "2 blank"), "A4", 6);
  assert.deepEqual(words.slice(0, 3).map(({ text }) => text), ["Worksheet", "Fill", "in"]);
  assert.equal(words.filter(({ text, height }) => text === "0" && height >= 5).length, 16 * 15);
});

test("neither the window nor what was done in it changes the print", async (context) => {
  const { setup, leaves } = shuffledTree("3x3x4");
  for (const device of [PHONE, PROJECTOR, { colorScheme: "dark" }]) {
    const page = await open(context, setup, "", device);
    await button(page, "Fold").click();
    await press(page, "Space");
    assertLegible(await print(page, "Letter"), leaves, JSON.stringify(device));
  }
});

test("the printed key has every cut, and the worksheet none", async (context) => {
  const { setup } = shuffledTree("3x3x3x3");
  const inImage = await (await open(context, setup, "", {}, "svg")).locator(".scissors").count();
  for (const [options, cuts] of [["", inImage], ["blank", 0]]) {
    const page = await open(context, setup, options);
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.locator(".scissors:visible").count(), cuts);
  }
  assert.ok(inImage > 5);
});

test("the print says what was searched and what was found, and has no buttons", async (context) => {
  const text = (await print(await open(context, TEXTBOOK))).map(({ text }) => text).join(" ");
  assert.match(text, /Move 1 is best.*Alpha-beta.*pruned/);
  assert.doesNotMatch(text, /Unfold|Step|Dark/);
});

test("a tree too large for a sheet prints as it is unfolded", async (context) => {
  const page = await open(context, `${CLASSIC}; set search minimax`, "4", PHONE);
  const words = (await print(page, "A4", 2)).map(({ text }) => text);
  for (const move of ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"]) assert.ok(words.includes(move), move);
});
