// Making elements. Text only ever goes in as text, so no one's words can become markup.

import { byId } from "../../view/picture/html/viewer/elements.js";

export { byId };

/** @import { Block, Span } from "./protocol.d.ts" */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {Span[]} spans
 * @returns {DocumentFragment}
 */
export function spanElements(spans) {
  const fragment = new DocumentFragment();
  for (const [tone, text] of spans) {
    fragment.append(tone === "plain" ? text : make("span", { className: `tone-${tone}` }, text));
  }
  return fragment;
}

/**
 * @param {Block[]} blocks
 * @returns {HTMLElement[]}
 */
export function blockElements(blocks) {
  return blocks.map((block) => (block.is_prose ? paragraph(block.spans) : make("pre", {}, spanElements(block.spans))));
}

/**
 * What stands between backticks is something to type, and looks it.
 * @param {Span[]} spans
 * @returns {HTMLElement}
 */
export function paragraph(spans) {
  const tick = () => make("span", { className: "tick", ariaHidden: "true" }, "`");
  const element = make("p", {});
  for (const [tone, text] of spans) {
    const pieces = text.split(/`([^`]+)`/);
    const nodes = pieces.map((piece, index) => (index % 2 ? make("code", {}, tick(), piece, tick()) : piece));
    element.append(make("span", { className: `tone-${tone}` }, ...nodes));
  }
  return element;
}

/**
 * Replaces an element's children. If one of them had the keyboard, its successor gets it.
 * @param {HTMLElement} parent
 * @param {Node[]} children
 * @returns {void}
 */
export function replaceKeepingFocus(parent, children) {
  const focused = document.activeElement;
  const hadFocus = parent.contains(focused);
  parent.replaceChildren(...children);
  if (hadFocus) {
    const buttons = [...parent.querySelectorAll("button")].filter((button) => !button.disabled);
    const same = buttons.find((button) => button.textContent === focused?.textContent);
    // Any other button would make one more Enter do something unforeseen.
    (same ?? byId("words")).focus({ preventScroll: true });
  }
}

/**
 * A screen reader would read the same words again if they were put in anew.
 * @param {string} id
 * @param {HTMLElement[]} children
 * @returns {boolean} Whether the words have changed.
 */
export function showWords(id, children) {
  const hasChanged = byId(id).textContent !== children.map((child) => child.textContent).join("");
  if (hasChanged) {
    byId(id).replaceChildren(...children);
  }
  return hasChanged;
}

/**
 * @param {string} id
 * @returns {HTMLInputElement}
 */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * A sandboxed frame may forbid a form to submit, so there are none.
 * @param {HTMLElement} field
 * @param {() => unknown} submit
 * @returns {void}
 */
export function onEnter(field, submit) {
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing && !event.shiftKey) {
      event.preventDefault();
      submit();
    }
  });
}

/**
 * @param {string} text
 * @returns {string} The text as the last part of a command, where it cannot be taken for a keyword.
 */
export function asWords(text) {
  const words = text.trim().replace(/\s+/g, " ");
  return words.includes('"') ? words : `"${words}"`;
}
