// A page that carries a lesson or a game: reading what this one carries, and making another.

import { byId } from "./dom.js";

/** @import { Handout } from "./protocol.d.ts" */

/** The page as it arrived. Scripts cannot read their own file, so this is taken before any of them draws. */
const original = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/** What tells this page from every other, and what it calls its handout. The plain page has neither. */
export const { id: pageId, title: ownTitle } = byId("handout").dataset;

/** What this page carries, as the part of a link after `#`. */
export const ownLink = pageId && (await unzipped(byId("handout").textContent)).replaceAll("%", "%25");

/**
 * @param {Handout} handout
 * @returns {Promise<string>} The HTML of this page, with that handout in place of its own.
 */
export async function pageWith({ title, link }) {
  const page = /** @type {HTMLElement} */ (original.cloneNode(true));
  const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (page.querySelector(selector));
  part("title").textContent = `${title} – plywise`;
  Object.assign(part("#handout").dataset, { id: Math.random().toString(36).slice(2), title });
  // Base64 has no `<`, so no one's words can end the element.
  part("#handout").textContent = await zipped(decodeURIComponent(link));
  part("#starting").hidden = true;
  part("#cannot-start").hidden = false;
  // A course site may have added scripts of its own, and they may hold the teacher's session.
  for (const added of page.querySelectorAll("script:not(#guard, #handout, #program), link:not([href^='data:'])")) {
    added.remove();
  }
  return `<!doctype html>\n${page.outerHTML}\n`;
}

/**
 * @param {string} text
 * @returns {Promise<string>} In Base64.
 */
async function zipped(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * @param {string} base64
 * @returns {Promise<string>}
 */
function unzipped(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
}
