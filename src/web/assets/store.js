// What outlives a reload. A tab's own things are in its sessionStorage. Games and recordings are in
// localStorage, where each has a key of its own, so no tab overwrites another's.

import { byId } from "./dom.js";
import { pageId } from "./handout.js";

/** @import { NamedText } from "./protocol.d.ts" */

/**
 * @typedef {object} KeptRecording
 * @property {string} name
 * @property {string} text
 * @property {number} time
 * @property {string | null} snapshot What brings it back, if it is unfinished.
 */

/** @typedef {"sessionStorage" | "localStorage"} AreaName */

const FILE = "file ";
const MAX_KEPT = 20;
/** In characters. Only the answers of a class's own game make a text so long. */
const LONG = 100_000;

/** One of the browser's storages. If it is full or switched off, things last until the tab closes. */
class Area {
  /** @type {AreaName} */
  #name;
  /** @type {string} */
  #prefix;
  /**
   * What the browser would not take.
   * @type {Map<string, string>}
   */
  #refused = new Map();

  /**
   * @param {AreaName} name
   * @param {string} prefix
   */
  constructor(name, prefix) {
    this.#name = name;
    this.#prefix = prefix;
  }

  /**
   * @param {string} start
   * @returns {[string, string][]} The rest of each key that starts so, and its value.
   */
  entries(start) {
    const all = new Map([...Object.entries(this.#storage() ?? {}), ...this.#refused]);
    const own = [...all].filter(([key]) => key.startsWith(this.#prefix + start));
    return own.map(([key, value]) => [key.slice(this.#prefix.length + start.length), value]);
  }

  /**
   * @param {string} key
   * @returns {string | null}
   */
  get(key) {
    return this.#refused.get(this.#prefix + key) ?? this.#storage()?.getItem(this.#prefix + key) ?? null;
  }

  /**
   * @param {string} key
   * @param {string} value
   * @returns {boolean} Whether the browser took it.
   */
  set(key, value) {
    this.remove(key);
    try {
      window[this.#name].setItem(this.#prefix + key, value);
      return true;
    } catch {
      this.#refused.set(this.#prefix + key, value);
      return false;
    }
  }

  /**
   * Like `set`, but if there is no room, those of the others that are long make way, in their order.
   * @param {string} key
   * @param {string} value
   * @param {() => string[]} others
   * @returns {boolean}
   */
  setInPlaceOf(key, value, others) {
    if (this.set(key, value)) {
      return true;
    }
    for (const other of others().filter((other) => other !== key)) {
      const text = this.get(other) ?? "";
      if (text.length > LONG) {
        this.remove(other);
        const isTaken = this.set(key, value);
        // It stays if there is room for both, or if it was not what stood in the way.
        this.set(other, text);
        if (isTaken) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * @param {string} key
   * @returns {void}
   */
  remove(key) {
    this.#refused.delete(this.#prefix + key);
    this.#storage()?.removeItem(this.#prefix + key);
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

// All the pages of a site share a tab's storage, and each handout must keep a place of its own.
export const thisTab = new Area("sessionStorage", pageId ? `plywise-${pageId} ` : "plywise ");
export const allTabs = new Area("localStorage", "plywise ");

/** It is read only once, since a second frame of this tab may write over it. */
let snapshot = thisTab.get("snapshot");

/** @returns {string | null} */
export function keptSnapshot() {
  return snapshot;
}

/**
 * @param {string} text
 * @returns {void}
 */
export function keepSnapshot(text) {
  snapshot = text;
  const files = () => keptFiles().map(({ name }) => FILE + name);
  byId("not-kept").hidden = thisTab.setInPlaceOf("snapshot", text, files);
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

/** The newest texts of one kind, from all tabs. */
class Shelf {
  /** @type {string} */
  #kind;

  /** @param {string} kind */
  constructor(kind) {
    this.#kind = `${kind} `;
  }

  /** @returns {string[]} Newest first. */
  texts() {
    return this.#entries().map(([, text]) => text);
  }

  /**
   * @param {string} text
   * @param {(other: string) => boolean} isReplaced
   * @returns {boolean} Whether the browser took it.
   */
  keep(text, isReplaced) {
    let count = 1;
    for (const [key, other] of this.#entries()) {
      if (other === text || isReplaced(other) || count === MAX_KEPT) {
        allTabs.remove(key);
      } else {
        count += 1;
      }
    }
    // The time sorts them, and chance keeps two tabs' keys apart.
    const time = (performance.timeOrigin + performance.now()).toFixed(1);
    const oldestFirst = () => this.#entries().map(([key]) => key).reverse();
    return allTabs.setInPlaceOf(`${this.#kind}${time} ${Math.random()}`, text, oldestFirst);
  }

  /** @returns {[string, string][]} Each key and its text, newest first. */
  #entries() {
    const newestFirst = allTabs.entries(this.#kind).sort(([one], [other]) => other.localeCompare(one));
    return newestFirst.map(([key, text]) => [this.#kind + key, text]);
  }
}

const games = new Shelf("game");
const recordings = new Shelf("recording");

/** @returns {string[]} Newest first. */
export function keptGames() {
  return games.texts();
}

/**
 * @param {string} text
 * @param {string | null} replaces
 * @returns {void}
 */
export function keepGame(text, replaces) {
  games.keep(text, (other) => other === replaces);
}

/** @returns {KeptRecording[]} Newest first. */
export function keptRecordings() {
  return recordings.texts().map((text) => JSON.parse(text));
}

/**
 * @param {KeptRecording} recording
 * @param {string | null} replaces The text that its file had before.
 * @returns {void}
 */
export function keepRecording(recording, replaces) {
  const isKept = recordings.keep(JSON.stringify(recording), (json) => {
    const other = JSON.parse(json);
    return other.name === recording.name && [recording.text, replaces].includes(other.text);
  });
  byId("not-kept").hidden &&= isKept;
}
