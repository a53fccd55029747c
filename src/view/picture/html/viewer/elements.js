// Finding and making elements.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element | undefined} parent
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function addHtml(parent, tag, attributes, text = "") {
  const element = document.createElement(tag);
  element.textContent = text;
  return attach(parent, element, attributes);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function addSvg(parent, tag, attributes) {
  return attach(parent, document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
}

/**
 * @template {Element} Made
 * @param {Element | undefined} parent
 * @param {Made} element
 * @param {Record<string, string | number>} attributes
 * @returns {Made}
 */
function attach(parent, element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  parent?.append(element);
  return element;
}
