// The page: it sends what the person does to the session, and shows each update that comes back.

// This comes first, because it copies the page before anything is drawn on it.
import "./handout.js";
import { focusBoard, showPosition, startBoard } from "./board.js";
import { showControls } from "./controls.js";
import { byId, spanElements } from "./dom.js";
import { startPrompt } from "./prompt.js";
import { SessionWorker } from "./session.js";
import { receiveSharing, startSharing } from "./sharing.js";
import { allTabs } from "./store.js";
import { addEntry, clearTranscript, finishAnswer, restoreTranscript } from "./transcript.js";
import { TreePane } from "./tree.js";

/** @import { PageAction, PageView, Update } from "./protocol.d.ts" */

restoreTranscript();
const session = new SessionWorker(receive);
const tree = new TreePane(runLine);

/**
 * @param {PageAction} action
 * @returns {void}
 */
function act(action) {
  session.run({ kind: "act", action });
}

/**
 * @param {string} line
 * @returns {void}
 */
function runLine(line) {
  act({ line });
}

/**
 * @param {Update} update
 * @returns {void}
 */
function receive(update) {
  switch (update.kind) {
    case "style":
      byId("viewer-style").textContent = update.value;
      break;
    case "echo":
      addEntry({ echo: update.value });
      break;
    case "answer":
      addEntry({ answer: update.value });
      break;
    case "clearTranscript":
      clearTranscript();
      break;
    case "progress":
      byId("progress").textContent = update.value;
      break;
    case "view":
      show(update.value);
      break;
    case "focus":
      if (update.value === "board") {
        focusBoard();
      } else {
        tree.focus();
      }
      break;
    default:
      receiveSharing(update);
  }
}

/**
 * @param {PageView} view
 * @returns {void}
 */
function show(view) {
  document.body.classList.add("ready");
  document.body.classList.toggle("replaying", view.is_replaying);
  document.body.classList.toggle("no-board", view.position.kind === "written");
  byId("rules").textContent = view.rules;
  byId("status").replaceChildren(spanElements(view.status));
  byId("prompt-sign").textContent = view.prompt;
  tree.show(view.tree);
  showPosition(view.position);
  showControls(view, runLine);
  finishAnswer();
}

/**
 * Makes a checkbox switch a class of the page, and remembers it.
 * @param {string} id
 * @param {boolean} usually
 * @param {(isOn: boolean) => void} apply
 * @returns {void}
 */
function startSwitch(id, usually, apply) {
  const checkbox = /** @type {HTMLInputElement} */ (byId(id));
  checkbox.checked = JSON.parse(allTabs.get(id) ?? String(usually));
  checkbox.addEventListener("change", () => {
    allTabs.set(id, String(checkbox.checked));
    apply(checkbox.checked);
  });
  apply(checkbox.checked);
}

startBoard((square) => act({ square }));
startPrompt({
  run: runLine,
  complete: async (line) => JSON.parse((await session.run({ kind: "complete", line })) ?? '["",[]]'),
});
startSwitch("show-averages", true, (isOn) => byId("board").classList.toggle("no-averages", !isOn));
byId("help").addEventListener("click", () => runLine("help"));
byId("stop").addEventListener("click", () => session.stop());
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !byId("busy").hidden) {
    session.stop();
  }
});
startSharing(session);
// On a touch screen this would open the keyboard over the board.
if (matchMedia("(pointer: fine)").matches) {
  byId("command").focus({ preventScroll: true });
}
