// Buttons and lists of values. Rust says which there are, and the command that each stands for.

import { byId, make, replaceKeepingFocus } from "./dom.js";

/** @import { Button, Explanation } from "./protocol.d.ts" */

/**
 * Runs commands, one to a line. It gives their answer, unless they were stopped.
 * @typedef {(commands: string) => Promise<Explanation | undefined>} Run
 */

/** Two taps are one, if they are this close in milliseconds and in pixels. */
const DOUBLE_TAP = { time: 300, distance: 20 };

/** @type {Record<string, number>} How many places each key goes along a row. */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/**
 * @param {Button} button
 * @param {(commands: string) => unknown} run
 * @returns {HTMLButtonElement}
 */
export function buttonElement({ label, command, state, detail }, run) {
  const properties = { className: state, disabled: state === "disabled", title: detail, onclick: () => run(command) };
  return make("button", properties, label);
}

/**
 * @param {string} id
 * @param {Button[]} buttons
 * @param {Run} run
 * @returns {void}
 */
export function showButtons(id, buttons, run) {
  const elements = buttons.map((button) => buttonElement(button, run));
  replaceKeepingFocus(byId(id), elements);
}

/**
 * A row of any length that is one stop for Tab, with its current button in view.
 * @param {string} id
 * @param {Button[]} buttons
 * @param {Run} run
 * @returns {void}
 */
export function showRow(id, buttons, run) {
  const row = byId(id);
  const hadFocus = row.contains(document.activeElement);
  const elements = buttons.map((button) => Object.assign(buttonElement(button, run), { tabIndex: -1 }));
  row.replaceChildren(...elements);
  row.hidden = elements.length === 0;
  const current = elements.find((element) => element.className === "main");
  current?.setAttribute("aria-current", "true");
  const stop = current ?? elements[0];
  if (stop) {
    stop.tabIndex = 0;
    row.scrollLeft = stop.offsetLeft - row.clientWidth / 2;
  }
  if (hadFocus) {
    stop?.focus({ preventScroll: true });
  }
  row.onkeydown = (event) => {
    if (event.key in STEPS) {
      event.preventDefault();
      const place = elements.indexOf(/** @type {HTMLButtonElement} */ (event.target));
      const next = elements[Math.max(0, Math.min(place + STEPS[event.key], elements.length - 1))];
      for (const element of elements) {
        element.tabIndex = element === next ? 0 : -1;
      }
      next.focus();
    }
  };
}

/**
 * The list stays in the page, so that the keyboard can go on from one value to the next.
 * @param {string} id
 * @param {Button[]} values
 * @param {Run} run
 * @returns {void}
 */
export function showChooser(id, values, run) {
  const select = /** @type {HTMLSelectElement} */ (byId(id));
  const option = (/** @type {Button} */ { label, command, state }) =>
    make("option", { value: command, selected: state === "main" }, label);
  select.replaceChildren(...values.map(option));
  select.onchange = () => run(select.value);
  (select.closest("label") ?? select).hidden = values.length === 0;
}

/**
 * The first click may have put another button under the pointer, so the second does nothing.
 * @returns {void}
 */
export function ignoreDoubleClicks() {
  let isTouch = false;
  /** @type {MouseEvent | undefined} */
  let last;
  const isSecondTap = (/** @type {MouseEvent} */ tap) =>
    last !== undefined &&
    tap.timeStamp - last.timeStamp < DOUBLE_TAP.time &&
    Math.hypot(tap.screenX - last.screenX, tap.screenY - last.screenY) < DOUBLE_TAP.distance;
  const filter = (/** @type {MouseEvent} */ click) => {
    const isOnAControl = click.target instanceof Element && click.target.closest("button, .square");
    // A click that comes from a key or a script has no count.
    if (!isOnAControl || click.detail === 0 || isOnAControl.closest(".bar")) {
      return;
    }
    if (click.detail === 2 || (isTouch && isSecondTap(click))) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      last = click;
    }
  };
  const noteDevice = (/** @type {PointerEvent} */ { pointerType }) => {
    isTouch = pointerType === "touch";
  };
  document.addEventListener("pointerdown", noteDevice, { capture: true });
  document.addEventListener("click", filter, { capture: true });
}
