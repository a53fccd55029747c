// The box that commands are typed in, with its history and completion.

import { byId, make } from "./dom.js";
import { allTabs } from "./store.js";

/**
 * @typedef {object} PromptHandlers
 * @property {(line: string) => void} run
 * @property {(line: string) => Promise<[string, string[]]>} complete
 *   Gives the end of the line that is to be replaced, and what could replace it.
 */

const MAX_HISTORY_LINES = 200;
/** A longer line, such as a pasted tree, would fill the browser's storage. */
const MAX_HISTORY_LINE_LENGTH = 2000;

const box = /** @type {HTMLTextAreaElement} */ (byId("command"));
const fold = /** @type {HTMLDetailsElement} */ (byId("console-fold"));
const candidates = byId("candidates");
/** How far back in the history the box is. At 0 it holds the person's own draft. */
let stepsBack = 0;
let draft = "";

/**
 * @param {PromptHandlers} handlers
 * @returns {void}
 */
export function startPrompt(handlers) {
  byId("run").addEventListener("click", () => submit(handlers));
  byId("give-up").addEventListener("click", () => giveUp(handlers));
  fold.open = allTabs.get("console") === "open";
  fold.addEventListener("toggle", () => {
    allTabs.set("console", fold.open ? "open" : "folded");
    byId("transcript").scrollTop = byId("transcript").scrollHeight;
  });
  box.addEventListener("input", () => setText(box.value));
  box.addEventListener("keydown", (event) => {
    if (!event.isComposing && !event.shiftKey && pressKey(event.key, handlers)) {
      event.preventDefault();
    }
  });
}

/**
 * @param {string} sign
 * @returns {void}
 */
export function showPrompt(sign) {
  byId("prompt-sign").textContent = sign;
  byId("give-up").hidden = !sign.startsWith("...");
}

/** @returns {void} */
export function focusPrompt() {
  fold.open = true;
  box.focus();
}

/**
 * Ends a board or a tree that waits for more lines.
 * @param {PromptHandlers} handlers
 * @returns {void}
 */
function giveUp(handlers) {
  setText("");
  box.focus();
  handlers.run("");
}

/**
 * @param {string} key
 * @param {PromptHandlers} handlers
 * @returns {boolean} Whether the key did something here.
 */
function pressKey(key, handlers) {
  const before = box.value.slice(0, box.selectionStart);
  const after = box.value.slice(box.selectionEnd);
  if (key === "Enter") {
    submit(handlers);
  } else if (key === "Escape" && !byId("give-up").hidden) {
    giveUp(handlers);
  } else if (key === "ArrowUp" && !before.includes("\n")) {
    stepThroughHistory(1);
  } else if (key === "ArrowDown" && !after.includes("\n")) {
    stepThroughHistory(-1);
  } else if (key === "Tab" && before !== "" && candidates.hidden) {
    // With nothing to complete, Tab moves on, so that the keyboard is never trapped here.
    complete(before, after, handlers);
  } else {
    return false;
  }
  return true;
}

/**
 * @param {PromptHandlers} handlers
 * @returns {void}
 */
function submit(handlers) {
  const line = box.value;
  const history = readHistory();
  if (line.trim() && line !== history.at(-1) && line.length <= MAX_HISTORY_LINE_LENGTH) {
    allTabs.set("history", JSON.stringify([...history, line].slice(-MAX_HISTORY_LINES)));
  }
  stepsBack = 0;
  setText("");
  handlers.run(line);
}

/** @returns {string[]} */
function readHistory() {
  return JSON.parse(allTabs.get("history") ?? "[]");
}

/**
 * @param {number} steps
 * @returns {void}
 */
function stepThroughHistory(steps) {
  if (stepsBack === 0) {
    draft = box.value;
  }
  const lines = [...readHistory(), draft].reverse();
  stepsBack = Math.max(0, Math.min(stepsBack + steps, lines.length - 1));
  setText(lines[stepsBack]);
}

/**
 * @param {string} before The text before the cursor.
 * @param {string} after
 * @param {PromptHandlers} handlers
 * @returns {Promise<void>}
 */
async function complete(before, after, handlers) {
  const [replaced, words] = await handlers.complete(before);
  if (box.value !== before + after) {
    return;
  }
  const kept = before.slice(0, before.length - replaced.length);
  const fillIn = (/** @type {string} */ word) => {
    setText(kept + word + after);
    box.focus();
    box.selectionEnd = kept.length + word.length;
  };
  fillIn(words.length > 0 ? words.reduce(commonStart) : replaced);
  if (words.length !== 1) {
    const button = (/** @type {string} */ word) =>
      make("button", { onclick: () => fillIn(word) }, word.trim());
    candidates.replaceChildren(...words.map(button));
    candidates.hidden = false;
  }
}

/**
 * @param {string} one
 * @param {string} other
 * @returns {string}
 */
function commonStart(one, other) {
  let length = 0;
  while (length < one.length && one[length] === other[length]) {
    length += 1;
  }
  return one.slice(0, length);
}

/**
 * @param {string} text
 * @returns {void}
 */
function setText(text) {
  // Assigning the same text would move the cursor.
  if (box.value !== text) {
    box.value = text;
  }
  box.rows = Math.min(text.split("\n").length, 6);
  candidates.hidden = true;
}
