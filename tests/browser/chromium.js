// Headless Chromium, and the plywise binary in a folder of its own.
// PLYWISE names the binary, and CHROMIUM the browser if it is not `chromium` on the PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { FIND_BARRIERS } from "./axe.js";

export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 720, height: 390 } };

const plywise = resolve(process.env.PLYWISE ?? "../../target/debug/plywise");
export const folder = mkdtempSync(join(tmpdir(), "plywise-"));
const onPath = process.env.PATH.split(delimiter).map((place) => join(place, "chromium"));
export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
  // Chromium refuses to run its sandbox as root.
  chromiumSandbox: process.getuid?.() !== 0,
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export const runPlywise = (...words) => execFileSync(plywise, words, { cwd: folder, encoding: "utf8" });

export async function assertAccessible(page) {
  assert.deepEqual(await page.evaluate(FIND_BARRIERS), []);
}
