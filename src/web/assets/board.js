// The board: Rust draws it, and this makes its squares work by mouse, touch and keyboard.

import { blockElements, byId, inputById, spanElements } from "./dom.js";
import { allTabs } from "./store.js";

/** @import { BoardPicture, GameShown, SquareAverage } from "./protocol.d.ts" */

/** @type {Record<string, [number, number]>} The rows and columns that each key goes. */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const pane = byId("board");
const averagesSwitch = inputById("show-averages");
/** @type {string | undefined} The square that Tab goes to. */
let cursor;
/** @type {SquareAverage[]} */
let averages = [];
/** @type {Map<number, number[]>} The stones that a click on each stone takes. */
let takes = new Map();

/**
 * @param {(square: number) => void} click
 * @returns {void}
 */
export function startBoard(click) {
  pane.addEventListener("click", ({ target }) => {
    if (target instanceof SVGRectElement && target.dataset.square) {
      moveCursorTo(target);
      click(Number(target.dataset.square));
    }
  });
  pane.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (!(target instanceof SVGRectElement)) {
      return;
    }
    if (key === "Enter" || key === " ") {
      event.preventDefault();
      if (!event.repeat) {
        click(Number(target.dataset.square));
      }
    } else if (key in ARROWS) {
      event.preventDefault();
      moveCursorTo(neighbour(target, ARROWS[key]) ?? target);
      focusBoard();
    }
  });
  for (const type of ["pointerover", "pointerleave", "focusin"]) {
    pane.addEventListener(type, ({ target }) => markStonesTaken(target));
  }
  averagesSwitch.addEventListener("change", () => allTabs.set("show-averages", String(averagesSwitch.checked)));
}

/**
 * Until the person chooses, averages show only if the search goes by them.
 * @param {string} search
 * @returns {void}
 */
export function setAveragesSwitch(search) {
  averagesSwitch.checked = JSON.parse(allTabs.get("show-averages") ?? String(search === "average"));
}

/**
 * @param {GameShown} game
 * @returns {void}
 */
export function showGame({ status, details, colours, position }) {
  byId("status").replaceChildren(spanElements(status));
  byId("details").replaceChildren(spanElements(details));
  document.body.classList.toggle("has-discs", colours !== null);
  document.body.style.setProperty("--x-disc", colours && `var(--${colours[0]}disc)`);
  document.body.style.setProperty("--o-disc", colours && `var(--${colours[1]}disc)`);
  document.body.classList.toggle("no-board", position.kind === "written");

  const hadFocus = pane.contains(document.activeElement);
  if (position.kind === "board") {
    pane.removeAttribute("tabindex");
    showBoard(position.value);
  } else {
    // It may have to be scrolled.
    pane.tabIndex = 0;
    pane.replaceChildren(...blockElements(position.value));
  }
  if (hadFocus) {
    focusBoard();
  }
}

/** @returns {void} */
export function focusBoard() {
  const square = squares().find((square) => square.tabIndex === 0);
  (square ?? pane).focus({ preventScroll: true });
}

/**
 * Writes each move's average on its square, or where the square says.
 * @param {SquareAverage[]} newAverages
 * @returns {void}
 */
export function showAverages(newAverages) {
  averages = newAverages;
  for (const old of pane.querySelectorAll(".square-average")) {
    old.remove();
  }
  for (const square of squares()) {
    const average = averages.find((average) => average.square === Number(square.dataset.square));
    square.ariaDescription = average?.text ?? null;
    if (average) {
      square.before(averageElement(square, average));
    }
  }
}

/**
 * @param {SVGRectElement} square
 * @param {SquareAverage} average
 * @returns {SVGTextElement}
 */
function averageElement(square, average) {
  const side = square.width.baseVal.value;
  // The star says what the colour does, as in the terminal.
  const words = average.text + (average.is_best ? "*" : "");
  // A long number gets smaller letters, so that it stays inside its square.
  const size = side * Math.min(0.27, 1.5 / words.length);
  const y = Number(square.dataset.noteY);
  // A stone has words on it, so its number goes below.
  const text = takes.size > 0 ? textOn(square, words, y + side / 2, side * 0.22) : textOn(square, words, y, size);
  text.classList.add("square-average");
  text.classList.toggle("best-average", average.is_best);
  return text;
}

/**
 * @param {SVGRectElement} square
 * @param {string} words
 * @param {number} y
 * @param {number} size
 * @returns {SVGTextElement}
 */
function textOn(square, words, y, size) {
  const text = document.createElementNS("http://www.w3.org/2000/svg", "text");
  text.setAttribute("x", String(square.x.baseVal.value + square.width.baseVal.value / 2));
  text.setAttribute("y", String(y));
  text.setAttribute("font-size", String(size));
  text.textContent = words;
  text.ariaHidden = "true";
  return text;
}

/**
 * @param {SVGRectElement} stone
 * @param {number} count
 * @returns {void}
 */
function sayWhatItTakes(stone, count) {
  const side = stone.height.baseVal.value;
  const middle = stone.y.baseVal.value + side / 2;
  const verb = textOn(stone, "take", middle - side * 0.13, side * 0.2);
  const number = textOn(stone, String(count), middle + side * 0.13, side * 0.3);
  for (const word of [verb, number]) {
    word.classList.add("take");
    stone.before(word);
  }
  stone.ariaLabel += `, take ${count}`;
}

/**
 * @param {EventTarget | null} pointedAt
 * @returns {void}
 */
function markStonesTaken(pointedAt) {
  const taken = pointedAt instanceof SVGRectElement ? takes.get(Number(pointedAt.dataset.square)) : [];
  for (const square of squares()) {
    square.classList.toggle("taken", taken?.includes(Number(square.dataset.square)) ?? false);
  }
}

/**
 * @param {BoardPicture} board
 * @returns {void}
 */
function showBoard(board) {
  const { svg, picked, targets, marked } = board;
  takes = new Map(board.takes);
  // Rust has escaped every label in it.
  pane.innerHTML = svg;
  pane.firstElementChild?.setAttribute("role", "group");
  for (const square of squares()) {
    const number = Number(square.dataset.square);
    square.role = "button";
    square.classList.toggle("picked", picked.includes(number));
    square.classList.toggle("target", picked.length > 0 && targets.includes(number));
    square.classList.toggle("playable", targets.includes(number));
    square.classList.toggle("marked", marked.includes(number));
    const taken = takes.get(number);
    if (taken) {
      sayWhatItTakes(square, taken.length);
    }
  }
  const atCursor = squares().find((square) => square.dataset.square === cursor);
  const firstPlayable = squares().find((square) => square.classList.contains("playable"));
  moveCursorTo(atCursor ?? firstPlayable ?? squares()[0]);
  showAverages(averages);
}

/** @returns {SVGRectElement[]} */
function squares() {
  return [...pane.querySelectorAll("rect")].filter((rect) => rect.dataset.square);
}

/**
 * @param {SVGRectElement | undefined} chosen
 * @returns {void}
 */
function moveCursorTo(chosen) {
  cursor = chosen?.dataset.square;
  for (const square of squares()) {
    square.tabIndex = square === chosen ? 0 : -1;
  }
}

/**
 * The nearest square in a direction. On a chequered board it may lie a little to one side.
 * @param {SVGRectElement} from
 * @param {[number, number]} direction
 * @returns {SVGRectElement | undefined}
 */
function neighbour(from, [down, right]) {
  let nearest;
  let leastDistance = Number.POSITIVE_INFINITY;
  for (const square of squares()) {
    const rows = Number(square.dataset.row) - Number(from.dataset.row);
    const columns = Number(square.dataset.column) - Number(from.dataset.column);
    const ahead = rows * down + columns * right;
    const aside = Math.abs(rows * right + columns * down);
    // Left and right keep to their row.
    const distance = ahead + aside * (down === 0 ? 100 : 0.5);
    if (ahead > 0 && distance < leastDistance) {
      nearest = square;
      leastDistance = distance;
    }
  }
  return nearest;
}
