// What stands in front of the page for a while: a dialog, or a notice.

import { make } from "./dom.js";

/** In milliseconds. */
const NOTICE_TIME = 5000;

const notices = make("div", { id: "notices", role: "status" });
document.body.append(notices);

/**
 * @param {string} title
 * @param {(Node | string)[]} content
 * @returns {HTMLDialogElement} It leaves the page when it is closed.
 */
export function showDialog(title, ...content) {
  const dialog = make("dialog", { ariaLabel: title, onclose: () => dialog.remove() });
  const close = make("button", { className: "close", ariaLabel: "Close", onclick: () => dialog.close() }, "×");
  const head = make("div", { className: "head" }, make("h2", {}, title), close);
  dialog.append(head, make("div", { className: "content" }, ...content));
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} text
 * @returns {void}
 */
export function showNotice(text) {
  const notice = make("p", {}, text);
  notices.replaceChildren(notice);
  setTimeout(() => notice.remove(), NOTICE_TIME);
}
