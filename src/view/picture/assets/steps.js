// Stepping through the search. What a card shows follows from the step's number alone, so going back is free.

/**
 * @typedef {object} Frame
 * @property {number} card
 * @property {"enter" | "stay" | "cut" | "settle"} kind
 * @property {string} text
 * @property {[alpha: string, beta: string]} [window]
 */

/**
 * @typedef {object} Life When things happen to a card.
 * @property {number} reached The step that enters it, or that cuts it off.
 * @property {number} settled The step after which there is no more to learn about it.
 * @property {number[]} steps All the steps at it.
 * @property {string[][]} answers The classes of the card and of its branch that tell how the search ends.
 * @property {Phase} phase
 * @property {SVGTextElement[]} [limits] Alpha and beta, once they have been shown.
 */

/** @typedef {"waiting" | "open" | "done" | "finished"} Phase */

const BEST_LINE = ["best", "chosen"];
const ANSWERS = [...BEST_LINE, "bound", "pruned", "skipped", "cut"];

const { frames: steps } = data;
/** One past the last step stands for the finished tree, which the page opens with. */
const END = steps.length;
const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
const outcome = byId("telling").textContent;
const lives = readLives();
let now = END;

/** @returns {Life[]} */
function readLives() {
  /** @type {Life[]} */
  const all = cards.map(({ element, branch }) => {
    const answers = [element, branch].map((part) => ANSWERS.filter((name) => part?.classList.contains(name)));
    return { reached: END, settled: END, steps: [], answers, phase: "finished" };
  });
  steps.forEach((step, number) => all[step.card].steps.push(number));
  all.forEach((life, index) => {
    const above = all[data.parents[index] ?? index];
    const cut = () => above.steps.findLast((number) => steps[number].kind === "cut") ?? above.settled;
    life.reached = life.steps[0] ?? cut();
    life.settled = life.steps.at(-1) ?? life.reached;
  });
  return all;
}

/**
 * @param {Life} life
 * @returns {Phase}
 */
function phaseOf(life) {
  if (now === END) return "finished";
  if (now < life.reached) return "waiting";
  return now < life.settled ? "open" : "done";
}

/**
 * Shows as much of a card as is known by now.
 * @param {Card} card
 * @param {Life} life
 */
function dress(card, life) {
  const phase = phaseOf(life);
  if (phase === "open") showWindow(card, life);
  if (phase === life.phase) return;
  life.phase = phase;
  /** @param {string} name */
  const isKnown = (name) => phase === "finished" || (phase === "done" && !BEST_LINE.includes(name));
  [card.element, card.branch].forEach((part, which) => {
    for (const name of life.answers[which]) part?.classList.toggle(name, isKnown(name));
    for (const name of ["waiting", "open"]) part?.classList.toggle(name, phase === name);
  });
}

/**
 * Until a card has its value, its badge holds alpha and beta.
 * @param {Card} card
 * @param {Life} life
 */
function showWindow(card, life) {
  const latest = life.steps.findLast((number) => number <= now && steps[number].window);
  const limits = latest === undefined ? undefined : steps[latest].window;
  if (!limits) return;
  life.limits ??= [-2, 9].map((drop) => addText(card, "window", data.badgeMiddle + drop));
  life.limits.forEach((text, which) => (text.textContent = `${"αβ"[which]} ${limits[which]}`));
}

/**
 * Unfolds the way to a card, and scrolls to it if it is out of sight.
 * @param {Card} card
 */
function reveal(card) {
  for (let above = card.parent; above; above = above.parent) above.folded = false;
  if (card.hidden) draw();
  const { left, right } = card.element.getBoundingClientRect();
  const inSight = left >= levels.getBoundingClientRect().right && right <= stage.clientWidth;
  card.element.scrollIntoView({ block: "nearest", inline: inSight ? "nearest" : "center" });
}

/** @param {number} number */
function goTo(number) {
  now = Math.min(Math.max(number, 0), END);
  cards.forEach((card, index) => dress(card, lives[index]));
  const step = steps.at(now);
  byId("telling").textContent = step ? step.text : outcome;
  byId("counter").textContent = step ? `Step ${now + 1} of ${END}` : `${END} steps`;
  scrubber.value = String(now);
  tree.querySelector(".current")?.classList.remove("current");
  if (step) {
    cards[step.card].element.classList.add("current");
    reveal(cards[step.card]);
  }
}

/** From the finished tree, going on starts the search again. */
const following = () => (now === END ? 0 : now + 1);

function stepOver() {
  const step = steps.at(now);
  goTo(step?.kind === "enter" ? lives[step.card].settled : following());
}

function nextCut() {
  const found = steps.findIndex((step, number) => number >= following() && step.kind === "cut");
  goTo(found < 0 ? END : found);
}

control("first", ["Home"], () => goTo(0));
// A presenter's remote control sends the page keys.
control("back", ["ArrowLeft", "PageUp"], () => goTo(now - 1));
control("next", ["ArrowRight", "PageDown"], () => goTo(following()));
control("over", ["ArrowDown"], stepOver);
control("cut", ["c"], nextCut);
control("last", ["End"], () => goTo(END));
byId("cut").hidden = !steps.some((step) => step.kind === "cut");
scrubber.max = String(END);
scrubber.addEventListener("input", () => goTo(scrubber.valueAsNumber));
goTo(END);
