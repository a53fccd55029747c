// The web page and the terminal give the same answers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runPlywise } from "../chromium.js";
import { button, click, open, transcript, type } from "./built.js";

// The page breaks prose where its own width says.
const words = (text) => text.trim().split(/\s+/);

test("every lesson says in the page what it says in a terminal", async (context) => {
  const names = [...runPlywise("lessons").matchAll(/^ *\d+ +(\S+)/gm)].map((match) => match[1]);
  assert.ok(names.length >= 13);
  const page = await open(context);
  for (const name of names) {
    await type(page, "clear");
    await type(page, `replay ${name}`);
    await click(page, button(page, "All"));
    const native = `> replay ${name} ${runPlywise("-c", `replay ${name}`)}`;
    assert.deepEqual(words(await transcript(page)), words(native), name);
  }
});
