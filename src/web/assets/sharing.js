// What comes from outside and goes there: links, files, and pages to hand out.

import { showDialog, showNotice } from "./dialogs.js";
import { byId, make } from "./dom.js";
import {
  acceptFiles, download, downloadsMayFail, fileNameFor, giveFile, pickFile, showIfNoFileCame, textToCopy,
} from "./files.js";
import { ownLink, ownTitle, pageWith } from "./handout.js";
import { lastRecording, leaveRecording, noteRecording, offerUnfinishedRecording, showRecordings } from "./recordings.js";
import { keepFile, keepGame, keepSnapshot, keptSnapshot } from "./store.js";

/** @import { Handout, Update } from "./protocol.d.ts" */
/** @import { SessionWorker } from "./session.js" */

/** In characters. Mail programs and course sites may cut off a longer link. */
const SAFE_LINK = 2000;
/** Some browsers do not open a longer one. */
const MAX_LINK = 500_000;

const [address] = location.href.split("#");
const isOnASite = location.protocol.startsWith("http") && !/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** @type {SessionWorker} */
let session;
/** @type {(handout: Handout) => unknown} What the person has asked to do with the next handout. */
let handOut;

/**
 * @param {SessionWorker} started
 * @returns {void}
 */
export function startSharing(started) {
  session = started;
  acceptFiles((file, command) => session.run({ kind: "openFile", file, command }));
  byId("share").addEventListener("click", () => share(copyLink));
  byId("download-page").addEventListener("click", () => share(downloadPage));
  addToMenu("Your recordings", "The lessons that were recorded in this browser", () => showRecordings(session));
  if (ownLink) {
    addToMenu("Start this page again", ownTitle ?? "", follow.bind(null, ownLink));
  }
  window.addEventListener("hashchange", followAddress);
  // A course site may put an anchor of its own after a handout's address.
  if (ownLink ? location.hash.includes("=") : location.hash) {
    followAddress();
  } else if (keptSnapshot() === null && ownLink) {
    follow(ownLink);
  } else if (keptSnapshot() === null) {
    offerUnfinishedRecording(session);
  }
}

/**
 * Takes the updates that are about keeping and sharing.
 * @param {Update} update
 * @returns {void}
 */
export function receiveSharing(update) {
  switch (update.kind) {
    case "snapshot":
      keepSnapshot(update.value);
      break;
    case "keepGame":
      keepGame(update.value.text, update.value.replaces);
      break;
    case "keepFile":
      keepFile(update.value);
      break;
    case "recordingBegins":
      leaveRecording();
      break;
    case "recording":
      noteRecording(update.value);
      break;
    case "download":
      giveFile(update.value);
      break;
    case "pickFile":
      pickFile(update.value);
      break;
    case "handout":
      handOut(update.value);
  }
}

/**
 * @param {string} label
 * @param {string} detail
 * @param {() => unknown} onclick
 * @returns {void}
 */
function addToMenu(label, detail, onclick) {
  byId("share-menu").append(make("button", { onclick }, label, make("small", {}, detail)));
}

/** @returns {void} */
function followAddress() {
  const link = location.hash.slice(1);
  if (link) {
    // Or a reload would follow it again, and put the visitor's moves aside.
    history.replaceState(null, "", address);
    follow(link);
  }
}

/**
 * @param {string} link
 * @returns {Promise<void>}
 */
async function follow(link) {
  leaveRecording();
  await session.run({ kind: "act", action: { link } });
  offerUnfinishedRecording(session);
}

/**
 * @param {(handout: Handout) => unknown} way
 * @returns {void}
 */
function share(way) {
  handOut = way;
  session.run({ kind: "act", action: { share: lastRecording() } });
}

/**
 * @param {Handout} handout
 * @returns {string}
 */
function whatItOpens({ title, is_lesson }) {
  return is_lesson ? `opens the lesson “${title}” at its first step.` : "opens this game as it stands.";
}

/**
 * Shows the link too, since a browser may refuse the clipboard.
 * @param {Handout} handout
 * @returns {void}
 */
function copyLink(handout) {
  const link = `${address}#${handout.link}`;
  const content = [];
  const drawback = drawbackOf(link);
  if (drawback) {
    const onclick = () => {
      dialog.close();
      downloadPage(handout);
    };
    const button = make("button", { className: "main", onclick }, "Download as a page");
    content.push(make("p", {}, `${drawback} Hand out a page instead.`), make("p", {}, button));
  }
  if (link.length <= MAX_LINK) {
    content.push(make("p", {}, `The link ${whatItOpens(handout)}`), textToCopy("Link", link));
  }
  const dialog = showDialog("Copy link", ...content);
  /** @type {HTMLElement | null} */
  const copy = dialog.querySelector(".to-copy button");
  copy?.click();
}

/**
 * @param {string} link
 * @returns {string | undefined}
 */
function drawbackOf(link) {
  if (link.length > MAX_LINK) {
    return "This is too much for a link.";
  }
  if (!isOnASite) {
    return "This page is not on a web site, so its address works on no other computer.";
  }
  return link.length > SAFE_LINK ? "This link is long, and a mail program may cut it off." : undefined;
}

/**
 * @param {Handout} handout
 * @returns {Promise<void>}
 */
async function downloadPage(handout) {
  const name = `${fileNameFor(handout.title, "plywise")}.html`;
  download({ name, text: await pageWith(handout) });
  if (downloadsMayFail) {
    const advice = "Open this link in a tab of its own, and download the page from there.";
    showIfNoFileCame(make("p", {}, advice), textToCopy("Link", `${address}#${handout.link}`));
  } else {
    showNotice(`${name} ${whatItOpens(handout)}`);
  }
}
