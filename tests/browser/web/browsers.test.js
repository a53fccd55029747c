// A teacher's and a student's way through the page, in each of the three engines.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { By, Key } from "selenium-webdriver";
import { FIND_BARRIERS } from "../axe.js";
import { CHROMIUM, FIREFOX, inFreshBrowser, WEBKIT } from "./drivers.js";
import { ADDRESS, FILE, framing, PATIENCE, serve } from "./site.js";

const NOTE = "<b>X</b> takes the centre </script>";

async function until(driver, check, value) {
  try {
    return await driver.wait(() => driver.executeScript(check, value), PATIENCE, undefined, 30);
  } catch (cause) {
    const shown = await driver.executeScript(() => `${location.pathname}\n${document.body.innerText}`);
    throw new Error(`Waited for ${value ?? check} at ${shown}`, { cause });
  }
}

const idle = (driver) => until(driver, () => document.querySelector('.ready #console[aria-busy="false"]'));
const seen = (driver, words) => until(driver, (words) => document.body?.innerText.includes(words), words);
const square = (driver, name) => driver.findElement(By.css(`#board [aria-label^="${name}:"]`));

async function visit(driver, address) {
  await driver.get("about:blank");
  await driver.get(address);
}

async function press(driver, label) {
  const find = (label) =>
    [...document.querySelectorAll("button")].find((one) => one.checkVisibility() && one.textContent.startsWith(label));
  await (await until(driver, find, label)).click();
  await idle(driver);
}

async function type(driver, selector, line) {
  await driver.findElement(By.css(selector)).sendKeys(line, Key.ENTER);
  await idle(driver);
}

/** WebDriver cannot answer a browser's own dialog, so the file is taken just before the browser gets it. */
async function downloadBy(driver, action) {
  await driver.executeScript(() => {
    window.downloaded = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = function () {
        resolve(fetch(this.href).then((file) => file.text()));
      };
    });
  });
  await action();
  return driver.executeScript(() => window.downloaded);
}

async function assertUsable(driver) {
  await until(driver, () => document.querySelector('#tree-pane[aria-busy="false"]'));
  assert.deepEqual(await driver.executeScript(`return ${FIND_BARRIERS}`), []);
  assert.ok(await driver.executeScript(() => document.documentElement.scrollWidth <= innerWidth), "too wide");
}

/** On a laptop, from the page's file. Gives the lesson as a page, and as the end of a link. */
async function recordAndShare(driver) {
  await driver.get(`${ADDRESS}#run=new classic;set depth 1`);
  await seen(driver, "Tic-tac-toe");
  await assertUsable(driver);
  await press(driver, "File");
  await press(driver, "Record a lesson");
  await type(driver, "dialog input", "Week 9");
  await square(driver, "b2").click();
  await idle(driver);
  await type(driver, "#note", NOTE);
  await driver.navigate().refresh();
  await idle(driver);
  await downloadBy(driver, () => press(driver, "Stop recording"));

  await press(driver, "Share");
  const page = await downloadBy(driver, () => press(driver, "Download as a page"));
  await press(driver, "Share");
  await press(driver, "Copy link");
  await seen(driver, "works on no other computer");
  const link = await driver.findElement(By.css("dialog textarea")).getAttribute("value");
  return { page, fragment: new URL(link).hash };
}

async function goThroughLesson(driver) {
  await seen(driver, "Week 9");
  await idle(driver);
  assert.match(await square(driver, "b2").getAttribute("aria-label"), /empty/);
  await press(driver, "Next");
  await seen(driver, NOTE);
  assert.match(await square(driver, "b2").getAttribute("aria-label"), /X/);
}

async function fromTeacherToStudent(context, browser) {
  const { page, fragment } = await inFreshBrowser(browser, recordAndShare);
  const pages = {
    "/course": framing("/week9", "allow-scripts"),
    "/week9": page,
    "/notice": framing(`/plywise${fragment}`, "allow-scripts"),
    "/plywise": readFileSync(FILE),
  };
  const { site, asked } = await serve(context, pages);
  const strict = await serve(context, pages, { "Content-Security-Policy": "script-src 'self' 'unsafe-inline'" });

  await inFreshBrowser(browser, async (driver, folder) => {
    // The file came by mail.
    writeFileSync(join(folder, "week9.html"), page);
    await driver.get(pathToFileURL(join(folder, "week9.html")).href);
    await goThroughLesson(driver);

    // A course site frames the file, or a link, at a phone's size.
    for (const path of ["/course", "/notice"]) {
      await visit(driver, site + path);
      await driver.switchTo().frame(0);
      await goThroughLesson(driver);
    }
    await assertUsable(driver);
    assert.deepEqual(asked, Object.keys(pages));

    await visit(driver, `${strict.site}/week9`);
    await seen(driver, "does not allow");
    await seen(driver, "Download the file and open it");
  });
}

test("in Chromium a lesson is recorded, shared, and opened afresh", (context) => fromTeacherToStudent(context, CHROMIUM));

test("in Firefox a lesson is recorded, shared, and opened afresh", (context) => fromTeacherToStudent(context, FIREFOX));

test("in WebKit a lesson is recorded, shared, and opened afresh", (context) => fromTeacherToStudent(context, WEBKIT));
