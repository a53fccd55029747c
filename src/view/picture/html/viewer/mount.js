// The way into the tree viewer. It needs the styles of `viewer_style` and the data of `viewer_data`.

/** @import { Options, TreeData } from "./types.js" */
import { addHtml } from "./elements.js";
import { panByDragging, zoomByPinching } from "./gestures.js";
import { pressKey } from "./keys.js";
import { Viewer } from "./viewer.js";

/**
 * @typedef {object} MountedTree
 * @property {(data: TreeData) => void} update Shows another tree.
 * @property {() => void} destroy Takes the viewer off the page.
 */

/**
 * Fills an element with a search's tree. The element needs a height of its own.
 * @param {HTMLElement} element
 * @param {TreeData} data
 * @param {Options} [options]
 * @returns {MountedTree}
 */
export function mountTree(element, data, options = {}) {
  const frame = addHtml(element, "div", { class: "viewer" });
  const viewer = new Viewer(frame, data, options);
  listenToThePointer(viewer);

  const keyTarget = options.keyTarget ?? frame;
  const onKey = (/** @type {Event} */ event) => pressKey(viewer, /** @type {KeyboardEvent} */ (event));
  keyTarget.addEventListener("keydown", onKey);
  const resizes = new ResizeObserver(() => viewer.refit());
  resizes.observe(frame);

  return {
    update: (data) => viewer.replace(data),
    destroy() {
      resizes.disconnect();
      keyTarget.removeEventListener("keydown", onKey);
      frame.remove();
    },
  };
}

/**
 * @param {Viewer} viewer
 * @returns {void}
 */
function listenToThePointer(viewer) {
  const { stage, drawing, panel } = viewer;
  drawing.canvas.addEventListener("click", (event) => {
    const card = drawing.cardAt(event.target);
    if (!card) return;
    viewer.select(card);
    void viewer.toggle(card);
  });
  panel.scrubber.addEventListener("input", () => viewer.goTo(panel.scrubber.valueAsNumber));
  // After a click the focus is on the stage, so that Space and the arrows go on stepping.
  for (const part of [drawing.canvas, ...panel.element.querySelectorAll("button")]) {
    part.addEventListener("mousedown", (event) => {
      event.preventDefault();
      stage.focus(/** @type {FocusOptions} */ ({ preventScroll: true, focusVisible: false }));
    });
  }
  panByDragging(stage, drawing.canvas);
  zoomByPinching(stage, viewer.camera);
}
