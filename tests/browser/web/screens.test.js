// The web page on each kind of screen, and to a screen reader.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, LAPTOP, PHONE, PROJECTOR, SIDEWAYS } from "../chromium.js";
import { button, choose, click, explanation, open, square, treeDrawn, type } from "./built.js";

const fitsItsWidth = (element) => element.scrollWidth <= element.clientWidth;

test("on a phone an answer comes into view, and wraps", async (context) => {
  const page = await open(context, "#run=new classic; set depth 1; a1; go; go", PHONE);
  for (const name of ["Why?", "Review"]) {
    if (name === "Review") await type(page, "new; line a1 a2 b1 b2 c1");
    await click(page, button(page, name));
    const { y, height } = await explanation(page).locator("#explanation > *").first().boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.viewport.height, name);
    assert.ok(await explanation(page).evaluate(fitsItsWidth), name);
  }
});

test("on a phone's side the board fills the height", async (context) => {
  const page = await open(context, "#run=new checkers", SIDEWAYS);
  assert.ok((await square(page, "1").boundingBox()).height > 35);
});

test("nothing is wider than its screen, in any mode", async (context) => {
  const page = await open(context);
  for (const line of ["new othello; set depth 1; help", "quiz evaluated random", "replay averaging"]) {
    await type(page, line);
    await treeDrawn(page);
    for (const { viewport } of [PHONE, SIDEWAYS, LAPTOP, PROJECTOR]) {
      await page.setViewportSize(viewport);
      assert.ok(await page.locator("html").evaluate(fitsItsWidth), `${line} at ${viewport.width}`);
    }
  }
});

for (const [name, device] of [["a dark laptop", { ...LAPTOP, colorScheme: "dark" }], ["a light phone", PHONE]]) {
  test(`axe finds nothing in any mode or dialog, on ${name}`, async (context) => {
    const page = await open(context, "#run=new classic; line a1 b2 c3 b1 b3", device);
    const check = async () => {
      await treeDrawn(page);
      await assertAccessible(page);
    };
    await button(page, "Evaluation").click();
    await click(page, button(page, "Hint"));
    await check();
    const ways = [["Games"], ["Games", "Homework"], ["Lessons"], ["Quiz"], ["File"], ["File", "Worksheet"], ["Help"]];
    for (const [menu, entry] of [...ways, ["File", "Record"]]) {
      await (entry ? choose(page, menu, entry) : button(page, menu).click());
      await check();
      await page.keyboard.press("Escape");
    }
    for (const line of ["record talk; go", "record stop; new tree [[3,12],[2,4]]", "quiz minimax; 2", "replay 3; next"]) {
      await type(page, line);
      await check();
    }
  });
}
