// What the web page keeps: reloads, tabs, files and links.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { browser, folder, PHONE, runPlywise } from "../chromium.js";
import {
  button, choose, click, explanation, idle, moves, open, openTab, prompt, reload, square, transcript, treeDrawn,
  type, visitor,
} from "./built.js";
import { ADDRESS, FILE, framing, PATIENCE, serve } from "./site.js";

const MARKUP = '<img src="x" onerror="document.title=1"></script><!--<script> 100%41 é';

const seen = (page, words) => page.getByText(words).filter({ visible: true }).first().waitFor();

/** A tab that can reach the test's own sites. */
async function online(context) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  context.after(() => page.close());
  return page;
}

async function downloadBy(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return readFileSync(await download.path(), "utf8");
}

const downloadOf = (page, line) => downloadBy(page, () => type(page, line));

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(([name, text]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], name));
    return transfer;
  }, [name, text]);
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await idle(page);
}

const share = (page, entry) => choose(page, "Share", entry);

async function copyLink(page) {
  await share(page, "Copy link");
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

/** Gives the address of the downloaded file. */
async function downloadPage(page, name) {
  writeFileSync(join(folder, name), await downloadBy(page, () => share(page, "Download as a page")));
  return pathToFileURL(join(folder, name)).href;
}

async function visit(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
  await idle(page);
}

/** Presses Next until these words show, which they must not do yet. */
async function stepTo(page, words) {
  const found = page.getByText(words).filter({ visible: true });
  assert.equal(await found.count(), 0);
  while ((await found.count()) === 0) await click(page, button(page, "Next"));
}

test("a reload keeps the game, the transcript and the step of a lesson", async (context) => {
  const page = await open(context);
  await click(page, square(page, "b2"));
  const [played, said] = [await moves(page), await transcript(page)];
  await reload(page);
  assert.deepEqual([await moves(page), await transcript(page)], [played, said]);

  await type(page, "replay averaging");
  await type(page, "next; next");
  await reload(page);
  await click(page, button(page, "Next"));
  await seen(page, /^Step 2 of/);
});

test("two tabs keep their own games, and a third that was open already can resume both", async (context) => {
  const browser = await visitor(context);
  const third = await openTab(browser);
  await type(third, "resume");
  const tabs = [await openTab(browser), await openTab(browser)];
  await type(tabs[0], "set computer none; a1");
  await type(tabs[1], "set computer none; d4");
  await type(tabs[0], "b1");
  for (const tab of tabs) await reload(tab);
  assert.deepEqual([await moves(tabs[0]), await moves(tabs[1])], [["a1", "b1"], ["d4"]]);

  for (const tab of tabs) await tab.close();
  await type(third, "resume");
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

  await drop(page, "opening.pdn", "1. 11-15 23-19 2. 8-11 *");
  assert.deepEqual(await moves(page), ["11-15", "23-19", "8-11"]);
});

test("a stranger's link saves nothing, destroys nothing, and its text stays text", async (context) => {
  const page = await open(context, "#run=new classic");
  await type(page, "set computer none; c3");
  page.on("download", () => assert.fail("a link made a download"));
  await page.goto(`${ADDRESS}#run=b2;save x`);
  await seen(explanation(page), "A link cannot run");
  await page.goto(`${ADDRESS}#run=new tree [[3,12],[2`);
  await seen(explanation(page), "This link is cut off");

  const game = { title: MARKUP, note: MARKUP, game: "classic", moves: [{ move: "a1", note: MARKUP }] };
  await page.goto(`${ADDRESS}#game=${encodeURIComponent(JSON.stringify(game))}`);
  await seen(page, MARKUP);
  await treeDrawn(page);
  assert.equal(await page.locator("img").count(), 0);

  await reload(page);
  await type(page, "resume");
  assert.deepEqual(await moves(page), ["c3"]);
});

test("a recorded lesson opens at its first step from a link, a page, that page's page, and its file", async (context) => {
  const teacher = await open(context);
  for (const line of ["new classic; set computer none; record week9", `record title ${MARKUP}`, "b2", "a1", "c3"]) {
    await type(teacher, line);
  }
  await type(teacher, `note At last ${MARKUP}`);
  const file = await downloadOf(teacher, "record stop");
  await reload(teacher);
  const link = await copyLink(teacher);
  await seen(teacher, "works on no other computer");
  await teacher.keyboard.press("Escape");
  const first = await downloadPage(teacher, "first.html");

  const ways = [
    (page) => visit(page, link),
    (page) => drop(page, "week9.json", file),
    (page) => visit(page, first),
    async (page) => {
      await visit(page, first);
      await click(page, button(page, "Next"));
      await visit(page, await downloadPage(page, "second.html"));
    },
  ];
  for (const arrive of ways) {
    const student = await open(context, "", PHONE);
    await arrive(student);
    await seen(student, MARKUP);
    await seen(student, /^Introduction$/);
    await stepTo(student, `At last ${MARKUP}`);
    assert.equal(await student.locator("img").count(), 0);
    await student.close();
  }
});

test("each handout keeps its own place, and one may hold the class's own game", async (context) => {
  const teacher = await open(context, "#run=replay averaging");
  const lesson = await downloadPage(teacher, "lesson.html");
  await type(teacher, "load own-game; set computer none; b1b2");
  const game = await downloadPage(teacher, "game.html");

  const student = await open(context);
  await type(student, "set computer none; d4");
  await visit(student, lesson);
  await stepTo(student, /^Step 1 of/);
  await visit(student, game);
  await reload(student);
  await type(student, "go; go");
  assert.equal((await moves(student)).length, 3);
  await visit(student, lesson);
  await seen(student, /^Step 1 of/);
  await visit(student, ADDRESS);
  assert.deepEqual(await moves(student), ["d4"]);
  await visit(student, game);
  await share(student, "Start this page again");
  assert.deepEqual(await moves(student), ["b1b2"]);
});

test("a recording outlasts a link, its tab, and an older file of its name", async (context) => {
  const browser = await visitor(context);
  const first = await openTab(browser);
  await type(first, "new classic; set computer none; record week9; b2");
  await first.goto(`${ADDRESS}#run=new nim`);
  await click(first, button(first, "Go on recording"));
  await type(first, "a1");
  await first.close();

  const second = await openTab(browser);
  await click(second, button(second, "Go on recording"));
  await drop(second, "week9.json", '{"game": "classic", "moves": ["c1"]}');
  await type(second, "c3");
  assert.deepEqual(JSON.parse(await downloadOf(second, "record stop")).moves, ["b2", "a1", "c3"]);

  await type(second, "new; record week9; a3");
  await share(second, "Your recordings");
  const downloads = await second.getByRole("dialog").getByRole("button", { name: "Download" }).all();
  assert.equal(downloads.length, 2);
  assert.deepEqual(JSON.parse(await downloadBy(second, () => downloads[1].click())).moves, ["b2", "a1", "c3"]);
});

test("a game that an older release kept is resumed", async (context) => {
  const page = await open(context);
  const game = '{"format": 2, "game": "classic", "moves": ["b2", "a1"]}';
  await page.evaluate((game) => localStorage.setItem("plywise game 1700000000000.0 0.5", game), game);
  await reload(page);
  await choose(page, "File", "Resume");
  assert.deepEqual(await moves(page), ["b2", "a1"]);
});

test("a handout has nothing of the site that it was made on", async (context) => {
  const added = '<script>window.visitor = "key 1234"</script></head>';
  const { site } = await serve(context, { "/": readFileSync(FILE, "utf8").replace("</head>", added) });
  const page = await online(context);
  await visit(page, `${site}/#run=new classic`);
  assert.equal(await page.evaluate(() => window.visitor), "key 1234");
  assert.ok(!(await downloadBy(page, () => share(page, "Download as a page"))).includes("key 1234"));
});

test("in a sandboxed frame Run works, and a save gives its text, and its file if it may", async (context) => {
  const page = await online(context);
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  for (const [name, allowed] of [["a", ""], ["b", "allow-same-origin allow-forms"], ["c", "allow-downloads"]]) {
    const course = framing("/page#run=new classic;set computer none", `allow-scripts ${allowed}`);
    const { site } = await serve(context, { "/": course, "/page": readFileSync(FILE) });
    await page.goto(site);
    const [frame] = page.mainFrame().childFrames();
    await idle(frame);
    await type(frame, "b2");
    await prompt(frame).fill(`save ${name}`);
    await click(frame, button(frame, "Run"));
    assert.deepEqual(JSON.parse(await frame.getByRole("textbox", { name: `${name}.json` }).inputValue()).moves, ["b2"]);
  }
  if (downloads.length === 0) await page.waitForEvent("download");
  assert.deepEqual(downloads, ["c.json"]);
});

test("a page that cannot start says why, and what to do", async (context) => {
  const cases = [
    ["script-src 'self' 'unsafe-inline'", "does not allow WebAssembly"],
    ["script-src 'unsafe-inline' 'unsafe-eval'", "does not allow the worker"],
    ["script-src 'self'", "Scripts are switched off"],
    ["sandbox", "Scripts are switched off"],
  ];
  const page = await online(context);
  for (const [policy, cause] of cases) {
    const { site } = await serve(context, { "/": readFileSync(FILE) }, { "Content-Security-Policy": policy });
    await page.goto(site);
    await seen(page, cause);
    await seen(page, "Download the file and open it");
    assert.equal(await page.getByText("Starting plywise").isVisible(), false);
  }
});
