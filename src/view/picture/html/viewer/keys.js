// The keyboard. On a node that has the focus the arrows move about the tree. Elsewhere they step.

/** @import { Action } from "./panel.js" */
/** @import { Card } from "./types.js" */

/** @type {Record<string, Action | "first" | undefined>} A presenter's remote control sends the page keys. */
const KEY_ACTIONS = {
  home: "first",
  arrowleft: "back",
  pageup: "back",
  arrowright: "next",
  pagedown: "next",
  " ": "next",
  arrowdown: "over",
  c: "cut",
  end: "last",
  f: "fold",
  u: "unfold",
};

/**
 * @param {KeyboardEvent} event
 * @returns {Action | "first" | undefined}
 */
export function actionOf({ key, shiftKey }) {
  return key === " " && shiftKey ? "back" : KEY_ACTIONS[key.toLowerCase()];
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key is the browser's, or presses a button.
 */
export function isForAnother({ target, key, ctrlKey, metaKey, altKey }) {
  const pressesButton = target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
  return pressesButton || ctrlKey || metaKey || altKey;
}

/**
 * @param {Card} card
 * @param {string} arrow
 * @param {Card[]} shown
 * @returns {Card | undefined}
 */
export function neighbourOf(card, arrow, shown) {
  if (arrow === "ArrowUp") return card.parent;
  if (arrow === "ArrowDown") return shown.find((other) => other.parent === card);
  const row = shown.filter((other) => other.path.length === card.path.length);
  return row[row.indexOf(card) + (arrow === "ArrowLeft" ? -1 : 1)];
}
