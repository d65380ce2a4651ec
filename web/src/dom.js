// Making elements. Text only ever goes in as text, so nothing that a designer writes is markup.

/** @typedef {Record<string, string | number | boolean | null>} Attributes */
/** @typedef {Node | string | null} Child */

/**
 * An element that `page.html` has.
 * @param {string} id
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes Those that are null are left out.
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null) {
      element.setAttribute(name, String(value));
    }
  }
  element.append(...children.filter((child) => child !== null));
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** What each element was last drawn from, as JSON. @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fills an element from some data, unless it shows that data already. So a button stays under the
 * finger, an animation runs on, and a screen reader hears only what is new.
 * @template T
 * @param {Element} element
 * @param {T | null} data Null empties it.
 * @param {(data: T) => Child[]} draw
 * @returns {boolean} Whether it was drawn again.
 */
export function redraw(element, data, draw) {
  const json = JSON.stringify(data);
  if (drawnFrom.get(element) === json) {
    return false;
  }
  drawnFrom.set(element, json);

  const buttons = () => [...element.querySelectorAll("button")];
  const focused = buttons().find((button) => button === document.activeElement);
  const children = data === null ? [] : draw(data);
  element.replaceChildren(...children.filter((child) => child !== null));
  if (focused) {
    // The keyboard stays on the button that does the same thing, if there still is one.
    const heir = buttons().find((button) => button.dataset.does === focused.dataset.does);
    heir?.focus({ preventScroll: true });
  }
  return true;
}

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  redraw(element, text || null, (text) => [text]);
}
