// What the viewer does: folding, selecting and stepping, and keeping in view what each of them is about.

/** @import { Card, Options, TreeData } from "./types.js" */
import { Camera } from "./camera.js";
import { Drawing } from "./drawing.js";
import { addHtml } from "./elements.js";
import { Panel } from "./panel.js";
import { Playback } from "./playback.js";
import { Tree, lineTo, pathOf, shownChildren } from "./tree.js";

export class Viewer {
  /** @type {Card | undefined} */
  selected;

  /**
   * @param {HTMLElement} element
   * @param {TreeData} data
   * @param {Options} options
   */
  constructor(element, data, options) {
    this.options = options;
    const attributes = { class: "stage", tabindex: "0", role: "group", "aria-label": "Search tree" };
    this.stage = addHtml(element, "div", attributes);
    this.drawing = new Drawing(this.stage, (card) => this.#canFold(card));
    this.camera = new Camera(this.stage, this.drawing);
    this.panel = new Panel(element, {
      first: () => this.goTo(0),
      back: () => this.goTo(this.playback.now - 1),
      next: () => this.goTo(this.playback.next()),
      over: () => this.goTo(this.playback.over()),
      cut: () => this.goTo(this.playback.nextCut()),
      last: () => this.goTo(this.playback.end),
      fold: () => this.#foldAll((card) => card.level > 0),
      unfold: () => this.#foldAll((card) => card.children.length === 0),
      smaller: () => this.camera.zoom(0.8),
      fit: () => this.camera.fitWhole(),
      larger: () => this.camera.zoom(1.25),
    });
    this.tree = new Tree(data);
    this.playback = new Playback(this.tree);
    this.#start();
  }

  /**
   * @param {TreeData} data
   * @returns {void}
   */
  replace(data) {
    this.tree = new Tree(data);
    this.playback = new Playback(this.tree);
    this.#start();
  }

  /** @returns {void} Fits the tree to the stage, and shows the step, the selected node or the best move. */
  refit() {
    this.camera.fit();
    if (this.playback.step()) this.#showStep();
    else if (this.selected) this.#showFamily(this.selected);
    else this.#showBestMove();
  }

  /**
   * @param {Card} card One that is shown.
   * @returns {void}
   */
  select(card) {
    this.selected = card;
    this.#markSelection();
    if (!this.playback.step()) {
      this.panel.tell(card.parent ? [card.node.description] : this.tree.data.outcome);
    }
    const box = this.drawing.boxOf([card]);
    this.camera.show(box, box);
    this.options.onSelect?.(pathOf(card));
  }

  /**
   * Folds or unfolds a card, and keeps it under the pointer as far as its children allow.
   * @param {Card} card
   * @returns {Promise<void>}
   */
  async toggle(card) {
    if (!this.#canFold(card) || card.loading) return;
    if (card.children.length === 0) await this.#load(card);
    if (card.children.length === 0) return;
    const { element } = this.drawing.partsOf(card);
    const before = element.getBoundingClientRect().left;
    card.folded = !card.folded;
    this.#draw();
    this.stage.scrollLeft += element.getBoundingClientRect().left - before;
    // A card above it may have been folded while its children were on their way.
    if (this.drawing.shown.includes(card)) this.#showFamily(card);
  }

  /**
   * @param {number} number
   * @returns {void}
   */
  goTo(number) {
    const wasFinished = !this.playback.step();
    this.playback.now = Math.min(Math.max(number, 0), this.playback.end);
    this.panel.showStep(this.playback);
    // The finished tree may have more lines of words under it than a step has.
    if (wasFinished || !this.playback.step()) this.camera.refresh();
    if (this.playback.step()) {
      this.#showStep();
    } else {
      this.playback.dress(this.drawing);
      this.#showBestMove();
    }
  }

  /** @returns {void} */
  #start() {
    this.selected = undefined;
    this.panel.prepare(this.playback);
    this.panel.showStep(this.playback);
    this.#draw();
    this.refit();
  }

  /**
   * @param {Card} card
   * @returns {boolean}
   */
  #canFold(card) {
    const canLoad = card.node.more !== undefined && this.options.loadChildren !== undefined;
    return card.children.length > 0 || canLoad;
  }

  /**
   * @param {Card} card
   * @returns {Promise<void>}
   */
  async #load(card) {
    const { tree } = this;
    const { element } = this.drawing.partsOf(card);
    card.loading = true;
    element.setAttribute("aria-busy", "true");
    try {
      const data = await this.options.loadChildren?.(pathOf(card));
      // The viewer may have been given another tree meanwhile.
      if (data && tree === this.tree) this.#graft(card, data);
    } finally {
      card.loading = false;
      element.removeAttribute("aria-busy");
    }
  }

  /**
   * @param {Card} card
   * @param {TreeData} data
   * @returns {void}
   */
  #graft(card, data) {
    const step = this.playback.step();
    this.tree.graft(card, data);
    this.playback = new Playback(this.tree);
    this.panel.prepare(this.playback);
    if (step) {
      // The card's own step has given way to those of its subtree.
      const isSame = (/** @type {typeof step} */ other) => (step.card === card ? other.card === card : other === step);
      this.playback.now = this.playback.steps.findIndex(isSame);
    }
    this.panel.showStep(this.playback);
    if (!step && card === this.selected) this.panel.tell([card.node.description]);
  }

  /** @returns {void} */
  #draw() {
    const hadFocus = this.drawing.canvas.contains(document.activeElement);
    this.drawing.draw(this.tree);
    this.playback.dress(this.drawing);
    this.camera.refresh();
    if (this.selected && !this.drawing.shown.includes(this.selected)) this.selected = undefined;
    const tabStop = this.#markSelection();
    if (hadFocus) tabStop.focus({ preventScroll: true });
  }

  /** @returns {SVGElement} The one card that Tab stops at. */
  #markSelection() {
    for (const element of this.drawing.cards.querySelectorAll("[tabindex='0']")) {
      element.setAttribute("tabindex", "-1");
      element.removeAttribute("aria-selected");
    }
    const { element } = this.drawing.partsOf(this.selected ?? this.tree.root);
    element.setAttribute("tabindex", "0");
    if (this.selected) element.setAttribute("aria-selected", "true");
    return element;
  }

  /**
   * @param {(card: Card) => boolean} isFolded
   * @returns {void}
   */
  #foldAll(isFolded) {
    for (const card of this.tree.all()) card.folded = isFolded(card);
    this.selected = undefined;
    this.panel.showStep(this.playback);
    this.#draw();
    this.camera.fit();
    const current = this.playback.step()?.card;
    if (current && this.drawing.shown.includes(current)) this.#showStep();
    else this.#showBestMove();
  }

  /**
   * @param {Card[]} cards
   * @returns {void}
   */
  #unfoldAll(cards) {
    if (!cards.some((card) => card.folded)) return;
    for (const card of cards) card.folded = false;
    this.#draw();
  }

  /** @returns {void} Shows the step's card, and with a cut the branches that it leaves out. */
  #showStep() {
    const step = this.playback.step();
    if (!step) return;
    const cutOff = step.kind === "cut" ? this.playback.cutOff(step.card) : [];
    this.#unfoldAll(lineTo(cutOff[0] ?? step.card).slice(0, -1));
    this.playback.dress(this.drawing);
    const wanted = this.drawing.boxOf([step.card, ...cutOff]);
    this.camera.show(wanted, this.drawing.boxOf([cutOff[0] ?? step.card]));
  }

  /**
   * @param {Card} card
   * @returns {void}
   */
  #showFamily(card) {
    const family = this.drawing.boxOf([card, ...shownChildren(card)]);
    this.camera.show(family, this.drawing.boxOf([card]));
  }

  /** @returns {void} */
  #showBestMove() {
    const { root } = this.tree;
    const best = shownChildren(root).find((card) => card.node.leads) ?? root;
    this.camera.show(this.drawing.boxOf([root, best]), this.drawing.boxOf([best]), "legible");
  }
}
