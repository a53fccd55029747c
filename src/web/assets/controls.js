// Buttons, menus and lists of values. Rust says which there are, and the line that each stands for.

import { byId, make, replaceKeepingFocus } from "./dom.js";

/** @import { Button, Chooser, Menu, PageView } from "./protocol.d.ts" */

/** @typedef {(line: string) => void} Run */

/**
 * @param {PageView} view
 * @param {Run} run
 * @returns {void}
 */
export function showControls(view, run) {
  /** @type {[string, Button[]][]} */
  const rows = [
    ["off-board", view.moves_off_the_board],
    ["game-buttons", view.game_buttons],
    ["line", view.line],
    ["variations", view.variations],
    ["prompt-buttons", view.prompt_buttons],
  ];
  for (const [id, buttons] of rows) {
    const elements = buttons.map((button) => buttonElement(button, run));
    replaceKeepingFocus(byId(id), elements);
  }
  showChoosers(view.choosers, view.is_replaying, run);
  // The menus are the same in every game.
  if (!byId("menus").hasChildNodes()) {
    byId("menus").append(...view.menus.flatMap((menu) => menuElements(menu, run)));
  }
}

/**
 * @param {Button} button
 * @param {Run} run
 * @returns {HTMLButtonElement}
 */
export function buttonElement({ label, command, state, detail }, run) {
  const properties = {
    className: state,
    disabled: state === "disabled",
    title: [command, detail].filter(Boolean).join(": "),
    onclick: () => run(command),
  };
  return make("button", properties, label);
}

/**
 * @param {Menu} menu
 * @param {Run} run
 * @returns {HTMLElement[]} The button that opens it, and its list.
 */
function menuElements(menu, run) {
  const list = make("div", { className: "menu", popover: "auto", role: "group", ariaLabel: menu.label });
  for (const { label, command, detail } of menu.items) {
    const onclick = () => {
      list.hidePopover();
      run(command);
    };
    const words = [make("b", {}, label), make("code", {}, command), make("small", {}, detail)];
    list.append(make("button", { onclick }, ...words));
  }
  const opener = make("button", { className: "opener", popoverTargetElement: list }, menu.label);
  list.addEventListener("beforetoggle", () => {
    const { left, bottom } = opener.getBoundingClientRect();
    list.style.setProperty("--left", `${left}px`);
    list.style.setProperty("--top", `${bottom}px`);
  });
  return [opener, list];
}

/**
 * The lists stay in the page, so that the keyboard can go on from one value to the next.
 * @param {Chooser[]} choosers
 * @param {boolean} isReplaying
 * @param {Run} run
 * @returns {void}
 */
function showChoosers(choosers, isReplaying, run) {
  const row = byId("choosers");
  for (const [index, chooser] of choosers.entries()) {
    const select = row.querySelectorAll("select")[index] ?? addSelect(row, chooser.label, run);
    const option = (/** @type {Button} */ item) =>
      make("option", { value: item.command, selected: item.state === "main" }, item.label);
    select.replaceChildren(...chooser.items.map(option));
    select.disabled = isReplaying || !chooser.applies;
  }
}

/**
 * @param {HTMLElement} row
 * @param {string} label
 * @param {Run} run
 * @returns {HTMLSelectElement}
 */
function addSelect(row, label, run) {
  const select = make("select", { ariaLabel: label });
  select.addEventListener("change", () => run(select.value));
  row.append(make("label", {}, make("span", {}, label), select));
  return select;
}
