// The live search tree. It has a worker of its own, so that a slow tree never holds up a move.

import { mountTree } from "../../view/picture/html/viewer/mount.js";
import { showAverages } from "./board.js";
import { buttonElement } from "./controls.js";
import { byId } from "./dom.js";
import { JobRunner } from "./job-runner.js";

/** @import { LiveTree, TreeShown } from "./protocol.d.ts" */

export class TreePane {
  /** @type {(line: string) => void} */
  #run;
  /** @type {JobRunner} */
  #runner = new JobRunner({
    onUpdate: (update) => {
      if (update.kind === "progress") {
        byId("tree-caption").textContent = update.value;
      }
    },
    onCrash: () => this.#runner.restart(),
  });
  /** @type {TreeShown | undefined} */
  #shown;
  /** @type {ReturnType<typeof mountTree> | undefined} */
  #viewer;
  #caption = "";

  /** @param {(line: string) => void} run */
  constructor(run) {
    this.#run = run;
  }

  /**
   * @param {TreeShown} shown
   * @returns {Promise<void>}
   */
  async show(shown) {
    if (shown.value === this.#shown?.value) {
      return;
    }
    this.#shown = shown;
    if (this.#runner.currentJob) {
      this.#runner.restart();
    }
    showAverages([]);
    byId("tree-line").replaceChildren();
    byId("tree-pane").ariaBusy = "true";
    const tree =
      shown.kind === "of"
        ? await this.#search([])
        : { data: null, caption: shown.value, averages: [] };
    if (shown === this.#shown) {
      this.#draw(tree ?? { data: null, caption: "", averages: [] });
    }
  }

  /** @returns {void} */
  focus() {
    byId("tree-pane").scrollIntoView({ block: "nearest" });
    /** @type {SVGElement | null} */
    const node = byId("tree").querySelector("[tabindex='0']");
    node?.focus();
  }

  /**
   * @param {LiveTree} tree
   * @returns {void}
   */
  #draw({ data, caption, averages }) {
    const parsed = data === null ? undefined : JSON.parse(data);
    this.#caption = `${parsed?.setting ?? ""} ${caption}`;
    byId("tree-caption").textContent = this.#caption;
    byId("tree-pane").ariaBusy = "false";
    showAverages(averages);
    if (!parsed) {
      this.#viewer?.destroy();
      this.#viewer = undefined;
    } else if (this.#viewer) {
      this.#viewer.update(parsed);
    } else {
      this.#viewer = mountTree(byId("tree"), parsed, {
        loadChildren: async (path) => {
          const below = await this.#search(path);
          byId("tree-caption").textContent = below?.data === null ? below.caption : this.#caption;
          return below?.data ? JSON.parse(below.data) : undefined;
        },
        onSelect: (path) => this.#offerLine(path),
      });
    }
  }

  /**
   * Offers to play the moves that lead to a node.
   * @param {string[]} path
   * @returns {Promise<void>}
   */
  async #offerLine(path) {
    const json = await this.#runner.run({ kind: "buttonToNode", game: this.#shown?.value ?? "", path });
    const button = JSON.parse(json ?? "null");
    byId("tree-line").replaceChildren(button ? buttonElement(button, this.#run) : "");
  }

  /**
   * @param {string[]} path
   * @returns {Promise<LiveTree | undefined>}
   */
  async #search(path) {
    const json = await this.#runner.run({ kind: "tree", game: this.#shown?.value ?? "", path });
    return json === undefined ? undefined : JSON.parse(json);
  }
}
