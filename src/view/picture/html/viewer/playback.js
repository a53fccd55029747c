// Stepping through the search. What a card shows follows from the step's number alone, so going back is free.

/** @import { Card, StepData } from "./types.js" */
/** @import { Tree } from "./tree.js" */

/** @typedef {"waiting" | "entered" | "done" | "finished"} Phase */

export class Playback {
  /** @param {Tree} tree */
  constructor(tree) {
    /** @type {(StepData & {card: Card})[]} */
    this.steps = tree.data.steps.map((step) => ({ ...step, card: tree.cards[step.node] }));
    /** One past the last step stands for the finished tree. */
    this.end = this.steps.length;
    this.now = this.end;
  }

  /** @returns {(StepData & {card: Card}) | undefined} None on the finished tree. */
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
    return step?.kind === "enter" ? Math.max(...step.card.steps) : this.next();
  }

  /**
   * @param {(card: Card) => boolean} hasUnseenSteps
   * @returns {number} The next cut, or a step before it that may hide one.
   */
  nextCut(hasUnseenSteps) {
    const first = this.next();
    const found = this.steps.slice(first).findIndex((step) => step.kind === "cut" || hasUnseenSteps(step.card));
    return found < 0 ? this.end : first + found;
  }

  /**
   * @param {Card} card
   * @returns {Phase}
   */
  phaseOf(card) {
    if (this.now === this.end) return "finished";
    if (card.steps.length === 0) return this.now < this.#passedOver(card) ? "waiting" : "done";
    if (this.now < card.steps[0]) return "waiting";
    return this.now < Math.max(...card.steps) ? "entered" : "done";
  }

  /**
   * @param {Card} card
   * @returns {string[]} Its alpha and beta, while the search is in it.
   */
  tagOf(card) {
    if (this.phaseOf(card) !== "entered") return [];
    const stepsSoFar = card.steps.filter((number) => number <= this.now).map((number) => this.steps[number]);
    return stepsSoFar.findLast((step) => step.tag)?.tag ?? [];
  }

  /**
   * @param {Card} card One that has no step of its own.
   * @returns {number} The step from which it is known that the search will not come to it.
   */
  #passedOver({ parent }) {
    if (!parent) return this.end;
    const cut = parent.steps.findLast((number) => this.steps[number].kind === "cut");
    return cut ?? parent.steps.at(-1) ?? this.#passedOver(parent);
  }
}
