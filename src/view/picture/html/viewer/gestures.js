// Dragging with a mouse pans. Pinching, or the wheel with Ctrl, zooms. One finger scrolls by itself.

/** @import { Camera } from "./camera.js" */

/** A press that moves fewer pixels than this is a click. */
const LEAST_DRAG = 5;

/**
 * @param {HTMLElement} stage
 * @param {SVGElement} canvas
 * @returns {void}
 */
export function panByDragging(stage, canvas) {
  /** @type {{x: number, y: number} | undefined} */
  let held;
  canvas.addEventListener("pointerdown", (event) => {
    const isMouse = event.pointerType === "mouse" && event.button === 0;
    held = isMouse ? { x: event.clientX, y: event.clientY } : undefined;
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.buttons !== 1) held = undefined;
    if (!held) return;
    const across = held.x - event.clientX;
    const down = held.y - event.clientY;
    if (!canvas.hasPointerCapture(event.pointerId) && Math.hypot(across, down) < LEAST_DRAG) return;
    // The click that ends the drag then goes to the canvas, and to no card.
    canvas.setPointerCapture(event.pointerId);
    stage.scrollBy(across, down);
    held = { x: event.clientX, y: event.clientY };
  });
}

/**
 * @param {HTMLElement} stage
 * @param {Camera} camera
 * @returns {void}
 */
export function zoomByPinching(stage, camera) {
  // A touchpad reports a pinch as the wheel with Ctrl.
  stage.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const turn = Math.min(Math.max(event.deltaY, -25), 25);
    camera.zoom(Math.exp(-turn / 100), { x: event.clientX, y: event.clientY });
  });

  let lastSpan = 0;
  stage.addEventListener("touchstart", () => (lastSpan = 0));
  stage.addEventListener("touchmove", (event) => {
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [one, other] = event.touches;
    const span = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    const middle = { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 };
    if (lastSpan > 0) camera.zoom(span / lastSpan, middle);
    lastSpan = span;
  });
}
