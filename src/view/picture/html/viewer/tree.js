// The nodes that the viewer holds, and which of them are folded.

/** @import { Card, Step, TreeData } from "./types.js" */

export class Tree {
  /** @param {TreeData} data */
  constructor(data) {
    this.data = data;
    this.levels = [...data.levels];
    const cards = readCards(data, undefined);
    this.root = cards[0];
    this.steps = readSteps(data, cards);
  }

  /**
   * Hangs the children of `data`'s root under a card. Their steps replace the card's own.
   * @param {Card} card
   * @param {TreeData} data
   */
  graft(card, data) {
    const steps = readSteps(data, readCards(data, card));
    const place = this.steps.findIndex((step) => step.card === card);
    if (place >= 0 && steps.length > 0) {
      const later = this.steps.slice(place).filter((step) => step.card !== card);
      this.steps = [...this.steps.slice(0, place), ...steps, ...later];
    }
    data.levels.forEach((label, level) => {
      this.levels[card.level + level] ??= label;
    });
  }

  /** @returns {Card[]} Every card, each before those below it. */
  all() {
    return cardsFrom(this.root, (card) => card.children);
  }

  /** @returns {Card[]} The cards that no fold hides, each before those below it. */
  shown() {
    return cardsFrom(this.root, shownChildren);
  }
}

/**
 * @param {TreeData} data
 * @param {Card | undefined} top A card that is there already, to stand for the data's root.
 * @returns {Card[]}
 */
function readCards(data, top) {
  const cards = top ? [top] : [];
  for (const node of data.nodes.slice(cards.length)) {
    const parent = node.parent === null ? undefined : cards[node.parent];
    const level = parent ? parent.level + 1 : 0;
    /** @type {Card} */
    const card = { node, parent, level, children: [], folded: node.folded, loading: false, offset: 0, x: 0 };
    parent?.children.push(card);
    cards.push(card);
  }
  return cards;
}

/**
 * @param {TreeData} data
 * @param {Card[]} cards
 * @returns {Step[]}
 */
function readSteps(data, cards) {
  return data.steps.map((step) => ({ ...step, card: cards[step.node] }));
}

/**
 * @param {Card} card
 * @param {(card: Card) => Card[]} childrenOf
 * @returns {Card[]}
 */
function cardsFrom(card, childrenOf) {
  const below = childrenOf(card).flatMap((child) => cardsFrom(child, childrenOf));
  return [card, ...below];
}

/**
 * @param {Card} card
 * @returns {Card[]}
 */
export function shownChildren(card) {
  return card.folded ? [] : card.children;
}

/**
 * @param {Card} card
 * @returns {string[]} The moves from the root.
 */
export function pathOf(card) {
  return card.parent ? [...pathOf(card.parent), card.node.move] : [];
}

/**
 * @param {Card} card
 * @returns {Card[]} The cards from the root down to this one.
 */
export function lineTo(card) {
  return card.parent ? [...lineTo(card.parent), card] : [card];
}
