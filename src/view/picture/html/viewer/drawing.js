// The tree as SVG elements. A card gets its elements when it is first shown, so a large tree opens at once.

/** @import { Box, Card, Row } from "./types.js" */
/** @import { Tree } from "./tree.js" */
import { addSvg, setAttributes } from "./elements.js";
import { layOut } from "./layout.js";

/** @typedef {{element: SVGGElement, branch: SVGGElement, line: SVGPathElement, cutMark: SVGGElement}} Parts */

/** Around the tree, with more below for the words under folded cards. */
const MARGIN = { side: 12, top: 14, bottom: 26 };

export class Drawing {
  /** @type {WeakMap<Card, Parts>} */
  #parts = new WeakMap();
  /** @type {WeakMap<Element, Card>} */
  #owners = new WeakMap();
  /** @type {Row[]} */
  #rows = [];
  /** @type {Card[]} */
  shown = [];
  /** @type {Box} All that is drawn, with its margins. */
  bounds = { left: 0, top: 0, right: 0, bottom: 0 };
  labelsWidth = 0;

  /**
   * @param {HTMLElement} stage
   * @param {(card: Card) => boolean} canFold
   */
  constructor(stage, canFold) {
    this.canFold = canFold;
    this.labels = addSvg(stage, "svg", { class: "figure labels", "aria-hidden": "true" });
    this.canvas = addSvg(stage, "svg", { class: "figure canvas", role: "tree", "aria-label": "Nodes" });
    this.branches = addSvg(this.canvas, "g", { "aria-hidden": "true" });
    this.cards = addSvg(this.canvas, "g", { role: "none" });
    this.tags = addSvg(this.canvas, "g", { "aria-hidden": "true" });
  }

  /**
   * Puts every card that no fold hides in its place.
   * @param {Tree} tree
   * @returns {void}
   */
  draw(tree) {
    this.shown = tree.shown();
    const { rows, width } = layOut(this.shown, tree.data.gaps);
    this.#rows = rows;
    const bottom = rows[rows.length - 1].bottom + MARGIN.bottom;
    this.bounds = { left: -MARGIN.side, top: -MARGIN.top, right: width + MARGIN.side, bottom };
    const height = bottom + MARGIN.top;
    this.canvas.setAttribute("viewBox", `${-MARGIN.side} ${-MARGIN.top} ${width + 2 * MARGIN.side} ${height}`);

    const parts = this.shown.map((card) => this.#place(card));
    this.cards.replaceChildren(...parts.map(({ element }) => element));
    this.branches.replaceChildren(...parts.slice(1).map(({ branch }) => branch));

    this.labelsWidth = tree.data.labelsWidth;
    this.labels.setAttribute("viewBox", `0 ${-MARGIN.top} ${this.labelsWidth} ${height}`);
    this.labels.style.setProperty("--width", String(this.labelsWidth));
    this.canvas.style.setProperty("--width", String(width + 2 * MARGIN.side));
    this.labels.replaceChildren();
    rows.forEach((row, level) => {
      addSvg(this.labels, "g", { transform: `translate(0 ${row.body})` }).innerHTML = tree.levels[level];
    });
  }

  /**
   * @param {Card} card
   * @returns {Parts}
   */
  partsOf(card) {
    return this.#parts.get(card) ?? this.#create(card);
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Card | undefined} The card that an element is part of.
   */
  cardAt(target) {
    const element = target instanceof Element ? target.closest(".card") : null;
    return element ? this.#owners.get(element) : undefined;
  }

  /**
   * @param {Card[]} cards Some that are shown.
   * @returns {Box} The least box around them and their margins.
   */
  boxOf(cards) {
    return {
      left: Math.min(...cards.map((card) => card.x - card.node.reach)) - MARGIN.side,
      top: Math.min(...cards.map((card) => this.#rows[card.level].top)) - MARGIN.top,
      right: Math.max(...cards.map((card) => card.x + card.node.reach)) + MARGIN.side,
      bottom: Math.max(...cards.map((card) => this.#rows[card.level].bottom)) + MARGIN.bottom,
    };
  }

  /**
   * Writes a few short lines in place of a card's badge. The style sheet keeps them legible at any zoom.
   * @param {Card} card
   * @param {number} drop From the top of its body.
   * @param {string[]} lines
   * @returns {SVGGElement}
   */
  addTag(card, drop, lines) {
    const y = this.#rows[card.level].body + drop;
    const place = addSvg(this.tags, "g", { transform: `translate(${card.x} ${y})` });
    const tag = addSvg(place, "g", { class: "tag" });
    const width = 16 + 9 * Math.max(4, ...lines.map((line) => line.length));
    const height = 6 + 17 * lines.length;
    addSvg(tag, "rect", { x: -width / 2, y: 0, width, height, rx: 7 });
    lines.forEach((line, number) => {
      addSvg(tag, "text", { y: 17 * (number + 1) }).textContent = line;
    });
    return tag;
  }

  /**
   * @param {Card} card
   * @returns {Parts}
   */
  #create(card) {
    const { node, parent } = card;
    const siblings = parent ? parent.children : [card];
    const element = addSvg(undefined, "g", {
      class: node.styles,
      role: "treeitem",
      tabindex: -1,
      "aria-level": card.level + 1,
      "aria-posinset": siblings.indexOf(card) + 1,
      "aria-setsize": siblings.length,
    });
    element.innerHTML = node.svg;
    // The gaps between a card's parts take clicks too.
    const size = { width: 2 * node.reach, height: node.above + node.below };
    element.prepend(addSvg(undefined, "rect", { class: "halo", x: -node.reach, y: -node.above, rx: 6, ...size }));
    if (this.canFold(card)) {
      addSvg(element, "text", { class: "more", y: node.below + 14 }).textContent = node.more ?? "";
    }
    const branch = addSvg(undefined, "g", { class: node.branchStyles });
    const line = addSvg(branch, "path", {});
    const cutMark = addSvg(node.cutMark ? branch : undefined, "g", {});
    cutMark.innerHTML = node.cutMark ?? "";

    const parts = { element, branch, line, cutMark };
    this.#parts.set(card, parts);
    this.#owners.set(element, card);
    return parts;
  }

  /**
   * @param {Card} card
   * @returns {Parts}
   */
  #place(card) {
    const parts = this.partsOf(card);
    const { x, parent } = card;
    const row = this.#rows[card.level];
    parts.element.setAttribute("transform", `translate(${x} ${row.body})`);
    if (this.canFold(card)) {
      setAttributes(parts.element, { "aria-expanded": String(!card.folded) });
    }
    if (parent) {
      const start = this.#rows[parent.level].body + parent.node.below;
      const end = row.body - card.node.above;
      parts.line.setAttribute("d", `M${parent.x} ${start}L${x} ${end}`);
      const angle = (Math.atan2(end - start, x - parent.x) * 180) / Math.PI;
      const nearTheEnd = `${(parent.x + 3 * x) / 4} ${(start + 3 * end) / 4}`;
      parts.cutMark.setAttribute("transform", `translate(${nearTheEnd}) rotate(${angle})`);
    }
    return parts;
  }
}
