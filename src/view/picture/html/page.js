// The exported page: the viewer, and a switch between light and dark.

import { byId } from "./viewer/elements.js";
import { Viewer } from "./viewer/viewer.js";

/**
 * @param {boolean} isDark
 * @returns {void}
 */
function setTheme(isDark) {
  document.documentElement.className = isDark ? "dark" : "light";
  byId("theme").textContent = isDark ? "Light" : "Dark";
}

/** @returns {void} */
function switchTheme() {
  setTheme(document.documentElement.className !== "dark");
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.addEventListener("change", () => setTheme(prefersDark.matches));
setTheme(prefersDark.matches);
byId("theme").addEventListener("click", switchTheme);
// A click leaves the focus where it was, so that Space goes on stepping.
byId("theme").addEventListener("mousedown", (event) => event.preventDefault());
addEventListener("keydown", (event) => {
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
  if (isPlain && event.key.toLowerCase() === "d") switchTheme();
});

new Viewer(byId("tree"), JSON.parse(byId("data").textContent ?? ""), { keyTarget: window });
