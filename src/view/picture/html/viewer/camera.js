// Which part of the drawing is in view, and how large. The stage pans by scrolling.

/** @import { Box } from "./types.js" */
/** @import { Drawing } from "./drawing.js" */

/** At a scale of 1 the drawing's words suit a font of this size. */
const USUAL_FONT = 16;
/** Scales for the usual font. `crowded` is as far as it shrinks by itself to bring something into view. */
const SCALE = { least: 0.001, crowded: 0.3, legible: 0.55, fitted: 1.9, most: 6 };

export class Camera {
  #scale = 1;
  /** Whether a person chose the scale, so that only they should change it. */
  isZoomed = false;

  /**
   * @param {HTMLElement} stage
   * @param {Drawing} drawing
   */
  constructor(stage, drawing) {
    this.stage = stage;
    this.drawing = drawing;
  }

  /** @returns {void} Shows the whole tree, however small that makes it. */
  fitWhole() {
    this.#rescale(Math.min(this.#scaleToFit(this.drawing.bounds), SCALE.fitted * this.#lifeSize()));
    this.isZoomed = true;
  }

  /** @returns {void} Shows the whole tree if it can be read so. Otherwise it is about life-size, and scrolls. */
  fit() {
    const { bounds } = this.drawing;
    const lifeSize = this.#lifeSize();
    const legible = SCALE.legible * lifeSize;
    const whole = Math.min(this.#scaleToFit(bounds), SCALE.fitted * lifeSize);
    const allLevels = this.#scaleToFit({ ...bounds, right: bounds.left });
    this.#rescale(whole >= legible ? whole : Math.min(Math.max(allLevels, legible), lifeSize));
    this.isZoomed = false;
  }

  /** @returns {void} Follows a change of the drawing's size. */
  refresh() {
    if (this.isZoomed) this.#rescale(this.#scale);
    else this.fit();
  }

  /**
   * @param {number} factor
   * @param {{x: number, y: number}} [around] A point of the window that stays put. Otherwise the middle does.
   * @returns {void}
   */
  zoom(factor, around) {
    const view = this.#view();
    const { x, y } = around ?? { x: (view.left + view.right) / 2, y: (view.top + view.bottom) / 2 };
    const before = this.drawing.canvas.getBoundingClientRect();
    this.#rescale(this.#scale * factor);
    this.isZoomed = true;
    const after = this.drawing.canvas.getBoundingClientRect();
    const growth = after.width / before.width;
    this.stage.scrollBy(after.left + (x - before.left) * growth - x, after.top + (y - before.top) * growth - y);
  }

  /**
   * Brings a part of the drawing into view, and shrinks the drawing if that helps.
   * @param {Box} wanted
   * @param {Box} needed What to show if `wanted` would become too small to read.
   * @param {"crowded" | "legible"} least How far it may shrink.
   * @returns {void}
   */
  show(wanted, needed, least = "crowded") {
    const fitting = this.#scaleToFit(wanted);
    if (fitting < this.#scale && fitting >= SCALE[least] * this.#lifeSize()) {
      this.#rescale(fitting);
    }
    this.#scrollTo(wanted);
    this.#scrollTo(needed);
  }

  /** @returns {number} The scale at which the drawing's words match those around it. */
  #lifeSize() {
    return parseFloat(getComputedStyle(this.stage).fontSize) / USUAL_FONT;
  }

  /**
   * @param {Box} box
   * @returns {number}
   */
  #scaleToFit(box) {
    const { labels, labelsWidth, bounds } = this.drawing;
    const isWhole = box === bounds;
    // With only a part in view, there are scroll bars.
    const width = (isWhole ? this.stage.offsetWidth : this.stage.clientWidth) - 2;
    const height = (isWhole ? this.stage.offsetHeight : this.stage.clientHeight) - 2;
    const padding = parseFloat(getComputedStyle(labels).paddingLeft);
    const across = (width - padding) / (box.right - box.left + labelsWidth);
    return Math.min(across, height / (box.bottom - box.top));
  }

  /**
   * @param {number} scale
   * @returns {void}
   */
  #rescale(scale) {
    const { canvas, labels, labelsWidth, bounds } = this.drawing;
    // An element that is not on the page has no size to go by.
    if (Number.isNaN(scale)) return;
    this.#scale = Math.min(Math.max(scale, SCALE.least), SCALE.most);
    const height = `${(bounds.bottom - bounds.top) * this.#scale}px`;
    canvas.style.width = `${(bounds.right - bounds.left) * this.#scale}px`;
    canvas.style.height = height;
    labels.style.width = `${labelsWidth * this.#scale}px`;
    labels.style.height = height;
    this.drawing.tags.style.setProperty("--shrinkage", String(this.#lifeSize() / this.#scale));
  }

  /** @returns {Box} The part of the window in which the tree can be seen. */
  #view() {
    const { left, top } = this.stage.getBoundingClientRect();
    return {
      left: this.drawing.labels.getBoundingClientRect().right,
      top,
      right: left + this.stage.clientWidth,
      bottom: top + this.stage.clientHeight,
    };
  }

  /**
   * @param {Box} box
   * @returns {void}
   */
  #scrollTo(box) {
    const { bounds, canvas } = this.drawing;
    const corner = canvas.getBoundingClientRect();
    const view = this.#view();
    const left = corner.left + (box.left - bounds.left) * this.#scale;
    const right = corner.left + (box.right - bounds.left) * this.#scale;
    const top = corner.top + (box.top - bounds.top) * this.#scale;
    const bottom = corner.top + (box.bottom - bounds.top) * this.#scale;
    this.stage.scrollBy(shift(left, right, view.left, view.right), shift(top, bottom, view.top, view.bottom));
  }
}

/**
 * @param {number} start
 * @param {number} end
 * @param {number} viewStart
 * @param {number} viewEnd
 * @returns {number} How far to scroll: not at all if the span is in view, and otherwise to its middle.
 */
function shift(start, end, viewStart, viewEnd) {
  const isInView = start >= viewStart - 1 && end <= viewEnd + 1;
  return isInView ? 0 : (start + end - viewStart - viewEnd) / 2;
}
