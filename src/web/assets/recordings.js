// The lessons that were recorded in this browser: keeping them, listing them, and going on with one.

import { showDialog } from "./dialogs.js";
import { byId, make } from "./dom.js";
import { giveFile } from "./files.js";
import { allTabs, keepRecording, keptRecordings, keptSnapshot, thisTab } from "./store.js";

/** @import { NamedText, Recording } from "./protocol.d.ts" */
/** @import { SessionWorker } from "./session.js" */
/** @import { KeptRecording } from "./store.js" */

/** @type {string | null} The text so far of the recording that is under way in this tab. */
let underWay = null;

/**
 * @param {Recording} recording
 * @returns {void}
 */
export function noteRecording({ name, text, is_finished }) {
  keepRecording({ name, text, time: Date.now(), snapshot: is_finished ? null : keptSnapshot() }, underWay);
  underWay = is_finished ? null : text;
  thisTab.set("last recording", JSON.stringify({ name, text }));
  document.getElementById("unfinished")?.remove();
}

/** @returns {NamedText | null} */
export function lastRecording() {
  return JSON.parse(thisTab.get("last recording") ?? "null");
}

/**
 * The next recording in this tab is another, and must not take this one's place.
 * @returns {void}
 */
export function leaveRecording() {
  underWay = null;
  thisTab.remove("last recording");
}

/**
 * Offers the newest recording, if it was left unfinished.
 * @param {SessionWorker} session
 * @returns {void}
 */
export function offerUnfinishedRecording(session) {
  const [newest] = keptRecordings();
  if (underWay !== null || !newest?.snapshot || allTabs.get("put aside") === String(newest.time)) {
    return;
  }
  const putAside = () => {
    allTabs.set("put aside", String(newest.time));
    offer.remove();
  };
  const offer = make(
    "p",
    { id: "unfinished" },
    `Your unfinished recording ${newest.name} is kept.`,
    goOnButton(session, newest.snapshot),
    make("button", { onclick: putAside }, "Not now"),
  );
  document.getElementById("unfinished")?.remove();
  byId("warnings").append(offer);
}

/**
 * @param {SessionWorker} session
 * @returns {void}
 */
export function showRecordings(session) {
  const rows = keptRecordings().map((recording) => row(session, recording));
  const dialog = showDialog("Your recordings", ...(rows.length > 0 ? rows : ["Nothing is recorded in this browser yet."]));
  for (const button of dialog.querySelectorAll("button")) {
    button.addEventListener("click", () => dialog.close());
  }
}

/**
 * @param {SessionWorker} session
 * @param {KeptRecording} recording
 * @returns {HTMLElement}
 */
function row(session, { name, text, time, snapshot }) {
  const open = () => session.run({ kind: "openFile", file: new File([text], name), command: "replay" });
  const date = new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return make(
    "div",
    { className: "kept-recording" },
    make("span", {}, name, make("small", {}, date)),
    snapshot ? goOnButton(session, snapshot) : "",
    make("button", { onclick: open }, "Open"),
    make("button", { onclick: () => giveFile({ name, text }) }, "Download"),
  );
}

/**
 * @param {SessionWorker} session
 * @param {string} snapshot
 * @returns {HTMLElement}
 */
function goOnButton(session, snapshot) {
  const onclick = () => {
    leaveRecording();
    session.goBackTo(snapshot);
  };
  return make("button", { onclick }, "Go on recording");
}
