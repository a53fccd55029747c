// The open part of the tree as elements. The browser lays the cards out, and the branches are then drawn between them.
//
// A tree is spread out level by level, as in a textbook. It never shrinks to fit. If it is too wide, a homework
// tree scrolls, and a tree of boards wraps: each node's moves then fill lines below it, as words do.
// Moves that would fill many lines go without their boards, until one is chosen.

/** @import { Card } from "./types.js" */
/** @import { Playback } from "./playback.js" */
/** @import { Tree } from "./tree.js" */
import { addHtml, addSvg } from "./elements.js";
import { shownChildren } from "./tree.js";

/** A small tree grows to fill the stage, up to this many times its size. */
const MAX_SCALE = 1.7;
const MAX_LINES_OF_BOARDS = 3;
/** In pixels: the room for the branch that runs down the left of several lines of cards. */
const INDENT = 12;
/** In pixels: how far above such a line its branch runs. */
const STUB = 10;
/** Two strokes across a branch that runs to the right. */
const SCISSORS = "M-4 6L0 -6M0.5 6L4.5 -6";

export class Drawing {
  /** @type {WeakMap<Card, HTMLElement>} A card gets its element when first shown, so a large tree opens at once. */
  #elements = new WeakMap();
  /** @type {Map<Card, SVGGElement>} */
  #branches = new Map();
  /** @type {Card[]} */
  shown = [];
  isWrapped = false;
  /** How many times as wide or as high as the stage the tree is, at its usual size. */
  crowding = 0;

  /**
   * @param {HTMLElement} stage
   * @param {(card: Card) => boolean} canOpen
   */
  constructor(stage, canOpen) {
    this.stage = stage;
    this.canOpen = canOpen;
    this.canvas = addHtml(stage, "div", { class: "canvas" });
    this.lines = addSvg(this.canvas, "svg", { class: "figure branches", "aria-hidden": "true" });
    this.nodes = addHtml(this.canvas, "div", { role: "tree", "aria-label": "Search tree" });
  }

  /**
   * @param {Tree} tree
   * @returns {void}
   */
  draw(tree) {
    const { canvas, stage } = this;
    this.shown = tree.shown();
    for (const card of this.shown.filter(this.canOpen)) {
      this.elementOf(card).setAttribute("aria-expanded", String(card.isOpen));
    }
    this.lines.replaceChildren();
    canvas.style.cssText = "width: min-content";
    const levels = this.#spread(tree);
    const width = stage.clientWidth;
    this.isWrapped = tree.root.node.board !== undefined && canvas.offsetWidth > width;
    if (this.isWrapped) this.#wrap(tree.root, width);

    this.crowding = Math.max(canvas.offsetWidth / width, canvas.offsetHeight / stage.clientHeight);
    // Some height is left for the small print.
    const height = 0.85 * stage.clientHeight;
    const fitting = Math.min(0.97 / this.crowding, height / canvas.offsetHeight, MAX_SCALE);
    const scale = Math.max(1, fitting);
    const spareHeight = height - scale * canvas.offsetHeight;
    canvas.style.cssText = `--scale: ${scale}; --spare-height: ${spareHeight / levels}px`;
    if (this.isWrapped) canvas.style.width = `${width}px`;
    // The cards must not move under their branches, as they would on paper.
    canvas.style.width = `${canvas.offsetWidth}px`;
    canvas.style.setProperty("--width", String(canvas.offsetWidth));
    this.#drawBranches();
  }

  /**
   * Shows as much of each card as is known by now.
   * @param {Playback} playback
   * @param {Card | undefined} selected
   * @returns {void}
   */
  dress(playback, selected) {
    for (const card of this.shown) {
      const { node } = card;
      const phase = playback.phaseOf(card);
      const isKnown = phase === "done" || phase === "finished";
      const element = this.elementOf(card);
      element.className = `${node.styles} ${phase}`;
      element.classList.toggle("current", card === playback.step()?.card);
      element.querySelector(".badge")?.setAttribute("data-tag", playback.tagOf(card).join("\n"));
      element.tabIndex = card === (selected ?? this.shown[0]) ? 0 : -1;
      element.firstElementChild?.replaceChildren(isKnown ? node.description : node.title);
      element.setAttribute("aria-selected", String(card === selected));

      const branch = this.#branches.get(card);
      const isTold = node.isBest ? phase === "finished" : isKnown;
      branch?.setAttribute("class", `${isTold ? node.branchStyles : "branch"} ${phase}`);
      // Where branches run together, the one that matters lies on top.
      if (branch && (phase === "entered" || (node.isBest && isTold))) this.lines.append(branch);
    }
  }

  /**
   * Scrolls the stage, and not the page around it. Where the cards do not all fit, the last ones win.
   * @param {Card[]} cards
   * @returns {void}
   */
  bringIntoView(cards) {
    const { stage } = this;
    const margin = 20;
    const labels = this.nodes.querySelector(".level")?.clientWidth ?? 0;
    for (const card of cards) {
      const view = stage.getBoundingClientRect();
      const box = this.elementOf(card).getBoundingClientRect();
      stage.scrollLeft += Math.max(0, box.right + margin - view.left - stage.clientWidth);
      stage.scrollTop += Math.max(0, box.bottom + margin - view.top - stage.clientHeight);
      const moved = this.elementOf(card).getBoundingClientRect();
      stage.scrollLeft -= Math.max(0, view.left + labels + margin - moved.left);
      stage.scrollTop -= Math.max(0, view.top - moved.top);
    }
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Card | undefined} The card that an element is part of.
   */
  cardAt(target) {
    return this.shown.find((card) => target instanceof Node && this.elementOf(card).contains(target));
  }

  /**
   * @param {Card} card
   * @returns {HTMLElement}
   */
  elementOf(card) {
    const element = this.#elements.get(card) ?? cardElement(card);
    this.#elements.set(card, element);
    return element;
  }

  /**
   * Each level is a row of a grid. A card has a column of its own, or else those of its children.
   * @param {Tree} tree
   * @returns {number} The number of levels.
   */
  #spread(tree) {
    this.nodes.className = "spread";
    this.nodes.replaceChildren(...this.shown.map((card) => this.elementOf(card)));
    this.#place(tree.root, 2);
    const levels = 1 + Math.max(...this.shown.map((card) => card.path.length));
    for (const [level, words] of tree.data.levels.slice(0, levels).entries()) {
      const attributes = { class: "level", style: `grid-area: ${level + 1} / 1`, "aria-hidden": "true" };
      addHtml(this.nodes, "div", attributes, words.join("\n"));
    }
    return levels;
  }

  /**
   * @param {Card} card
   * @param {number} first The first column that is free.
   * @returns {number} The first that is free after it.
   */
  #place(card, first) {
    let end = first;
    for (const child of shownChildren(card)) end = this.#place(child, end);
    end = Math.max(end, first + 1);
    this.elementOf(card).style.gridArea = `${card.path.length + 1} / ${first} / auto / ${end}`;
    return end;
  }

  /**
   * @param {Card} root
   * @param {number} width
   * @returns {void}
   */
  #wrap(root, width) {
    const widths = new Map(this.shown.map((card) => [card, widthsOf(this.elementOf(card))]));
    for (const card of this.shown) this.elementOf(card).style.gridArea = "";
    this.canvas.style.width = `${width}px`;
    this.nodes.className = "wrapped";
    this.nodes.replaceChildren();
    this.#addFamily(this.nodes, root, width, widths);
  }

  /**
   * Adds a card, and if it is open a grid of its children.
   * @param {HTMLElement} parent
   * @param {Card} card
   * @param {number} room
   * @param {Map<Card, Widths>} widths
   * @returns {void}
   */
  #addFamily(parent, card, room, widths) {
    parent.append(this.elementOf(card));
    const children = shownChildren(card);
    if (children.length === 0) return;
    const linesOf = (/** @type {keyof Widths} */ part) => {
      const widest = Math.max(...children.map((child) => widths.get(child)?.[part] ?? 0));
      return Math.ceil(children.length / Math.max(1, Math.floor((room - INDENT) / widest)));
    };
    const isTerse = linesOf("whole") > MAX_LINES_OF_BOARDS && linesOf("words") < linesOf("whole");
    const lines = linesOf(isTerse ? "words" : "whole");
    // Two open cards on one line could not both have their moves right below them.
    const hasSeveralOpen = children.filter((child) => child.isOpen).length > 1;
    const indent = lines > 1 || hasSeveralOpen || isTerse ? INDENT : 0;
    const columns = Math.ceil(children.length / lines);
    const style = `--columns: ${columns}; padding-left: ${indent}px`;
    const family = addHtml(parent, "div", { class: "family", role: "none", style });
    family.classList.toggle("several-open", hasSeveralOpen);
    family.classList.toggle("terse", isTerse);
    family.classList.toggle("shaded", card.path.length % 2 === 1);
    const mover = addHtml(family, "div", { class: "mover", "aria-hidden": "true" }, card.node.mover);
    // The words keep away from the card, where the branches start.
    const across = this.elementOf(card).style.getPropertyValue("--across");
    mover.classList.toggle("right", across !== "" && Number(across) < 0.5);
    for (const [place, child] of children.entries()) {
      this.elementOf(child).style.setProperty("--across", String((place % columns) / Math.max(1, columns - 1)));
      this.#addFamily(family, child, room - indent, widths);
    }
  }

  /** @returns {void} */
  #drawBranches() {
    const origin = this.canvas.getBoundingClientRect();
    const boxOf = (/** @type {Element} */ element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { left: x - origin.x, middle: x - origin.x + width / 2, top: y - origin.y, bottom: y - origin.y + height };
    };
    // All is measured before any is drawn, or the browser would lay the tree out again for each branch.
    const families = this.shown
      .filter((card) => shownChildren(card).length > 0)
      .map((card) => ({
        children: card.children,
        from: boxOf(this.elementOf(card)),
        ends: card.children.map((child) => boxOf(this.elementOf(child))),
        family: boxOf(this.elementOf(card.children[0]).parentElement ?? this.nodes),
      }));
    this.#branches.clear();
    for (const { children, from, ends, family } of families) {
      const left = family.left + INDENT / 2;
      const isOneLine = ends.every((end) => end.top === ends[0].top);
      for (const [place, { middle, top }] of ends.entries()) {
        /** @type {[number, number][]} */
        const corners = [];
        if (!isOneLine) {
          corners.push([from.middle, ends[0].top - STUB]);
          if (top > ends[0].top) corners.push([left, ends[0].top - STUB], [left, top - STUB]);
          corners.push([middle, top - STUB]);
        } else if (this.isWrapped) {
          // The branches part below the parent's neighbours.
          corners.push([from.middle, Math.max(from.bottom, family.top)]);
        }
        this.#addBranch(children[place], [[from.middle, from.bottom], ...corners, [middle, top]]);
      }
    }
  }

  /**
   * @param {Card} card
   * @param {[number, number][]} points From its parent down to it.
   * @returns {void}
   */
  #addBranch(card, points) {
    const branch = addSvg(this.lines, "g", {});
    addSvg(branch, "path", { d: `M${points.join("L")}` });
    if (card.node.isCut) {
      const [[x1, y1], [x2, y2]] = points.slice(-2);
      const angle = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
      // Branches are furthest apart near their ends, but a stub has little room above the card's name.
      const along = y2 - y1 > 2 * STUB ? 2 / 3 : 0.4;
      const transform = `translate(${x1 + along * (x2 - x1)} ${y1 + along * (y2 - y1)}) rotate(${angle})`;
      addSvg(branch, "path", { class: "scissors", d: SCISSORS, transform });
    }
    this.#branches.set(card, branch);
  }
}

/**
 * @typedef {{whole: number, words: number}} Widths A card's, with and without its board.
 * @param {HTMLElement} element
 * @returns {Widths}
 */
function widthsOf(element) {
  const words = [...element.querySelectorAll(".face > span")].map((line) => line.getBoundingClientRect().width);
  return { whole: element.offsetWidth + 1, words: Math.max(...words) + 5 };
}

/**
 * @param {Card} card
 * @returns {HTMLElement}
 */
function cardElement(card) {
  const { node } = card;
  const siblings = card.parent?.children ?? [card];
  const element = addHtml(undefined, "div", {
    class: node.styles,
    role: "treeitem",
    "aria-level": card.path.length + 1,
    "aria-posinset": siblings.indexOf(card) + 1,
    "aria-setsize": siblings.length,
  });
  addHtml(element, "span", { class: "spoken" });
  const face = addHtml(element, "span", { class: "face", "aria-hidden": "true" });
  for (const [styles, text] of node.headings) addHtml(face, "span", { class: styles }, text);
  // Rust has escaped every label in it.
  face.insertAdjacentHTML("beforeend", node.board ?? "");
  addHtml(addHtml(face, "span", { class: "badge" }), "span", { class: "value" }, node.value);
  for (const [styles, text] of node.asides) addHtml(face, "span", { class: styles }, text);
  return element;
}
