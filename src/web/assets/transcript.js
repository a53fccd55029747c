// The commands so far, and their answers.

import { blockElements, byId, make } from "./dom.js";
import { thisTab } from "./store.js";

/** @import { Block } from "./protocol.d.ts" */

/** @typedef {{ echo: string } | { answer: Block[] }} Entry */

/** The oldest entries go when all of them together are longer than this, as JSON. */
const MAX_LENGTH = 400_000;

const pane = byId("transcript");
/** @type {string[]} Each entry as JSON. */
let entries = [];
/** @type {HTMLElement | undefined} The first entry since the person last did something. */
let firstNew;

/** @returns {void} */
export function restoreTranscript() {
  /** @type {Entry[]} */
  const kept = JSON.parse(thisTab.get("transcript") ?? "[]");
  for (const entry of kept) {
    addEntry(entry);
  }
  firstNew = undefined;
}

/**
 * @param {Entry} entry
 * @returns {void}
 */
export function addEntry(entry) {
  const element =
    "echo" in entry
      ? make("p", { className: "echo" }, entry.echo)
      : make("div", { className: "answer" }, ...blockElements(entry.answer));
  pane.append(element);
  entries.push(JSON.stringify(entry));
  firstNew ??= element;
  if ("echo" in entry) {
    pane.scrollTop = pane.scrollHeight;
  }
}

/** @returns {void} */
export function clearTranscript() {
  pane.replaceChildren();
  entries = [];
  firstNew = undefined;
}

/**
 * Keeps the transcript, and scrolls so that a long answer is read from its top.
 * @returns {void}
 */
export function finishAnswer() {
  let length = entries.reduce((sum, entry) => sum + entry.length, 0);
  while (length > MAX_LENGTH && entries.length > 1 && pane.firstElementChild !== firstNew) {
    length -= entries.shift()?.length ?? 0;
    pane.firstElementChild?.remove();
  }
  thisTab.set("transcript", `[${entries.join(",")}]`);
  pane.scrollTop = firstNew ? firstNew.offsetTop : pane.scrollHeight;
  firstNew = undefined;
}
