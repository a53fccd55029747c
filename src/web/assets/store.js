// What outlives a reload. A tab's own things are in its sessionStorage. The games for `resume` and
// the history are in localStorage, where each game has a key of its own, so no tab overwrites another's.

import { byId } from "./dom.js";

/** @import { NamedText } from "./protocol.d.ts" */

/** @typedef {"sessionStorage" | "localStorage"} AreaName */

const PREFIX = "plywise ";
const GAME = "game ";
const FILE = "file ";
const MAX_GAMES = 20;

/** One of the browser's storages. If it is full or switched off, things last until the tab closes. */
class Area {
  /** @type {AreaName} */
  #name;
  /**
   * What the browser would not take.
   * @type {Map<string, string>}
   */
  #refused = new Map();

  /** @param {AreaName} name */
  constructor(name) {
    this.#name = name;
  }

  /**
   * @param {string} start
   * @returns {[string, string][]} The rest of each key that starts so, and its value.
   */
  entries(start) {
    const all = new Map([...Object.entries(this.#storage() ?? {}), ...this.#refused]);
    const own = [...all].filter(([key]) => key.startsWith(PREFIX + start));
    return own.map(([key, value]) => [key.slice(PREFIX.length + start.length), value]);
  }

  /**
   * @param {string} key
   * @returns {string | null}
   */
  get(key) {
    return this.#refused.get(PREFIX + key) ?? this.#storage()?.getItem(PREFIX + key) ?? null;
  }

  /**
   * @param {string} key
   * @param {string} value
   * @returns {boolean} Whether the browser took it.
   */
  set(key, value) {
    this.remove(key);
    try {
      window[this.#name].setItem(PREFIX + key, value);
      return true;
    } catch {
      this.#refused.set(PREFIX + key, value);
      return false;
    }
  }

  /**
   * @param {string} key
   * @returns {void}
   */
  remove(key) {
    this.#refused.delete(PREFIX + key);
    this.#storage()?.removeItem(PREFIX + key);
  }

  /** @returns {Storage | undefined} */
  #storage() {
    try {
      return window[this.#name];
    } catch {
      return undefined;
    }
  }
}

export const thisTab = new Area("sessionStorage");
export const allTabs = new Area("localStorage");

/** @returns {string | null} */
export function keptSnapshot() {
  return thisTab.get("snapshot");
}

/**
 * @param {string} snapshot
 * @returns {void}
 */
export function keepSnapshot(snapshot) {
  byId("not-kept").hidden = thisTab.set("snapshot", snapshot);
}

/** @returns {NamedText[]} */
export function keptFiles() {
  return thisTab.entries(FILE).map(([name, text]) => ({ name, text }));
}

/**
 * @param {NamedText} file
 * @returns {void}
 */
export function keepFile({ name, text }) {
  thisTab.set(FILE + name, text);
}

/** @returns {[string, string][]} Each game's key and text, newest first. */
function gameEntries() {
  return allTabs.entries(GAME).sort(([one], [other]) => other.localeCompare(one));
}

/** @returns {string[]} */
export function keptGames() {
  return gameEntries().map(([, text]) => text);
}

/**
 * @param {string} text
 * @param {string | null} replaces
 * @returns {void}
 */
export function keepGame(text, replaces) {
  let count = 1;
  for (const [key, other] of gameEntries()) {
    if (other === text || other === replaces || count === MAX_GAMES) {
      allTabs.remove(GAME + key);
    } else {
      count += 1;
    }
  }
  // The time sorts the games, and chance keeps two tabs' keys apart.
  const time = (performance.timeOrigin + performance.now()).toFixed(1);
  allTabs.set(`${GAME}${time} ${Math.random()}`, text);
}
