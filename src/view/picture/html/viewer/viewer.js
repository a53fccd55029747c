// The tree viewer: opening, selecting and stepping, and keeping in view what each of them is about.
// It needs the styles of `viewer_style` and the data of `viewer_data`.

/** @import { Action } from "./panel.js" */
/** @import { Card, Options, TreeData } from "./types.js" */
import { Drawing } from "./drawing.js";
import { addHtml } from "./elements.js";
import { actionOf, isForAnother, neighbourOf } from "./keys.js";
import { Panel } from "./panel.js";
import { Playback } from "./playback.js";
import { Tree, lineTo, setOpen, shownChildren } from "./tree.js";

/** No screen has room for more nodes than this, so no more are tried at first. */
const MAX_AT_FIRST = 150;
/** Unfold stops short of this many, which a phone would take seconds to draw. */
const MAX_UNFOLDED = 4000;

export class Viewer {
  /** @type {Card | undefined} */
  #selected;
  /** Until a person does something, the stage's size decides what is open. */
  #isUntouched = true;
  #resizes = new ResizeObserver(() => this.#fit());

  /**
   * Fills an element that has a height of its own.
   * @param {HTMLElement} parent
   * @param {TreeData} data
   * @param {Options} [options]
   */
  constructor(parent, data, options = {}) {
    this.options = options;
    this.tree = new Tree(data);
    this.playback = new Playback(this.tree);
    this.element = addHtml(parent, "div", { class: "viewer", "aria-busy": "false" });
    this.stage = addHtml(this.element, "div", { class: "stage", tabindex: -1 });
    this.drawing = new Drawing(this.stage, (card) => this.#canOpen(card));
    const smallPrint = addHtml(this.stage, "div", { class: "small-print" });
    addHtml(smallPrint, "ul", { class: "legend", "aria-label": "Legend" }).innerHTML = data.legend;
    addHtml(smallPrint, "p", {}, data.smallPrint.join(" "));
    this.panel = new Panel(this.element, data, (action) => this.#run(() => this.#act(action)));
    this.#listen();
    this.#tell();
    this.#fit();
    this.#resizes.observe(this.element);
  }

  /** @returns {void} */
  destroy() {
    this.#resizes.disconnect();
    this.element.remove();
  }

  /** @returns {string[][]} The moves to each open node, once a person has had a say in that. */
  openedByHand() {
    const open = this.drawing.shown.filter((card) => card.isOpen);
    return this.#isUntouched ? [] : open.map((card) => card.path);
  }

  /**
   * Opens only the nodes that these moves lead to, and shows the last.
   * @param {string[][]} paths
   * @returns {void}
   */
  showOnly(paths) {
    this.#isUntouched = false;
    const cards = paths.map((path) => this.tree.find(path));
    setOpen(this.tree.cards, false);
    setOpen(cards.flatMap(lineTo), true);
    this.#draw();
    this.#showFamily(cards[cards.length - 1]);
  }

  /** @returns {void} */
  #listen() {
    const { drawing, panel } = this;
    drawing.canvas.addEventListener("click", (event) => {
      const card = drawing.cardAt(event.target);
      if (card) this.#run(async () => this.#select(await this.#toggle(card)));
    });
    panel.scrubber.addEventListener("input", () => this.#run(() => this.#goTo(panel.scrubber.valueAsNumber)));
    // After a click the focus is on the stage, so that Space and the arrows go on stepping.
    for (const part of [drawing.canvas, ...panel.element.querySelectorAll("button")]) {
      part.addEventListener("mousedown", (event) => {
        event.preventDefault();
        this.stage.focus({ preventScroll: true });
      });
    }
    const keyTarget = this.options.keyTarget ?? this.element;
    keyTarget.addEventListener("keydown", (event) => this.#pressKey(/** @type {KeyboardEvent} */ (event)));
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  #pressKey(event) {
    if (isForAnother(event)) return;
    const focused = this.drawing.cardAt(event.target);
    const card = focused ?? this.#selected;
    const action = actionOf(event);
    const hasUse = action && (this.playback.end > 0 || action === "fold" || action === "unfold");
    if (focused && event.key.startsWith("Arrow")) {
      this.#run(() => this.#moveFocus(focused, event.key));
    } else if (focused && event.key === "Escape") {
      this.stage.focus();
    } else if (card && event.key === "Enter") {
      this.#run(async () => this.#select(await this.#toggle(card)));
    } else if (hasUse) {
      this.#run(() => this.#act(action));
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  /**
   * Does what a person asks, unless more of the tree is on its way.
   * @param {() => Promise<void> | void} work
   * @returns {Promise<void>}
   */
  async #run(work) {
    if (this.element.getAttribute("aria-busy") === "true") return;
    this.#isUntouched = false;
    await work();
  }

  /**
   * @param {Action | "first"} action
   * @returns {Promise<void> | void}
   */
  #act(action) {
    const { playback } = this;
    const actions = {
      first: () => this.#goTo(0),
      back: () => this.#stepTo(Math.max(playback.now - 1, 0)),
      next: () => this.#stepTo(playback.next()),
      over: () => this.#stepTo(playback.over()),
      cut: () => this.#goToNextCut(),
      last: () => this.#goTo(playback.end),
      fold: () => this.#fold(),
      unfold: () => this.#unfold(),
    };
    return actions[action]();
  }

  /**
   * @param {Card} card
   * @returns {boolean} Whether it has children that must first be asked for.
   */
  #needsLoading(card) {
    return card.children.length === 0 && card.node.moves > 0 && this.options.load !== undefined;
  }

  /**
   * @param {Card} card
   * @returns {boolean}
   */
  #canOpen(card) {
    return card.children.length > 0 || this.#needsLoading(card);
  }

  /**
   * Gets the tree again with the children of these cards, and opens them. Every card is then a new one.
   * @param {Card[]} cards
   * @returns {Promise<boolean>} Whether they came.
   */
  async #load(cards) {
    const current = this.playback.step()?.card;
    const open = [...this.drawing.shown.filter((card) => card.isOpen), ...cards.flatMap(lineTo)];
    const stepped = current ? lineTo(current).filter((card) => card.children.length > 0) : [];
    this.element.setAttribute("aria-busy", "true");
    const data = await this.options.load?.([...open, ...stepped].map((card) => card.path));
    this.element.setAttribute("aria-busy", "false");
    if (!data) return false;

    const stepAtCard = current?.steps.indexOf(this.playback.now) ?? 0;
    const tree = new Tree(data);
    this.tree = tree;
    this.playback = new Playback(tree);
    if (current) this.playback.now = tree.find(current.path).steps[stepAtCard];
    this.#selected = undefined;
    setOpen(open.map((card) => tree.find(card.path)), true);
    this.#draw();
    return true;
  }

  /** @returns {void} Follows the stage's size. */
  #fit() {
    if (this.#isUntouched) this.#openWhatFits();
    this.#draw();
    const card = this.playback.step()?.card ?? this.#selected;
    const { root } = this.tree;
    const best = shownChildren(root).filter((child) => child.node.isBest);
    this.drawing.bringIntoView(card ? [card] : [root, ...best]);
  }

  /** @returns {void} Opens whole levels while the tree can be spread out, and then the best line while there is room. */
  #openWhatFits() {
    const { tree, drawing } = this;
    setOpen(tree.cards.slice(1), tree.data.startsOpen);
    if (tree.data.startsOpen) return;
    // A homework tree is worth some scrolling, since its leaves are the question.
    const maxCrowding = tree.root.node.board ? 1 : 2;
    const opensIfItFits = (/** @type {Card[]} */ cards, /** @type {boolean} */ mayWrap) => {
      setOpen(cards, true);
      let fits = cards.length > 0 && tree.shown().length <= MAX_AT_FIRST;
      if (fits) drawing.draw(tree);
      fits &&= drawing.crowding <= maxCrowding && (mayWrap || !drawing.isWrapped);
      setOpen(cards, fits);
      return fits;
    };
    const folded = () => tree.shown().filter((card) => !card.isOpen && card.children.length > 0);
    while (opensIfItFits(folded(), false));
    while (opensIfItFits(folded().filter((card) => card.node.isBest), true));
  }

  /** @returns {void} */
  #draw() {
    const { drawing, stage } = this;
    const focused = drawing.cardAt(document.activeElement);
    const { scrollLeft, scrollTop } = stage;
    drawing.draw(this.tree);
    stage.scrollTo(scrollLeft, scrollTop);
    if (this.#selected && !drawing.shown.includes(this.#selected)) this.#selected = undefined;
    drawing.dress(this.playback, this.#selected);
    if (!focused) return;
    const same = this.tree.find(focused.path);
    (drawing.shown.includes(same) ? drawing.elementOf(same) : stage).focus({ preventScroll: true });
  }

  /** @returns {void} */
  #tell() {
    const hasAllSteps = !this.tree.cards.some((card) => this.#needsLoading(card));
    const about = this.#selected?.parent ? this.#selected.node.description : this.tree.data.outcome.join(" ");
    this.panel.show(this.playback, hasAllSteps, about);
  }

  /**
   * @param {Card} card One that is shown.
   * @returns {void}
   */
  #select(card) {
    this.#selected = card;
    this.drawing.dress(this.playback, card);
    this.#tell();
    this.drawing.bringIntoView([card]);
    if (!this.playback.step()) this.options.onSelect?.(card.path);
  }

  /**
   * @param {Card} card
   * @param {string} arrow
   * @returns {Promise<void>}
   */
  async #moveFocus(card, arrow) {
    const from = arrow === "ArrowDown" && !card.isOpen ? await this.#toggle(card) : card;
    const neighbour = neighbourOf(from, arrow, this.drawing.shown);
    if (!neighbour) return;
    this.#select(neighbour);
    this.drawing.elementOf(neighbour).focus({ preventScroll: true });
  }

  /**
   * Folds or opens a card, and keeps it under the pointer as far as its children allow.
   * @param {Card} clicked
   * @returns {Promise<Card>} The card that now stands for it.
   */
  async #toggle(clicked) {
    const before = this.drawing.elementOf(clicked).getBoundingClientRect();
    if (this.#needsLoading(clicked)) await this.#load([clicked]);
    const card = this.tree.find(clicked.path);
    if (card.children.length === 0) return card;
    if (clicked.isOpen) {
      card.isOpen = false;
      this.#draw();
    } else {
      this.#openLine(card);
    }
    const after = this.drawing.elementOf(card).getBoundingClientRect();
    this.stage.scrollBy(after.left - before.left, after.top - before.top);
    this.#showFamily(card);
    return card;
  }

  /**
   * Opens a card and those above it. If the tree then wraps, the branch that was open beside them folds.
   * @param {Card} card
   * @returns {void}
   */
  #openLine(card) {
    const line = lineTo(card);
    setOpen(line, true);
    this.#draw();
    const others = line.map((above) => above.parent?.children.filter((other) => other.isOpen && other !== above) ?? []);
    // Several were opened on purpose, so only stepping folds them.
    const inTheWay = others.filter((open) => open.length === 1 || this.playback.step()).flat();
    if (this.drawing.isWrapped && inTheWay.length > 0) {
      setOpen(inTheWay, false);
      this.#draw();
    }
  }

  /**
   * @param {Card} card
   * @returns {void}
   */
  #showFamily(card) {
    this.drawing.bringIntoView([...shownChildren(card).toReversed(), card]);
  }

  /** @returns {void} */
  #fold() {
    this.showOnly([[]]);
    this.#tell();
  }

  /** @returns {Promise<void>} Opens the highest level that has folded cards. */
  async #unfold() {
    const { shown } = this.drawing;
    const folded = shown.filter((card) => !card.isOpen && this.#canOpen(card));
    const highest = Math.min(...folded.map((card) => card.path.length));
    const cards = folded.filter((card) => card.path.length === highest);
    const more = cards.reduce((sum, card) => sum + card.node.moves, 0);
    if (cards.length === 0) {
      this.panel.tell("Every node of this tree is shown.");
    } else if (shown.length + more > MAX_UNFOLDED) {
      this.panel.tell(`The next level has ${more.toLocaleString("en")} nodes. Choose one node to see its moves.`);
    } else {
      if (cards.some((card) => this.#needsLoading(card)) && !(await this.#load(cards))) return;
      const opened = cards.map((card) => this.tree.find(card.path));
      setOpen(opened, true);
      this.#draw();
      this.#tell();
      this.#showFamily(opened[0]);
    }
  }

  /**
   * Goes to a step. If that passes over a whole subtree, it goes into the subtree.
   * @param {number} number
   * @returns {Promise<void>}
   */
  async #stepTo(number) {
    const card = this.playback.steps.at(number)?.card;
    if (!card || !this.#needsLoading(card)) return this.#goTo(number);
    const isBack = number < this.playback.now;
    if (await this.#load([card])) {
      const { steps } = this.tree.find(card.path);
      this.#goTo(isBack ? Math.max(...steps) : steps[0]);
    }
  }

  /** @returns {Promise<void>} */
  async #goToNextCut() {
    for (;;) {
      const number = this.playback.nextCut((card) => this.#needsLoading(card));
      const step = this.playback.steps.at(number);
      if (!step || step.kind === "cut") return this.#goTo(number);
      if (!(await this.#load([step.card]))) return;
      this.#goTo(this.tree.find(step.card.path).steps[0]);
    }
  }

  /**
   * @param {number} number
   * @returns {void}
   */
  #goTo(number) {
    const { drawing, playback } = this;
    playback.now = number;
    this.#selected = undefined;
    this.#tell();
    const step = playback.step();
    if (!step) {
      this.#fit();
      return;
    }
    const { card } = step;
    // The moves of a node are in view while the search is in it.
    const inside = step.kind === "settle" ? (card.parent ?? card) : card;
    const isInTheWay = (/** @type {Card} */ other) => other.isOpen && other.parent === inside.parent && other !== inside;
    const isReady = lineTo(inside).every((above) => above.isOpen) && !(drawing.isWrapped && drawing.shown.some(isInTheWay));
    if (isReady) drawing.dress(playback, undefined);
    else this.#openLine(inside);
    const cutOff = step.kind === "cut" ? card.children.filter((child) => child.node.isCut) : [];
    drawing.bringIntoView([card.parent ?? card, ...shownChildren(card).slice(0, 1), ...cutOff.toReversed(), card]);
  }
}
