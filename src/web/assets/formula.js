// The evaluation function, which is edited above the tree that it changes.

import { showButtons } from "./controls.js";
import { blockElements, byId, inputById, make, onEnter } from "./dom.js";

/** @import { Run } from "./controls.js" */
/** @import { FormulaEditor } from "./protocol.d.ts" */

/** In milliseconds. A formula counts once the typing has paused for so long. */
const PAUSE = 500;

const field = inputById("formula");
const opener = byId("edit-formula");
/** The formula in force, as Rust writes it. */
let current = "";
let isApplying = false;
let timer = 0;

/**
 * @param {Run} run
 * @returns {void}
 */
export function startFormula(run) {
  opener.addEventListener("click", () => setOpen(opener.ariaExpanded !== "true"));
  onEnter(field, () => apply(run));
  field.addEventListener("input", () => {
    clearTimeout(timer);
    // Each half-typed formula would be a step of the lesson.
    if (byId("recorder").hidden) {
      timer = setTimeout(() => apply(run), PAUSE);
    }
  });
}

/**
 * @param {FormulaEditor | null} editor
 * @param {Run} run
 * @returns {void}
 */
export function showFormula(editor, run) {
  opener.hidden = editor === null;
  if (editor === null) {
    setOpen(false);
    return;
  }
  if (editor.formula !== current && !isApplying) {
    field.value = editor.formula;
    showTrouble([]);
  }
  current = editor.formula;
  showButtons("named-formulas", editor.named, (command) => {
    // It may be in force already, behind a formula that was refused.
    current = "";
    return run(command);
  });
  const term = (/** @type {[string, string]} */ [name, meaning]) => make("p", {}, make("code", {}, name), ` ${meaning}`);
  byId("terms").replaceChildren(...editor.terms.map(term));
}

/**
 * @param {boolean} isOpen
 * @returns {void}
 */
function setOpen(isOpen) {
  opener.ariaExpanded = String(isOpen);
  byId("formula-editor").hidden = !isOpen;
  if (isOpen) {
    field.focus();
  }
}

/**
 * @param {Run} run
 * @returns {Promise<void>}
 */
async function apply(run) {
  clearTimeout(timer);
  if (field.value.trim()) {
    isApplying = true;
    const result = await run(`set strength ${field.value}`);
    isApplying = false;
    showTrouble(result?.is_failure ? blockElements(result.blocks) : []);
    byId("explanation").replaceChildren();
  }
}

/**
 * @param {HTMLElement[]} words
 * @returns {void}
 */
function showTrouble(words) {
  byId("formula-trouble").replaceChildren(...words);
  field.ariaInvalid = String(words.length > 0);
}
