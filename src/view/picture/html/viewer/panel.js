// What stands under the tree: the words, the legend and the buttons.

/** @import { Playback } from "./playback.js" */
import { addHtml } from "./elements.js";

/**
 * @typedef {"first" | "back" | "next" | "over" | "cut" | "last"} StepAction
 * @typedef {"fold" | "unfold" | "smaller" | "fit" | "larger"} ViewAction
 * @typedef {StepAction | ViewAction} Action
 * @typedef {{action: Action, text: string, hint: string, keys: string[], label?: string}} Button
 */

/** @type {Button[][]} A presenter's remote control sends the page keys. */
const STEP_BUTTONS = [
  [
    { action: "first", text: "Start", hint: "The first step (Home)", keys: ["home"] },
    { action: "back", text: "← Back", hint: "One step back (Left arrow)", keys: ["arrowleft", "pageup", "shift+ "] },
    { action: "next", text: "Next →", hint: "One step on (Space or Right arrow)", keys: ["arrowright", "pagedown", " "] },
    { action: "over", text: "Over", hint: "Over this subtree (Down arrow)", keys: ["arrowdown"] },
    { action: "cut", text: "Next cut", hint: "To the next cut (C)", keys: ["c"] },
    { action: "last", text: "End", hint: "The finished tree (End)", keys: ["end"] },
  ],
];

/** @type {Button[][]} */
const VIEW_BUTTONS = [
  [
    { action: "fold", text: "Fold", hint: "Fold all (F)", keys: ["f"] },
    { action: "unfold", text: "Unfold", hint: "Unfold all (U)", keys: ["u"] },
  ],
  [
    { action: "smaller", text: "−", label: "Smaller", hint: "Smaller (-)", keys: ["-"] },
    { action: "fit", text: "Fit", hint: "Fit the whole tree (0)", keys: ["0"] },
    { action: "larger", text: "+", label: "Larger", hint: "Larger (+)", keys: ["+", "="] },
  ],
];

export class Panel {
  /** @type {Map<string, HTMLButtonElement>} The button that each key presses. */
  #keys = new Map();

  /**
   * @param {HTMLElement} parent
   * @param {Record<Action, () => void>} actions
   */
  constructor(parent, actions) {
    this.element = addHtml(parent, "div", { class: "panel" });
    this.telling = addHtml(this.element, "div", { class: "telling", "aria-live": "polite" });
    this.legend = addHtml(this.element, "ul", { class: "legend", "aria-label": "Legend" });
    const bar = addHtml(this.element, "div", { class: "bar" });
    this.stepButtons = this.#addButtons(bar, "Steps", STEP_BUTTONS, actions);
    this.progress = addHtml(bar, "div", { class: "progress" });
    this.scrubber = addHtml(this.progress, "input", { type: "range", min: "0", "aria-label": "Step" });
    this.counter = addHtml(this.progress, "span", { class: "counter" });
    this.#addButtons(bar, "View", VIEW_BUTTONS, actions);
  }

  /**
   * Shows the buttons that a search has a use for.
   * @param {Playback} playback
   * @returns {void}
   */
  prepare(playback) {
    this.stepButtons.hidden = playback.end === 0;
    this.progress.hidden = playback.end === 0;
    const cutButton = /** @type {HTMLButtonElement} */ (this.#keys.get("c"));
    cutButton.hidden = !playback.steps.some((step) => step.kind === "cut");
    this.scrubber.max = String(playback.end);
    this.legend.innerHTML = playback.data.legend;
  }

  /**
   * @param {Playback} playback
   * @returns {void}
   */
  showStep(playback) {
    const { now, end } = playback;
    const step = playback.step();
    const count = step ? `Step ${now + 1} of ${end}` : `${end} steps`;
    this.counter.textContent = count;
    this.scrubber.value = String(now);
    this.scrubber.setAttribute("aria-valuetext", count);
    this.tell(step ? [step.text] : playback.data.outcome);
  }

  /**
   * @param {string[]} paragraphs
   * @returns {void}
   */
  tell(paragraphs) {
    this.telling.replaceChildren();
    for (const paragraph of paragraphs) {
      addHtml(this.telling, "p", {}).textContent = paragraph;
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {HTMLButtonElement | undefined} The button that the key stands for, if it is there to press.
   */
  buttonFor(event) {
    const key = event.key.toLowerCase();
    const shifted = event.shiftKey ? this.#keys.get(`shift+${key}`) : undefined;
    const button = shifted ?? this.#keys.get(key);
    return button?.closest("[hidden]") ? undefined : button;
  }

  /**
   * @param {HTMLElement} parent
   * @param {string} name
   * @param {Button[][]} groups
   * @param {Record<Action, () => void>} actions
   * @returns {HTMLElement}
   */
  #addButtons(parent, name, groups, actions) {
    const all = addHtml(parent, "div", { class: `buttons ${name.toLowerCase()}`, role: "group", "aria-label": name });
    for (const buttons of groups) {
      const group = addHtml(all, "span", { class: "joined" });
      for (const { action, text, hint, keys, label } of buttons) {
        const attributes = { type: "button", title: hint, "aria-label": label ?? text, "data-action": action };
        const button = addHtml(group, "button", attributes);
        button.textContent = text;
        button.addEventListener("click", actions[action]);
        for (const key of keys) this.#keys.set(key, button);
      }
    }
    return all;
  }
}
