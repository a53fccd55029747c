// Files in and out: downloads, the file picker, and dropping a file on the page.

import { byId, make } from "./dom.js";

/** @import { NamedText } from "./protocol.d.ts" */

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
