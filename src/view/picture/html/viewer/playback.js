// Stepping through the search. What a card shows follows from the step's number alone, so going back is free.

/** @import { Card, Step } from "./types.js" */
/** @import { Drawing } from "./drawing.js" */
/** @import { Tree } from "./tree.js" */
import { lineTo } from "./tree.js";

/**
 * @typedef {object} Life When things happen to a card.
 * @property {number} reached The step that enters it, or that cuts it off.
 * @property {number} settled The step after which there is no more to learn about it.
 * @property {number[]} steps All the steps at it.
 */

/** @typedef {"waiting" | "open" | "done" | "finished"} Phase */

export class Playback {
  /** @type {Map<Card, Life>} */
  #lives = new Map();
  /** @type {WeakMap<Card, Phase>} What each card's elements show. */
  #dressed = new WeakMap();

  /** @param {Tree} tree */
  constructor(tree) {
    this.data = tree.data;
    this.steps = tree.steps;
    /** One past the last step stands for the finished tree. */
    this.end = this.steps.length;
    this.now = this.end;

    for (const card of tree.all()) {
      this.#lives.set(card, { reached: this.end, settled: this.end, steps: [] });
    }
    for (const [number, step] of this.steps.entries()) {
      this.#lifeOf(step.card).steps.push(number);
    }
    for (const [card, life] of this.#lives) {
      life.reached = life.steps[0] ?? this.#passedOver(card);
      life.settled = life.steps.at(-1) ?? life.reached;
    }
  }

  /** @returns {Step | undefined} None on the finished tree. */
  step() {
    return this.steps.at(this.now);
  }

  /** @returns {number} From the finished tree, going on starts the search again. */
  next() {
    return this.now === this.end ? 0 : this.now + 1;
  }

  /** @returns {number} The end of the subtree just entered. */
  over() {
    const step = this.step();
    return step?.kind === "enter" ? this.#lifeOf(step.card).settled : this.next();
  }

  /** @returns {number} */
  nextCut() {
    const found = this.steps.findIndex((step, number) => number >= this.next() && step.kind === "cut");
    return found < 0 ? this.end : found;
  }

  /**
   * @param {Card} card
   * @returns {Card[]} The children that the cut at a card leaves out.
   */
  cutOff(card) {
    return card.children.filter((child) => child.node.cutMark);
  }

  /**
   * Shows as much of each card as is known by now.
   * @param {Drawing} drawing
   * @returns {void}
   */
  dress(drawing) {
    for (const card of drawing.shown) this.#dressCard(card, drawing);
    for (const element of drawing.cards.querySelectorAll(".current, .tagged")) {
      element.classList.remove("current", "tagged");
    }
    drawing.tags.replaceChildren();
    const current = this.step()?.card;
    if (!current) return;
    const isShown = (/** @type {Card} */ card) => drawing.partsOf(card).element.parentNode !== null;
    for (const card of lineTo(current).filter(isShown)) {
      const lines = this.#tagOf(card);
      const tag = lines && drawing.addTag(card, this.data.badgeTop, lines);
      const { element } = drawing.partsOf(card);
      element.classList.toggle("tagged", tag !== undefined);
      element.classList.toggle("current", card === current);
      tag?.classList.toggle("current", card === current);
    }
  }

  /**
   * @param {Card} card
   * @returns {Life}
   */
  #lifeOf(card) {
    return /** @type {Life} */ (this.#lives.get(card));
  }

  /**
   * @param {Card} card One that has no step of its own.
   * @returns {number} The step from which it is known that the search will not come to it.
   */
  #passedOver(card) {
    const above = this.#lifeOf(card.parent ?? card);
    return above.steps.findLast((number) => this.steps[number].kind === "cut") ?? above.settled;
  }

  /**
   * @param {Card} card
   * @returns {Phase}
   */
  #phaseOf(card) {
    const life = this.#lifeOf(card);
    if (this.now === this.end) return "finished";
    if (this.now < life.reached) return "waiting";
    return this.now < life.settled ? "open" : "done";
  }

  /**
   * @param {Card} card
   * @returns {string[] | undefined}
   */
  #tagOf(card) {
    if (this.#phaseOf(card) !== "open") return undefined;
    const latest = this.#lifeOf(card).steps.findLast((number) => number <= this.now && this.steps[number].tag);
    return latest === undefined ? undefined : this.steps[latest].tag;
  }

  /**
   * @param {Card} card
   * @param {Drawing} drawing
   * @returns {void}
   */
  #dressCard(card, drawing) {
    const phase = this.#phaseOf(card);
    if (this.#dressed.get(card) === phase) return;
    this.#dressed.set(card, phase);

    const { settledStyles, finalStyles } = this.data;
    const isSettled = phase === "done" || phase === "finished";
    const { element, branch } = drawing.partsOf(card);
    element.setAttribute("class", `${card.node.styles} ${phase}`);
    branch.setAttribute("class", `${card.node.branchStyles} ${phase}`);
    for (const part of [element, branch]) {
      if (!isSettled) part.classList.remove(...settledStyles);
      if (phase !== "finished") part.classList.remove(...finalStyles);
    }
    element.setAttribute("aria-label", isSettled ? card.node.description : card.node.title);
  }
}
