// The keyboard. On a node that has the focus the arrows move about the tree. Elsewhere they step.

/** @import { Card } from "./types.js" */
/** @import { Viewer } from "./viewer.js" */

/**
 * @param {Viewer} viewer
 * @param {KeyboardEvent} event
 * @returns {void}
 */
export function pressKey(viewer, event) {
  if (event.ctrlKey || event.metaKey || event.altKey || isForItsTarget(event)) return;
  const focused = viewer.drawing.cardAt(event.target);
  const button = viewer.panel.buttonFor(event);
  if (focused && event.key.startsWith("Arrow")) {
    void moveFocus(viewer, focused, event.key);
  } else if (focused && event.key === "Escape") {
    viewer.stage.focus();
  } else if (event.key === "Enter") {
    const card = focused ?? viewer.selected;
    if (card) void viewer.toggle(card);
  } else if (button) {
    button.click();
  } else {
    return;
  }
  event.preventDefault();
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key is typed into a box, or presses a button.
 */
function isForItsTarget({ target, key }) {
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches("button, a, summary")) return key === "Enter" || key === " ";
  return target.isContentEditable || target.matches("input:not([type=range]), textarea, select");
}

/**
 * @param {Viewer} viewer
 * @param {Card} card
 * @param {string} arrow
 * @returns {Promise<void>}
 */
async function moveFocus(viewer, card, arrow) {
  if (arrow === "ArrowDown" && card.folded) await viewer.toggle(card);
  const neighbour = neighbourOf(card, arrow, viewer.drawing.shown);
  if (!neighbour) return;
  viewer.select(neighbour);
  viewer.drawing.partsOf(neighbour).element.focus({ preventScroll: true });
}

/**
 * @param {Card} card
 * @param {string} arrow
 * @param {Card[]} shown
 * @returns {Card | undefined}
 */
function neighbourOf(card, arrow, shown) {
  if (arrow === "ArrowUp") return card.parent;
  if (arrow === "ArrowDown") return shown.find((other) => other.parent === card);
  const row = shown.filter((other) => other.level === card.level);
  return row[row.indexOf(card) + (arrow === "ArrowLeft" ? -1 : 1)];
}
