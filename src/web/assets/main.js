// The page: it sends what the person does to the session, and shows each update that comes back.

// This comes first, because it copies the page before anything is drawn on it.
import "./handout.js";
import { focusBoard, setAveragesSwitch, showGame, startBoard } from "./board.js";
import { ignoreDoubleClicks } from "./controls.js";
import { byId } from "./dom.js";
import { pickFile } from "./files.js";
import { Forms } from "./forms.js";
import { startFormula } from "./formula.js";
import { ModePanes } from "./modes.js";
import { focusPrompt, showPrompt, startPrompt } from "./prompt.js";
import { SessionWorker } from "./session.js";
import { receiveSharing, startSharing } from "./sharing.js";
import { addEntry, clearTranscript, finishAnswer, restoreTranscript } from "./transcript.js";
import { TreePane } from "./tree.js";

/** @import { Run } from "./controls.js" */
/** @import { PageAction, PageView, Update } from "./protocol.d.ts" */

restoreTranscript();
const session = new SessionWorker(receive);
const tree = new TreePane(press);
const panes = new ModePanes(run, press);
const forms = new Forms(run, () => {
  panes.focus();
  revealExplanation();
});
/** @type {PageView | undefined} */
let latest;

/**
 * @param {PageAction} action
 * @returns {Promise<PageView | undefined>} What it has led to, unless it was stopped.
 */
async function act(action) {
  const before = latest;
  await session.run({ kind: "act", action });
  return latest === before ? undefined : latest;
}

/** @type {Run} */
async function run(commands) {
  return (await act({ press: commands }))?.explanation;
}

/**
 * A button that is pressed while the computer thinks was meant for a position that has passed.
 * @type {Run}
 */
async function press(commands) {
  if (session.isBusy) {
    return undefined;
  }
  const explanation = await run(commands);
  revealExplanation();
  return explanation;
}

/**
 * On a small screen it may lie below the edge. The board that it is about shows too, if both fit.
 * @returns {void}
 */
function revealExplanation() {
  if (byId("explanation").hasChildNodes()) {
    byId("board").scrollIntoView({ block: "nearest" });
    byId("explanation").scrollIntoView({ block: "nearest" });
  }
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
    case "menus":
      forms.menus = update.value;
      panes.lessons = update.value.lessons;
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
    case "thinking":
      byId("game").classList.add("thinking");
      showGame(update.value);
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
  const hasChangedMode = view.mode.kind !== (latest?.mode.kind ?? "play");
  latest = view;
  forms.view = view;
  document.body.classList.add("ready");
  byId("game").classList.remove("thinking");
  tree.show(view.tree);
  showGame(view.game);
  setAveragesSwitch(view.search);
  panes.show(view);
  showPrompt(view.prompt);
  finishAnswer();
  if (hasChangedMode && document.activeElement !== byId("command")) {
    panes.focus();
  }
  if (view.explanation.is_failure && document.activeElement !== byId("formula")) {
    revealExplanation();
  }
}

/**
 * Esc stops a search. Where no control wants it, Enter goes on in a lesson, and a letter begins an answer or a command.
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function takeKey({ key, target, ctrlKey, metaKey, altKey }) {
  if (key === "Escape" && !byId("busy").hidden) {
    session.stop();
  }
  const isWanted = target instanceof Element && target.closest("input, textarea, select, dialog, #tree");
  if (isWanted || ctrlKey || metaKey || altKey) {
    return;
  }
  if (key === "Enter" && latest?.mode.kind === "lesson" && (target === document.body || target === byId("words"))) {
    press("next");
  } else if (/^\S$/.test(key) && panes.wantsAnswer) {
    byId("answer").focus();
  } else if (/^[a-z\d]$/i.test(key)) {
    focusPrompt();
  }
}

/** @returns {void} */
function startMenus() {
  for (const menu of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".menu"))) {
    menu.addEventListener("click", () => menu.hidePopover(), { capture: true });
  }
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-command]"))) {
    button.addEventListener("click", () => press(button.dataset.command ?? ""));
  }
  byId("open").addEventListener("click", () => pickFile("load"));
}

ignoreDoubleClicks();
startBoard((square) => session.isBusy || act({ square }));
startPrompt({
  run: (line) => act({ line }),
  complete: async (line) => JSON.parse((await session.run({ kind: "complete", line })) ?? '["",[]]'),
});
startFormula(run);
startMenus();
byId("stop").addEventListener("click", () => session.stop());
document.addEventListener("keydown", takeKey);
for (const type of ["keydown", "pointerdown"]) {
  document.addEventListener(type, () => document.body.classList.toggle("pointing", type === "pointerdown"));
}
startSharing(session);
