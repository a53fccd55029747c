// Lessons, quizzes and homework on the web page, with no command typed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LAPTOP } from "../chromium.js";
import { button, choose, click, explanation, idle, moves, open, prompt, square, treeDrawn, type } from "./built.js";

const SCRIPTS = new URL("../../../scripts/", import.meta.url);

const plain = (text) => text.replace(/[`\s]+/g, "");
const root = (page) => page.getByRole("treeitem").first();

async function press(page, keys) {
  await page.keyboard.type(keys);
  await idle(page);
}

async function downloadBy(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, control)]);
  return readFileSync(await download.path(), "utf8");
}

test("every note of every lesson is whole on a small laptop's screen, and no word is for a terminal", async (context) => {
  const page = await open(context, "", { viewport: { width: 1366, height: 650 } });
  await type(page, "lessons");
  const names = [...(await page.getByRole("log").innerText()).matchAll(/^ *\d+ +(\S+)/gm)].map((match) => match[1]);
  assert.ok(names.length >= 26);
  for (const name of names) {
    const script = JSON.parse(readFileSync(new URL(`${name}.json`, SCRIPTS), "utf8"));
    await type(page, `replay ${name}`);
    const { seen, said } = await page.evaluate(async () => {
      const [task, words, main] = ["task", "words", "console"].map((id) => document.getElementById(id));
      const found = { seen: "", said: "" };
      for (;;) {
        const isWhole = task.scrollHeight <= task.clientHeight && task.getBoundingClientRect().bottom < innerHeight;
        found.seen += isWhole ? task.innerText : "";
        found.said += words.innerText;
        const next = document.querySelector("#controls .main");
        if (!next) return found;
        next.click();
        while (main.ariaBusy === "true") await new Promise((resolve) => setTimeout(resolve, 5));
      }
    });
    for (const { note } of [script, ...script.moves]) assert.ok(plain(seen).includes(plain(note ?? "")), note);
    assert.doesNotMatch(said, /\[Enter|type `go`/i, name);
  }
});

test("a lesson goes on with Enter, past an answer and Help, and its end has Back", async (context) => {
  const page = await open(context);
  await choose(page, "Lessons", "Averaging over");
  await press(page, "\n");
  await treeDrawn(page);
  assert.equal(await page.locator('[role="treeitem"], .square-average').count(), 0);
  await press(page, "b1\n");
  assert.match(await explanation(page).innerText(), /Your answer: b1/);
  await choose(page, "Help", "The rules");
  for (let presses = 0; presses < 5; presses += 1) await press(page, "\n");
  assert.equal(await page.locator("#step").textContent(), "Step 3 of 3");
  await click(page, button(page, "Back"));
  assert.equal(await page.locator("#step").textContent(), "Step 2 of 3");
});

test("a homework tree is entered, mended and asked about", async (context) => {
  const page = await open(context);
  await choose(page, "Games", "Homework tree");
  const field = page.getByRole("dialog").getByRole("textbox");
  await field.fill("[[3, 12],\n [2, 4]");
  await click(page, button(page, "Draw the tree"));
  assert.match(await page.getByRole("dialog").getByRole("alert").innerText(), /closing bracket/);
  await field.fill("[[3, 12],\n [2, 4]]");
  await click(page, button(page, "Draw the tree"));

  await choose(page, "Quiz", "The minimax value");
  await press(page, "2\n");
  await treeDrawn(page);
  assert.match(await explanation(page).innerText(), /Try again/);
  assert.equal(await page.locator(".card.best").count(), 0);
  await press(page, "3\n");
  assert.equal(await explanation(page).innerText(), "Right: 3.");
  await page.locator(".card.best").first().waitFor();
  await click(page, button(page, "Back to the game"));
  assert.deepEqual(await moves(page), []);
});

test("Esc leaves a tree that waits for its last bracket", async (context) => {
  const page = await open(context);
  await type(page, "new tree [[3,12],[2,4]");
  await prompt(page).press("Escape");
  await idle(page);
  assert.equal(await page.locator("#prompt-sign").textContent(), "> ");
});

test("the tree follows the evaluation function as it is typed", async (context) => {
  const page = await open(context, "#run=set search minimax", LAPTOP);
  await button(page, "Evaluation").click();
  const formula = page.getByLabel("Evaluation function");
  await formula.fill("my.scor");
  await page.locator("#formula-trouble").getByText("score").waitFor();
  await formula.fill("score + 42");
  await root(page).getByText("42", { exact: true }).waitFor();
  assert.equal(await formula.inputValue(), "score + 42");
});

test("a lesson is recorded with its notes, which stay text", async (context) => {
  const page = await open(context, "#run=set computer none; new classic");
  await choose(page, "File", "Record a lesson");
  await press(page, 'Forks; "new" #1\n');
  const notes = ["Look first; undo", 'Why "b2"? <b>'];
  await page.getByLabel("Note").fill(notes[0]);
  await click(page, button(page, "Add note"));
  await click(page, square(page, "b2"));
  await page.getByLabel("Note").fill(notes[1]);
  await click(page, button(page, "Add note"));
  const { title, note, moves: steps } = JSON.parse(await downloadBy(page, button(page, "Stop recording")));
  assert.deepEqual([title, note, steps], ['Forks; "new" #1', notes[0], [{ move: "b2", note: notes[1] }]]);
});

test("a worksheet and its key have the levels that were chosen", async (context) => {
  const page = await open(context, "#run=set computer none; new classic; line a1 b1 c1 b2 a2");
  await choose(page, "File", "Worksheet");
  await page.getByLabel("Format").selectOption("svg");
  await page.getByLabel("Levels").selectOption("1");
  const sheet = await downloadBy(page, button(page, "Worksheet"));
  const key = await downloadBy(page, button(page, "Key"));
  assert.match(await page.getByRole("dialog").getByRole("status").innerText(), /^Wrote key.svg, with 5 nodes/);
  assert.deepEqual([sheet, key].map((picture) => /class="[^"]*best/.test(picture)), [false, true]);
});
