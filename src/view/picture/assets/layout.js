// Where the unfolded cards go. This is the layout of layout.rs, run again whenever a fold changes the tree.

/** @typedef {[left: number, right: number][]} Outline How far a subtree reaches, level by level. */

/**
 * Lays out the subtree of one card, and writes down how far each card in it is from its parent.
 * @param {Card} card
 * @returns {Outline}
 */
function arrange(card) {
  const children = card.folded ? [] : card.children;
  const outlines = children.map(arrange);
  /** @type {Outline} */
  const below = [];
  spread(outlines).forEach((offset, place) => {
    children[place].offset = offset;
    extend(below, outlines[place], offset);
  });
  return [[-card.reach, card.reach], ...below];
}

/**
 * Where siblings go, around 0: the mean of packing them from the left and from the right.
 * @param {Outline[]} outlines
 * @returns {number[]}
 */
function spread(outlines) {
  /** @type {Outline[]} */
  const mirrored = outlines.map((outline) => outline.map(([left, right]) => [-right, -left]));
  const fromRight = pack(mirrored.reverse()).reverse();
  return pack(outlines).map((fromLeft, place) => Math.trunc((fromLeft - fromRight[place]) / 2));
}

/**
 * Puts each subtree as near to those before it as it can go.
 * @param {Outline[]} outlines
 * @returns {number[]}
 */
function pack(outlines) {
  const [siblingGap, cousinGap] = data.gaps;
  /** @type {Outline} */
  const packed = [];
  return outlines.map((outline) => {
    const shared = outline.slice(0, packed.length);
    const needs = shared.map(([left], level) => packed[level][1] + (level ? cousinGap : siblingGap) - left);
    const offset = Math.max(0, ...needs);
    extend(packed, outline, offset);
    return offset;
  });
}

/**
 * Widens an outline by a subtree that stands to its right.
 * @param {Outline} whole
 * @param {Outline} part
 * @param {number} offset
 */
function extend(whole, part, offset) {
  part.forEach(([left, right], level) => {
    whole[level] = [whole[level]?.[0] ?? left + offset, right + offset];
  });
}
