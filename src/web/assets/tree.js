// The live search tree. It has a worker of its own, so that a slow tree never holds up a move.

import { addHtml, byId } from "../../view/picture/html/viewer/elements.js";
import { Viewer } from "../../view/picture/html/viewer/viewer.js";
import { showAverages } from "./board.js";
import { buttonElement } from "./controls.js";
import { JobRunner } from "./job-runner.js";

/** @import { LiveTree, TreeShown } from "./protocol.d.ts" */

export class TreePane {
  /** @type {(line: string) => void} */
  #run;
  /** @type {JobRunner} */
  #runner = new JobRunner({
    onUpdate: (update) => {
      if (update.kind === "progress") {
        this.#progress.textContent = update.value;
      }
    },
    onCrash: () => this.#runner.restart(),
  });
  /** @type {TreeShown | undefined} */
  #shown;
  /** @type {Viewer | undefined} */
  #viewer;
  /** Stands in for the tree, and says why. */
  #message = addHtml(byId("tree"), "div", { id: "tree-message", role: "status" });
  #working = addHtml(byId("tree"), "div", { id: "tree-working", hidden: "" });
  #progress = addHtml(this.#working, "span", {});

  /** @param {(line: string) => void} run */
  constructor(run) {
    this.#run = run;
    const stop = addHtml(this.#working, "button", { type: "button" }, "Stop the tree");
    stop.addEventListener("click", () => this.#runner.restart());
  }

  /**
   * @param {TreeShown} shown
   * @returns {Promise<void>}
   */
  async show(shown) {
    if (JSON.stringify(shown) !== JSON.stringify(this.#shown)) {
      // Under a new setting the same nodes stay open, so that one can watch their values change.
      const isSameGame = this.#shown && withoutSettings(this.#shown) === withoutSettings(shown);
      const open = isSameGame ? this.#viewer?.openedByHand() : undefined;
      this.#shown = shown;
      await this.#start(shown, shown.kind === "branch" ? linesAlong(shown.value.path) : (open ?? []), false);
    }
  }

  /** @returns {void} */
  focus() {
    byId("tree").scrollIntoView({ block: "nearest" });
    /** @type {HTMLElement | null} */
    const node = byId("tree").querySelector("[tabindex='0']");
    node?.focus();
  }

  /**
   * @param {TreeShown} shown
   * @param {string[][]} open The moves to each node to open. With none, the viewer chooses.
   * @param {boolean} isAsked Whether a person asked for it, and so will wait.
   * @returns {Promise<void>}
   */
  async #start(shown, open, isAsked) {
    if (this.#runner.currentJob) {
      this.#runner.restart();
    }
    showAverages([]);
    const hadFocus = byId("tree").contains(document.activeElement);
    // An answer that is to be hidden must not stay until the next tree comes.
    if (shown.kind === "hidden" || shown.kind === "blank") {
      this.#say(shown.kind === "hidden" ? shown.value : "");
    }
    byId("tree-pane").setAttribute("aria-busy", String(shown.kind !== "hidden"));
    if (shown.kind === "hidden") {
      return;
    }
    const tree = await this.#search(shown, open, isAsked);
    if (shown !== this.#shown) {
      return;
    }
    this.#draw(shown, tree);
    if (open.length > 0) {
      this.#viewer?.showOnly(open);
    }
    if (hadFocus && document.activeElement === document.body) {
      this.#viewer?.stage.focus({ preventScroll: true });
    }
    byId("tree-pane").setAttribute("aria-busy", "false");
  }

  /**
   * @param {TreeShown} shown
   * @param {LiveTree | undefined} tree None if it was stopped.
   * @returns {void}
   */
  #draw(shown, tree) {
    if (tree?.kind === "drawn") {
      this.#say("");
      showAverages(tree.value.averages);
      this.#viewer = new Viewer(byId("tree"), JSON.parse(tree.value.data), {
        load: (open) => this.#more(shown, open),
        onSelect: shown.kind === "of" ? (path) => this.#offerLine(shown, path) : undefined,
      });
    } else if (tree?.kind === "failed") {
      this.#say(tree.value);
    } else {
      this.#say(`${tree ? "This tree takes long to work out." : "The tree was not finished."} A lower level is quicker.`);
      const again = addHtml(this.#message, "button", { type: "button" }, "Work it out");
      again.addEventListener("click", () => this.#start(shown, [], true));
    }
  }

  /**
   * Takes the tree away.
   * @param {string} words
   * @returns {void}
   */
  #say(words) {
    this.#viewer?.destroy();
    this.#viewer = undefined;
    this.#message.replaceChildren(...(words ? [addHtml(undefined, "p", {}, words)] : []));
  }

  /**
   * @param {TreeShown} shown
   * @param {string[][]} open
   * @returns {Promise<import("../../view/picture/html/viewer/types.js").TreeData | undefined>}
   */
  async #more(shown, open) {
    const tree = shown === this.#shown ? await this.#search(shown, open, true) : undefined;
    if (tree?.kind === "failed") {
      this.#viewer?.panel.tell(tree.value);
    }
    return tree?.kind === "drawn" ? JSON.parse(tree.value.data) : undefined;
  }

  /**
   * Offers to play the moves that lead to a node.
   * @param {TreeShown} shown
   * @param {string[]} path
   * @returns {Promise<void>}
   */
  async #offerLine(shown, path) {
    const viewer = this.#viewer;
    const json = await this.#runner.run({ kind: "buttonToNode", game: gameOf(shown), path });
    const button = JSON.parse(json ?? "null");
    viewer?.panel.offer.replaceChildren(button ? buttonElement(button, this.#run) : "");
  }

  /**
   * @param {TreeShown} shown
   * @param {string[][]} open
   * @param {boolean} isAsked
   * @returns {Promise<LiveTree | undefined>}
   */
  async #search(shown, open, isAsked) {
    const request = { game: gameOf(shown), open, is_blank: shown.kind === "blank", is_asked: isAsked };
    this.#progress.textContent = "Working out the tree";
    this.#working.hidden = false;
    const json = await this.#runner.run({ kind: "tree", request });
    // A newer tree may be on its way by now.
    this.#working.hidden = this.#runner.currentJob?.kind !== "tree";
    return json === undefined ? undefined : JSON.parse(json);
  }
}

/**
 * @param {TreeShown} shown
 * @returns {string}
 */
function gameOf(shown) {
  return shown.kind === "branch" ? shown.value.game : shown.value;
}

/**
 * @param {TreeShown} shown
 * @returns {string | undefined}
 */
function withoutSettings(shown) {
  return shown.kind === "hidden" ? undefined : JSON.stringify({ ...JSON.parse(gameOf(shown)), settings: undefined });
}

/**
 * @param {string[]} path
 * @returns {string[][]} The moves to each node on the way.
 */
function linesAlong(path) {
  return path.map((_, place) => path.slice(0, place + 1));
}
