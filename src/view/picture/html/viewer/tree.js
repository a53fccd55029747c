// The nodes that the viewer holds, and which of them are open.

/** @import { Card, TreeData } from "./types.js" */

export class Tree {
  /** @type {Card[]} Each comes after its parent. */
  cards = [];

  /** @param {TreeData} data */
  constructor(data) {
    this.data = data;
    for (const node of data.nodes) {
      const parent = node.parent === null ? undefined : this.cards[node.parent];
      const path = parent ? [...parent.path, node.move] : [];
      /** @type {Card} */
      const card = { node, parent, path, children: [], isOpen: !parent, steps: [] };
      parent?.children.push(card);
      this.cards.push(card);
    }
    for (const [number, step] of data.steps.entries()) {
      this.cards[step.node].steps.push(number);
    }
    this.root = this.cards[0];
  }

  /**
   * @param {string[]} path
   * @returns {Card} The card that the moves lead to, or the last one on the way there.
   */
  find(path) {
    let card = this.root;
    for (const move of path) {
      const child = card.children.find((child) => child.node.move === move);
      if (!child) break;
      card = child;
    }
    return card;
  }

  /** @returns {Card[]} The cards that no fold hides, each before those below it. */
  shown() {
    return shownFrom(this.root);
  }
}

/**
 * @param {Card} card
 * @returns {Card[]}
 */
function shownFrom(card) {
  return [card, ...shownChildren(card).flatMap(shownFrom)];
}

/**
 * @param {Card} card
 * @returns {Card[]}
 */
export function shownChildren(card) {
  return card.isOpen ? card.children : [];
}

/**
 * @param {Card} card
 * @returns {Card[]} The cards from the root down to this one.
 */
export function lineTo(card) {
  return card.parent ? [...lineTo(card.parent), card] : [card];
}

/**
 * @param {Card[]} cards
 * @param {boolean} isOpen
 * @returns {void}
 */
export function setOpen(cards, isOpen) {
  for (const card of cards) card.isOpen = isOpen && card.children.length > 0;
}
