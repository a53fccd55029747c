// What stands under the tree: the words and the buttons.

/** @import { Playback } from "./playback.js" */
/** @import { TreeData } from "./types.js" */
import { addHtml } from "./elements.js";

/** @typedef {"back" | "next" | "over" | "cut" | "last" | "fold" | "unfold"} Action */

/** @type {{action: Action, text: string, name?: string, hint: string}[]} */
const BUTTONS = [
  { action: "back", text: "←", name: "Step back", hint: "One step back (Left arrow)" },
  { action: "next", text: "Step →", name: "Step", hint: "One step of the search (Space or Right arrow)" },
  { action: "over", text: "Over", hint: "Over this subtree (Down arrow)" },
  { action: "cut", text: "Next cut", hint: "To the next cut (C)" },
  { action: "last", text: "End", hint: "The finished tree (End)" },
  { action: "fold", text: "Fold", hint: "Only the first moves (F)" },
  { action: "unfold", text: "Unfold", hint: "One more level (U)" },
];

export class Panel {
  /**
   * @param {HTMLElement} parent
   * @param {TreeData} data
   * @param {(action: Action) => void} act
   */
  constructor(parent, data, act) {
    this.element = addHtml(parent, "div", { class: "panel" });
    const words = addHtml(this.element, "div", { class: "words" });
    this.telling = addHtml(words, "p", { class: "telling", "aria-live": "polite" });
    /** A place for the page's own button about the selected node. */
    this.offer = addHtml(words, "span", { class: "offer" });
    const bar = addHtml(this.element, "div", { class: "bar", role: "group", "aria-label": "Steps and folds" });
    for (const { action, text, name, hint } of BUTTONS) {
      const isForSteps = action !== "fold" && action !== "unfold";
      if ((isForSteps && data.steps.length === 0) || (action === "cut" && !data.canCut)) continue;
      const attributes = { type: "button", title: hint, "aria-label": name ?? text, "data-action": action };
      addHtml(bar, "button", attributes, text).addEventListener("click", () => act(action));
    }
    this.scrubber = addHtml(bar, "input", { type: "range", min: 0, "aria-label": "Place in the search" });
  }

  /**
   * @param {Playback} playback
   * @param {boolean} hasAllSteps Without them all, a step has no number.
   * @param {string} otherwise What to say on the finished tree.
   * @returns {void}
   */
  show(playback, hasAllSteps, otherwise) {
    const { now, end } = playback;
    const step = playback.step();
    this.scrubber.hidden = !hasAllSteps || end === 0;
    this.scrubber.max = String(end);
    this.scrubber.value = String(now);
    this.tell(step?.text ?? otherwise);
    if (step && hasAllSteps) {
      this.telling.prepend(addHtml(undefined, "span", { class: "counter" }, `Step ${now + 1} of ${end} `));
    }
  }

  /**
   * @param {string} text
   * @returns {void}
   */
  tell(text) {
    this.telling.textContent = text;
    this.offer.replaceChildren();
  }
}
