// The tree on the page: folding, zooming, and light or dark.

/**
 * @typedef {object} Data
 * @property {(number | null)[]} parents Each card's parent. A parent comes before its children.
 * @property {number[]} reaches Half of each card's width.
 * @property {{top: number, body: number, bottom: number}[]} rows The heights at which each level is drawn.
 * @property {[sibling: number, cousin: number]} gaps
 * @property {number} badgeMiddle How far below the top of a card's body the middle of its badge is.
 * @property {Frame[]} frames The steps of the search.
 */

/**
 * @typedef {object} Card
 * @property {SVGElement} element
 * @property {SVGElement | undefined} branch The line from its parent.
 * @property {Card | undefined} parent
 * @property {Card[]} children
 * @property {number} level
 * @property {number} reach
 * @property {boolean} folded
 * @property {boolean} hidden Whether a card above it is folded.
 * @property {number} offset From its parent's middle.
 * @property {number} x
 */

/** Around the tree, with more below for the counts under folded cards. */
const MARGIN = { side: 12, top: 8, bottom: 26 };
/** A page opens with the levels that hold no more cards than this. */
const COMFORTABLE_ROW = 32;
/** It opens the best line for this many moves. */
const OPEN_LINE = 3;
const SCALE = { least: 0.001, legible: 0.6, fitted: 2.6, most: 6 };

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Data} */
const data = JSON.parse(byId("data").textContent ?? "");
const [stage, levels, tree] = ["stage", "levels", "tree"].map(byId);
const labelsWidth = Number(levels.getAttribute("width"));
const cards = readCards();
const view = { scale: 1, width: 0, height: 0 };
/** @type {Map<string, HTMLElement>} The button that each key presses. */
const keys = new Map();

/** @returns {Card[]} */
function readCards() {
  const elements = /** @type {SVGElement[]} */ ([...byId("cards").children]);
  const branches = /** @type {SVGElement[]} */ ([...byId("branches").children]);
  /** @type {Card[]} */
  const all = [];
  data.parents.forEach((above, index) => {
    const parent = above === null ? undefined : all[above];
    const parts = { element: elements[index], branch: branches[index - 1], reach: data.reaches[index] };
    const level = parent ? parent.level + 1 : 0;
    all.push({ ...parts, parent, level, children: [], folded: false, hidden: false, offset: 0, x: 0 });
    parent?.children.push(all[index]);
  });
  return all;
}

/**
 * Adds a line of text to a card.
 * @param {Card} card
 * @param {string} className
 * @param {number} y
 * @returns {SVGTextElement}
 */
function addText(card, className, y) {
  const text = /** @type {SVGTextElement} */ (document.createElementNS(tree.namespaceURI, "text"));
  text.setAttribute("class", className);
  text.setAttribute("y", String(y));
  return card.element.appendChild(text);
}

/** Moves every card that can be seen to its place. */
function draw() {
  const outline = arrange(cards[0]);
  const left = Math.min(...outline.map(([left]) => left));
  view.width = Math.max(...outline.map(([, right]) => right)) - left + 2 * MARGIN.side;
  view.height = data.rows[outline.length - 1].bottom + MARGIN.top + MARGIN.bottom;
  for (const card of cards) {
    const { parent, element, branch, level } = card;
    card.hidden = parent !== undefined && (parent.hidden || parent.folded);
    for (const part of [element, branch]) part?.classList.toggle("hidden", card.hidden);
    if (card.hidden) continue;
    card.x = parent ? parent.x + card.offset : -left;
    element.setAttribute("transform", `translate(${card.x} ${data.rows[level].body})`);
    if (card.children.length > 0) element.setAttribute("aria-expanded", String(!card.folded));
    if (parent) {
      const [x1, y1, x2, y2] = [parent.x, data.rows[level - 1].bottom, card.x, data.rows[level].top];
      branch?.setAttribute("d", `M${x1} ${y1}L${(x1 + 3 * x2) / 4} ${(y1 + 3 * y2) / 4}L${x2} ${y2}`);
    }
  }
  tree.setAttribute("viewBox", `${-MARGIN.side} ${-MARGIN.top} ${view.width} ${view.height}`);
  levels.setAttribute("viewBox", `0 ${-MARGIN.top} ${labelsWidth} ${view.height}`);
  stage.style.setProperty("--share", String(view.width / (view.width + labelsWidth)));
  rescale(view.scale);
}

/** @param {number} scale */
function rescale(scale) {
  view.scale = Math.min(Math.max(scale, SCALE.least), SCALE.most);
  tree.style.width = `${view.width * view.scale}px`;
  levels.style.width = `${labelsWidth * view.scale}px`;
  tree.style.height = levels.style.height = `${view.height * view.scale}px`;
}

/**
 * Zooms around the middle of the window.
 * @param {number} factor
 */
function zoom(factor) {
  const middle = (stage.scrollLeft + stage.clientWidth / 2) / stage.scrollWidth;
  rescale(view.scale * factor);
  stage.scrollLeft = middle * stage.scrollWidth - stage.clientWidth / 2;
}

/**
 * Fills the window with the tree. If that takes a scale below `least`, it is drawn life-size and scrolls.
 * @param {number} least
 */
function fit(least) {
  const padding = parseFloat(getComputedStyle(levels).paddingLeft);
  const across = (stage.offsetWidth - padding - 2) / (view.width + labelsWidth);
  const down = (stage.offsetHeight - 2) / view.height;
  const scale = Math.min(across, down, SCALE.fitted);
  rescale(scale >= least ? scale : Math.min(Math.max(down, least), 1));
  cards[0].element.scrollIntoView({ block: "nearest", inline: "center" });
}

/** @param {(card: Card) => boolean} isFolded */
function foldAll(isFolded) {
  for (const card of cards) card.folded = card.children.length > 0 && isFolded(card);
  draw();
  fit(SCALE.legible);
}

/**
 * Folds or unfolds one card, and keeps it under the pointer as far as scrolling can.
 * @param {Card} card
 */
function toggle(card) {
  const before = card.element.getBoundingClientRect().left;
  card.folded = !card.folded;
  draw();
  stage.scrollLeft += card.element.getBoundingClientRect().left - before;
}

/** @param {Card} card */
function makeFoldable(card) {
  const { element, level, children } = card;
  element.setAttribute("tabindex", "0");
  element.setAttribute("role", "button");
  const more = addText(card, "more", data.rows[level].bottom - data.rows[level].body + 14);
  more.textContent = children.length === 1 ? "1 move" : `${children.length} moves`;
  element.addEventListener("click", () => toggle(card));
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    toggle(card);
  });
}

/** Folds what is below the first crowded level, but for the start of the best line. */
function foldToStart() {
  const counts = data.rows.map((_, level) => cards.filter((card) => card.level === level).length);
  const crowded = counts.findIndex((count, level) => level > 1 && count > COMFORTABLE_ROW);
  /** @param {Card} card */
  const leads = (card) => card.level < OPEN_LINE && card.element.classList.contains("best");
  foldAll((card) => crowded > 0 && card.level >= crowded - 1 && !leads(card));
}

/** @param {boolean} dark */
function setTheme(dark) {
  document.documentElement.classList.toggle("dark", dark);
  byId("theme").textContent = dark ? "Light" : "Dark";
}

/**
 * Gives a button its action and its keys.
 * @param {string} id
 * @param {string[]} shortcuts
 * @param {() => void} action
 */
function control(id, shortcuts, action) {
  byId(id).addEventListener("click", action);
  for (const key of shortcuts) keys.set(key.toLowerCase(), byId(id));
}

control("fold", ["f"], () => foldAll((card) => card.level > 0));
control("unfold", ["u"], () => foldAll(() => false));
control("smaller", ["-"], () => zoom(0.8));
control("larger", ["+", "="], () => zoom(1.25));
control("fit", ["0"], () => fit(0));
control("theme", ["d"], () => setTheme(!document.documentElement.classList.contains("dark")));

addEventListener("keydown", (event) => {
  const button = keys.get(event.key.toLowerCase());
  if (!button || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  button.click();
});

// A phone changes the window's height as it scrolls, which should not undo a zoom.
let windowWidth = innerWidth;
addEventListener("resize", () => {
  if (innerWidth !== windowWidth) fit(SCALE.legible);
  windowWidth = innerWidth;
});

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.addEventListener("change", () => setTheme(prefersDark.matches));
setTheme(prefersDark.matches);
cards.filter((card) => card.children.length > 0).forEach(makeFoldable);
foldToStart();
