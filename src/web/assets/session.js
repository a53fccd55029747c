// The session in its worker: running actions, showing that it is busy, and Stop.

import { byId } from "./dom.js";
import { JobRunner } from "./job-runner.js";
import { keepSnapshot, keptFiles, keptGames, keptRecordings, keptSnapshot } from "./store.js";

/** @import { Job, Reason, Update } from "./protocol.d.ts" */

/** In milliseconds. Quicker work shows no progress, so that nothing flickers. */
const QUIET_FOR = 250;

export class SessionWorker {
  /** @type {JobRunner} */
  #runner;
  /** How many of the person's jobs are unfinished. */
  #waitedFor = 0;
  #busyTimer = 0;

  /** @param {(update: Update) => void} onUpdate */
  constructor(onUpdate) {
    this.#runner = new JobRunner({ onUpdate, onCrash: () => this.#restart("crashed") });
    this.run(startJob("loaded"));
    window.addEventListener("storage", () => this.#learnOfOtherTabs());
    document.addEventListener("visibilitychange", () => this.#learnOfOtherTabs());
  }

  /**
   * Runs a job that the person waits for.
   * @param {Job} job
   * @returns {Promise<string | undefined>}
   */
  async run(job) {
    this.#countJobs(1);
    const json = await this.#runner.run(job);
    this.#countJobs(-1);
    return json;
  }

  /** @returns {boolean} */
  get isBusy() {
    return this.#waitedFor > 0;
  }

  /** @returns {void} */
  stop() {
    if (this.isBusy) {
      this.#restart("stopped");
    }
  }

  /**
   * Puts the tab back as it was when it made this snapshot.
   * @param {string} snapshot
   * @returns {void}
   */
  goBackTo(snapshot) {
    keepSnapshot(snapshot);
    this.#runner.restart();
    this.run(startJob("loaded"));
  }

  /**
   * Resume must find a game that another tab has played since this one started.
   * @returns {void}
   */
  #learnOfOtherTabs() {
    if (!document.hidden) {
      this.#runner.run({ kind: "games", games: keptGames() });
    }
  }

  /**
   * @param {Reason} reason
   * @returns {void}
   */
  #restart(reason) {
    const job = this.#runner.currentJob;
    const lastReason = job?.kind === "start" ? job.opening.reason : undefined;
    this.#runner.restart();
    if (reason === "crashed" && lastReason === "stoppedAgain") {
      // Even the plainest start has failed, and another would too.
      byId("failed").hidden = false;
      return;
    }
    // No one waits for this: the page already shows the game as it was.
    this.#runner.run(startJob(lastReason ? "stoppedAgain" : reason));
  }

  /**
   * @param {number} change
   * @returns {void}
   */
  #countJobs(change) {
    this.#waitedFor += change;
    byId("console").ariaBusy = String(this.isBusy);
    if (this.#waitedFor === 0) {
      clearTimeout(this.#busyTimer);
      showBusy(false);
    } else if (this.#waitedFor === change) {
      byId("progress").textContent = "";
      this.#busyTimer = setTimeout(() => showBusy(true), QUIET_FOR);
    }
  }
}

/**
 * @param {boolean} isBusy
 * @returns {void}
 */
function showBusy(isBusy) {
  if (!isBusy && document.activeElement === byId("stop")) {
    byId("words").focus({ preventScroll: true });
  }
  byId("busy").hidden = !isBusy;
}

/**
 * @param {Reason} reason
 * @returns {Job}
 */
function startJob(reason) {
  return {
    kind: "start",
    // Short enough to type.
    seed: Math.floor(Math.random() * 1e9),
    games: keptGames(),
    // Of two files with one name, the later counts.
    files: [...keptRecordings().reverse(), ...keptFiles()],
    opening: { snapshot: keptSnapshot(), reason },
  };
}
