// The board: Rust draws it, and this makes its squares work by mouse, touch and keyboard.

import { blockElements, byId } from "./dom.js";

/** @import { BoardPicture, PageView, SquareAverage } from "./protocol.d.ts" */

/** @type {Record<string, [number, number]>} The rows and columns that each key goes. */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const pane = byId("board");
/** @type {string | undefined} The square that Tab goes to. */
let cursor;
/** @type {SquareAverage[]} */
let averages = [];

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
      click(Number(target.dataset.square));
    } else if (key in ARROWS) {
      event.preventDefault();
      moveCursorTo(neighbour(target, ARROWS[key]) ?? target);
      focusBoard();
    }
  });
}

/**
 * @param {PageView["position"]} position
 * @returns {void}
 */
export function showPosition(position) {
  const hadFocus = pane.contains(document.activeElement);
  if (position.kind === "board") {
    showBoard(position.value);
  } else {
    pane.replaceChildren(...blockElements(position.value));
  }
  if (hadFocus) {
    focusBoard();
  }
}

/** @returns {void} */
export function focusBoard() {
  const square = squares().find((square) => square.tabIndex === 0);
  square?.focus({ preventScroll: true });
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
  const text = document.createElementNS("http://www.w3.org/2000/svg", "text");
  text.setAttribute("x", String(square.x.baseVal.value + side / 2));
  text.setAttribute("y", square.dataset.noteY ?? "");
  // The star says what the colour does, as in the terminal.
  text.textContent = average.text + (average.is_best ? "*" : "");
  // A long number gets smaller letters, so that it stays inside its square.
  text.setAttribute("font-size", String(side * Math.min(0.29, 1.5 / text.textContent.length)));
  text.classList.add("square-average");
  text.classList.toggle("best-average", average.is_best);
  text.ariaHidden = "true";
  return text;
}

/**
 * @param {BoardPicture} board
 * @returns {void}
 */
function showBoard({ svg, picked, targets }) {
  // Rust has escaped every label in it.
  pane.innerHTML = svg;
  pane.firstElementChild?.setAttribute("role", "group");
  for (const square of squares()) {
    const number = Number(square.dataset.square);
    square.role = "button";
    square.classList.toggle("picked", picked.includes(number));
    square.classList.toggle("target", picked.length > 0 && targets.includes(number));
    square.classList.toggle("playable", targets.includes(number));
    square.ariaDisabled = String(!targets.includes(number) && !picked.includes(number));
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
