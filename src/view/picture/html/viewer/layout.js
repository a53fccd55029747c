// Where the unfolded cards go. This is the layout of layout.rs, run again whenever a fold changes the tree.
// An exported page has no Rust in it to ask. A browser test holds the two to the same places.

/** @import { Card, Row } from "./types.js" */
import { shownChildren } from "./tree.js";

/** @typedef {[left: number, right: number][]} Outline How far a subtree reaches, level by level. */
/** @typedef {[sibling: number, cousin: number]} Gaps */

/**
 * Gives each card its `x`.
 * @param {Card[]} shown The root first, and each card after its parent.
 * @param {Gaps} gaps
 * @returns {{rows: Row[], width: number}}
 */
export function layOut(shown, gaps) {
  const outline = arrange(shown[0], gaps);
  const left = Math.min(...outline.map(([left]) => left));
  const right = Math.max(...outline.map(([, right]) => right));
  for (const card of shown) {
    card.x = card.parent ? card.parent.x + card.offset : -left;
  }
  return { rows: stackRows(shown), width: right - left };
}

/**
 * Lays out the subtree of one card, and writes down how far each card in it is from its parent.
 * @param {Card} card
 * @param {Gaps} gaps
 * @returns {Outline}
 */
function arrange(card, gaps) {
  const children = shownChildren(card);
  const outlines = children.map((child) => arrange(child, gaps));
  /** @type {Outline} */
  const below = [];
  spread(outlines, gaps).forEach((offset, place) => {
    children[place].offset = offset;
    extend(below, outlines[place], offset);
  });
  return [[-card.node.reach, card.node.reach], ...below];
}

/**
 * Where siblings go, around 0: the mean of packing them from the left and from the right.
 * @param {Outline[]} outlines
 * @param {Gaps} gaps
 * @returns {number[]}
 */
function spread(outlines, gaps) {
  /** @type {Outline[]} */
  const mirrored = outlines.map((outline) => outline.map(([left, right]) => [-right, -left]));
  const fromRight = pack(mirrored.reverse(), gaps).reverse();
  return pack(outlines, gaps).map((fromLeft, place) => Math.trunc((fromLeft - fromRight[place]) / 2));
}

/**
 * Puts each subtree as near to those before it as it can go.
 * @param {Outline[]} outlines
 * @param {Gaps} gaps
 * @returns {number[]}
 */
function pack(outlines, [siblingGap, cousinGap]) {
  /** @type {Outline} */
  const packed = [];
  const offsets = [];
  for (const outline of outlines) {
    const shared = outline.slice(0, packed.length);
    const needs = shared.map(([left], level) => packed[level][1] + (level ? cousinGap : siblingGap) - left);
    const offset = Math.max(0, ...needs);
    extend(packed, outline, offset);
    offsets.push(offset);
  }
  return offsets;
}

/**
 * Widens an outline by a subtree that stands to its right.
 * @param {Outline} whole
 * @param {Outline} part
 * @param {number} offset
 * @returns {void}
 */
function extend(whole, part, offset) {
  part.forEach(([left, right], level) => {
    whole[level] = [whole[level]?.[0] ?? left + offset, right + offset];
  });
}

/**
 * @param {Card[]} shown
 * @returns {Row[]}
 */
function stackRows(shown) {
  /** @type {{branch: number, above: number, below: number}[]} */
  const needs = [];
  for (const { level, offset, node } of shown) {
    needs[level] ??= { branch: 0, above: 0, below: 0 };
    const need = needs[level];
    need.branch = Math.max(need.branch, Math.abs(offset));
    need.above = Math.max(need.above, node.above);
    need.below = Math.max(need.below, node.below);
  }
  /** @type {Row[]} */
  const rows = [];
  for (const { branch, above, below } of needs) {
    // Long branches need a longer drop, or they would run together.
    const drop = Math.min(Math.max(Math.trunc(branch / 6), 46), 96);
    const previous = rows.at(-1);
    const top = previous ? previous.bottom + drop : 0;
    rows.push({ top, body: top + above, bottom: top + above + below });
  }
  return rows;
}
