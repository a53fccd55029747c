// Times searches in the web page beside the same ones in the terminal, and prints a Markdown table.
// Run `node web/times.js` in tests/browser, with PLYWISE naming a release build.

import { statSync } from "node:fs";
import { test } from "node:test";
import { runPlywise } from "../chromium.js";
import { button, FILE, openTab, prompt, treeDrawn, type, visitor } from "./built.js";

const SEARCHES = [
  ["set depth 2", "show tree"],
  ["set depth 8", "show tree"],
  ["set depth 12", "show tree"],
  ["set depth 16", "show tree"],
  ["set search alphabeta; set depth 10", "show tree"],
  ["new 7x7 k5", "solve"],
  ["new connect4; line 4453", "solve"],
  ["new othello; set depth 8", "show tree"],
];

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** From an event to the moment that the page is no longer busy, by the page's own clock. */
const untilIdle = (page, selector) =>
  page.evaluate(
    (selector) =>
      new Promise((resolve) => {
        const pane = document.getElementById("console");
        const start = performance.now();
        const look = () => pane.ariaBusy === "false" && resolve(performance.now() - start);
        new MutationObserver(look).observe(pane, { attributes: true });
        document.querySelector(selector).click();
      }),
    selector,
  );

test("times", async (context) => {
  const browser = await visitor(context);
  let page = await openTab(browser);
  await treeDrawn(page);
  const ready = await page.evaluate(() => performance.now());
  console.log(`${Math.round(statSync(FILE).size / 1000)} kB, board and tree drawn after ${ready.toFixed()} ms`);

  for (const [setup, search] of SEARCHES) {
    await page.close();
    page = await openTab(browser);
    await type(page, setup);
    await treeDrawn(page);
    await prompt(page).fill(search);
    const inPage = await untilIdle(page, "#run");
    const native = timed(() => runPlywise("-c", `${setup}; ${search}`));
    console.log(`| \`${setup}; ${search}\` | ${inPage.toFixed()} ms | ${native.toFixed()} ms |`);
  }

  await prompt(page).fill("new connect4; solve");
  await prompt(page).press("Enter");
  await button(page, "Stop").waitFor();
  await page.evaluate(() => document.getElementById("stop").click());
  await prompt(page).fill("show");
  console.log(`The first command after Stop is answered in ${(await untilIdle(page, "#run")).toFixed()} ms`);
});
