/** Making elements, and changing those on the page to match. Text is never read as markup. */
import { noteChangedButton } from "./thumb.js";

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {string | number | boolean | undefined | ((event: any) => void)} Property */

const HANDLERS = /** @type {const} */ (["onclick", "oninput", "onsubmit"]);

/**
 * @param {string} selector A tag and its classes: "button.wide".
 * @param {Record<string, Property>} properties Attributes, further classes, and the HANDLERS.
 * @param {...(Child | Child[])} children
 */
export function h(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  const { class: further, ...rest } = properties;
  const className = [...classes, further].filter(Boolean).join(" ");

  if (className) element.className = className;
  for (const [name, value] of Object.entries(rest)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  // A child that is left out keeps its place, so that `show` still pairs the later ones rightly.
  element.append(...children.flat().map((child) => child || ""));
  return element;
}

/**
 * One that changes the game has `data-does`, which is different whenever what it does is.
 * @param {string} classes Such as ".wide", or "".
 * @param {Child | Child[]} content
 * @param {() => void} onclick
 * @param {Record<string, Property>} properties
 */
export function button(classes, content, onclick, properties = {}) {
  return h(`button${classes}`, { type: "button", onclick, ...properties }, content);
}

/** @param {HTMLElement} old @param {HTMLElement} fresh */
function update(old, fresh) {
  if (fresh.dataset.does && fresh.dataset.does !== old.dataset.does) noteChangedButton(old);
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of Array.from(fresh.attributes)) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const name of HANDLERS) Object.assign(old, { [name]: fresh[name] });
  show(old, Array.from(fresh.childNodes));
}

/**
 * Gives an element these children. Those that it has are kept where they can be, so that scrolling,
 * focus and typing carry on. One whose `data-key` has changed is replaced.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function show(parent, children) {
  const nodes = children.map((child) => (child instanceof Node ? child : new Text(child || "")));

  nodes.forEach((fresh, index) => {
    const old = parent.childNodes[index];

    if (!old) {
      parent.append(fresh);
    } else if (old instanceof Text && fresh instanceof Text) {
      if (old.data !== fresh.data) old.data = fresh.data;
    } else if (
      old instanceof HTMLElement &&
      fresh instanceof HTMLElement &&
      old.tagName === fresh.tagName &&
      old.dataset.key === fresh.dataset.key
    ) {
      update(old, fresh);
    } else {
      old.replaceWith(fresh);
    }
  });
  while (parent.childNodes.length > nodes.length) parent.childNodes[nodes.length].remove();
}
