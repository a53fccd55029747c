// Files in and out: downloads, the file picker, and dropping a file on the page.

import { showDialog } from "./dialogs.js";
import { byId, make } from "./dom.js";

/** @import { NamedText } from "./protocol.d.ts" */

/** A frame or a sandbox may drop a download, and the page is never told. */
export const downloadsMayFail = window.top !== window || (origin === "null" && location.protocol !== "file:");

const picker = /** @type {HTMLInputElement} */ (byId("picker"));
/** @type {string | undefined} The command that will open the picked file. */
let pickedFor;

/**
 * @param {(file: File, command: string | undefined) => void} open
 * @returns {void}
 */
export function acceptFiles(open) {
  picker.addEventListener("change", () => {
    for (const file of picker.files ?? []) {
      open(file, pickedFor);
    }
    // Or picking the same file again would be no change.
    picker.value = "";
  });
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
    }
  });
  document.addEventListener("drop", (event) => {
    for (const file of event.dataTransfer?.files ?? []) {
      event.preventDefault();
      open(file, undefined);
    }
  });
}

/**
 * @param {string} command
 * @returns {void}
 */
export function pickFile(command) {
  pickedFor = command;
  picker.click();
}

/**
 * @param {NamedText} file
 * @returns {void}
 */
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  // By then the browser has read it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Downloads a file. Where that may fail, it shows the text too.
 * @param {NamedText} file
 * @returns {void}
 */
export function giveFile(file) {
  download(file);
  if (downloadsMayFail) {
    const advice = `Copy this text, and save it as ${file.name} with any text editor.`;
    showIfNoFileCame(make("p", {}, advice), textToCopy(file.name, file.text));
  }
}

/**
 * @param {HTMLElement[]} wayOut
 * @returns {void}
 */
export function showIfNoFileCame(...wayOut) {
  showDialog("If no file came", make("p", {}, "The site around this page may block downloads."), ...wayOut);
}

/**
 * @param {string} label
 * @param {string} text
 * @returns {HTMLElement} The text, and a button that copies it.
 */
export function textToCopy(label, text) {
  const field = make("textarea", { value: text, readOnly: true, rows: 4, ariaLabel: label });
  const result = make("span", { role: "status" });
  const onclick = () => {
    field.select();
    // The newer navigator.clipboard is refused in another site's frame, and without https.
    result.textContent = document.execCommand("copy") ? "It is copied." : "It is selected, for you to copy.";
  };
  return make("div", { className: "to-copy" }, field, make("button", { onclick }, "Copy"), result);
}

/**
 * The first words of a title, as a file's name without its extension.
 * @param {string} title
 * @param {string} untitled The name for a title with no words.
 * @returns {string}
 */
export function fileNameFor(title, untitled) {
  const words = title.match(/[\p{L}\p{M}\p{N}]{1,20}/gu) ?? [untitled];
  return words.slice(0, 6).join("-");
}
